// Starts Python, runs main.py, and asks for a frame whenever something has happened.

import { Editor } from "./editor.js";
import { downloadAsOne, listenForFiles } from "./files.js";
import { addFonts } from "./fonts.js";
import { Input } from "./input.js";
import { paint } from "./painter.js";
import { element, part } from "./parts.js";
import { Python } from "./python.js";
import { keep, recall } from "./storage.js";

/** @import { Drawn, GameEvent, Pair, Wish } from "./messages" */

const FINGER = 44; // CSS pixels
const SLOW = 2000; // milliseconds before Stop is offered

const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const coarse = matchMedia("(any-pointer: coarse)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const input = new Input(canvas, /** @type {HTMLInputElement} */ (element("field")), send);
const python = new Python({
  printed: (line) => editor.print(line),
  progress: (fraction) => element("progress").setAttribute("value", String(fraction)),
});

/** @type {Editor} */
let editor;
/** @type {GameEvent[]} */
let events = [];
/** @type {Pair} */
let size = [1280, 720];
let original = "";
let playing = false;
let awake = false;
let repaint = true;
let unkept = false;
let slowTimer = 0;

/** @param {GameEvent} event */
function send(event) {
  if (!playing) return;
  events.push(event);
  wake();
}

function wake() {
  if (awake || !playing) return;
  awake = true;
  requestAnimationFrame((now) => frame(now, 0).catch(fail));
}

/**
 * @param {number} now
 * @param {number} dt
 */
async function frame(now, dt) {
  const finger = coarse.matches ? FINGER * devicePixelRatio : 0;
  const request = { dt, size, events, finger, calm: calm.matches, repaint };
  [events, repaint] = [[], false];
  const drawn = await watched(python.frame(request));
  show(drawn);
  awake = drawn.moving || events.length > 0 || repaint;
  if (awake)
    requestAnimationFrame((next) => frame(next, Math.min((next - now) / 1000, 0.1)).catch(fail));
}

/** @param {Drawn} drawn */
function show(drawn) {
  if (drawn.size && String(drawn.size) !== String([canvas.width, canvas.height])) {
    [canvas.width, canvas.height] = drawn.size;
  }
  for (const [area, marks] of drawn.patches ?? []) paint(context, area, marks);
  if (drawn.fields && drawn.ends) {
    input.follow(
      drawn.fields,
      drawn.ends,
      events.every(([kind]) => kind === "Move"),
    );
    document.body.dataset.theme = drawn.theme;
    unkept = !keep("memory", drawn.memory ?? null) && drawn.memory !== undefined;
    if (drawn.say) element("speech").textContent = drawn.say;
  }
  drawn.requests.forEach(grant);
  document.body.dataset.ready ??= "";
}

/** @param {Wish} wish */
async function grant(wish) {
  if (wish.kind === "download") downloadAsOne(wish);
  else if (wish.kind === "edit") editor.toggle();
  else if (wish.kind === "choose") element("chooser").click();
  else if (wish.kind === "copy") {
    const link = new URL(`#${wish.fragment}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      tell("This browser would not copy the link. Copy it from here:", link);
    }
  } else if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  else
    tell("Full screen is not allowed here. Open this address in a tab of its own:", location.href);
}

/**
 * @param {string} heading
 * @param {string} text
 */
function tell(heading, text) {
  element("note-heading").textContent = heading;
  element("note-text").textContent = text;
  /** @type {HTMLDialogElement} */ (element("note")).showModal();
}

/**
 * Offers Stop while Python is busy, and marks that a reload should not go the same way.
 * @template Reply
 * @param {Promise<Reply>} question
 */
async function watched(question) {
  slowTimer ||= window.setTimeout(() => {
    element("busy").hidden = false;
    keep("stuck", "yes");
  }, SLOW);
  const reply = await question;
  settle();
  return reply;
}

function settle() {
  clearTimeout(slowTimer);
  slowTimer = 0;
  if (!element("busy").hidden) keep("stuck", null);
  element("busy").hidden = true;
}

/** What a memory belongs to. Another build, link or main.py starts afresh. */
const occasion = (/** @type {string} */ source) =>
  `${document.body.dataset.build} ${location.hash} ${source}`;

/**
 * Returns whether the game started.
 * @param {string} source
 * @param {{link?: string, command?: string, resume?: boolean}} how
 */
async function run(source, { link = "", command = "", resume = false }) {
  const memory = resume && recall("occasion") === occasion(source) ? recall("memory") : null;
  const ran = await watched(python.run({ source, link, command, memory }));
  if (ran.error) editor.complain(ran.error, ran.line);
  if (!ran.started) return false;
  // A link's settings would override the edited file's.
  if (!link && location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  keep("running", source === original ? null : source);
  keep("occasion", occasion(source));
  [playing, repaint, events] = [true, true, []];
  wake();
  return true;
}

/** @param {boolean} trusting whether to run the student's last working main.py */
async function begin(trusting) {
  [playing, awake] = [false, false];
  settle();
  await python.start();
  const how = { link: location.hash, resume: true };
  const edited = trusting ? recall("running") : null;
  if (!(edited && (await run(edited, how)))) await run(original, how);
  keep("stuck", null);
}

/** @param {unknown} error */
function fail(error) {
  delete document.body.dataset.ready;
  element("progress").hidden = true;
  element("status").textContent =
    "This browser could not run the game. Reload the page, or try an up-to-date Chrome, Edge, " +
    `Firefox or Safari. (${error})`;
}

function followSize() {
  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize: exact }]) => {
    const [width, height] = [contentRect.width, contentRect.height].map(
      (side) => side * devicePixelRatio,
    );
    const snapped = exact && Math.abs(exact[0].inlineSize - width) < 2;
    size = snapped
      ? [exact[0].inlineSize, exact[0].blockSize]
      : [Math.round(width), Math.round(height)];
    size = [size[0] || 1, size[1] || 1];
    repaint = true;
    wake();
  });
  observer.observe(canvas);
  const followDensity = () => {
    observer.unobserve(canvas);
    observer.observe(canvas);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, {
      once: true,
    });
  };
  followDensity();
  canvas.addEventListener("contextrestored", followDensity);
}

async function main() {
  original = await part("main").text();
  editor = new Editor(original, async (source, command) => {
    editor.clear();
    if (await run(source, { command }).catch(fail)) canvas.focus();
  });
  if (recall("editing")) editor.toggle(true);
  followSize();
  listenForFiles(async (name, content) => {
    if (!playing) return;
    await python.give(name, content);
    send(["Dropped", `./${name}`]);
  });
  element("stop").onclick = () => {
    editor.complain("Stopped. Your text is kept: look in it for a loop that never ends.");
    begin(false).catch(fail);
  };
  element("anyway").onclick = () => element("turn").remove();
  element("licences").onclick = async () => tell("Licences", await part("licences").text());
  addEventListener("hashchange", () =>
    run(recall("running") ?? original, { link: location.hash }).catch(fail),
  );
  addEventListener("beforeunload", (event) => unkept && event.preventDefault());
  const fonts = Promise.all(["regular", "bold"].map((name) => part(name).arrayBuffer()));
  await Promise.all([addFonts(document.fonts, await fonts), begin(!recall("stuck"))]);
  if (window === top && document.activeElement === document.body) canvas.focus();
}

main().catch(fail);
