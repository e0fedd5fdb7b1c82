// Joins the page's parts, and asks Python for a frame whenever something has happened.

import { BackButton } from "./back.js";
import { Editor } from "./editor.js";
import { Elements } from "./elements.js";
import { listenForFiles } from "./files.js";
import { addFonts } from "./fonts.js";
import { Keys } from "./keys.js";
import { showLanguage } from "./labels.js";
import { paint } from "./painter.js";
import { element, part } from "./parts.js";
import { listenToPointer } from "./pointer.js";
import { Blocked, Python } from "./python.js";
import { Runs } from "./runs.js";
import { keep } from "./storage.js";
import { Wishes, pageAddress, tell } from "./wishes.js";
import { tr } from "./words.js";
import { browserZoom } from "./zoom.js";

/** @import { Drawn, GameEvent, Pair, State } from "./messages" */

const LONG_START = 45_000; // milliseconds

const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const wishes = new Wishes(send, () => editor.toggle());
const elements = new Elements(element("elements"), canvas, send);
const keys = new Keys(elements, send, wishes);
listenToPointer(canvas, elements, send, wishes);
const python = new Python({
  printed: (text) => editor.print(text),
  progress: (fraction) => element("progress").setAttribute("value", String(fraction)),
  slow: (isSlow) => runs.noteSlow(isSlow),
});

/** @type {Editor} */
let editor;
/** @type {Runs} */
let runs;
/** @type {BackButton} */
let back;
/** @type {GameEvent[]} */
let events = [];
/** @type {Pair} */
let size = [1280, 720];
/** @type {State | undefined} */
let state;
let playing = false;
let awake = false;
let repaint = true;

/** @param {GameEvent} event */
function send(event) {
  if (!playing) return;
  events.push(event);
  wake();
}

function wake() {
  if (awake || !playing) return;
  setAwake(true);
  requestAnimationFrame((now) => frame(now, 0));
}

/** @param {boolean} isAwake */
function setAwake(isAwake) {
  awake = isAwake;
  document.body.toggleAttribute("data-resting", playing && !awake);
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  if (!playing) awake = false; // a frame that was asked of a stopped Python never comes
  playing = isPlaying;
  repaint = true;
  events = [];
  setAwake(awake);
  wake();
}

/**
 * @param {number} now
 * @param {number} dt
 */
async function frame(now, dt) {
  if (!playing) return;
  const zoom = browserZoom();
  const density = devicePixelRatio / zoom;
  const request = { dt, size, events, density, zoom, calm: calm.matches, repaint };
  events = [];
  repaint = false;
  try {
    const drawn = await python.frame({ ...request, address: pageAddress() });
    show(drawn);
    runs.noteFrame(drawn.memory);
    setAwake(drawn.moving || events.length > 0 || repaint);
  } catch (error) {
    return runs.recover(error);
  }
  if (awake) requestAnimationFrame((next) => frame(next, Math.min((next - now) / 1000, 0.1)));
}

/** @param {Drawn} drawn */
function show(drawn) {
  if (drawn.size && String(drawn.size) !== String([canvas.width, canvas.height])) {
    [canvas.width, canvas.height] = drawn.size;
  }
  for (const [area, marks] of drawn.patches ?? []) paint(context, area, marks);
  if (drawn.state) {
    if (drawn.state.language !== state?.language) followLanguage(drawn.state.language);
    state = drawn.state;
    const caughtUp = events.every(([kind]) => kind === "Move");
    elements.follow(state, caughtUp);
    keys.follow(state);
    wishes.link = state.link;
    if (caughtUp) back.follow(state.depth);
    document.body.dataset.theme = state.theme;
  }
  if (drawn.say) element("speech").textContent = drawn.say;
  for (const wish of drawn.requests) wishes.grant(wish);
  document.body.dataset.ready ??= "";
}

/** @param {string} code */
function followLanguage(code) {
  showLanguage(code);
  keep("language", code);
}

/** @param {unknown} error */
function fail(error) {
  delete document.body.dataset.ready;
  document.body.dataset.failed = "";
  element("status").textContent =
    error instanceof Blocked
      ? tr(
          "This site does not let the game start, because it blocks web workers. Download this file and open it on a laptop, or ask your teacher for a link on another site.",
        )
      : tr(
          "This browser could not run the game. Close other tabs and reload the page, or try an up-to-date Chrome, Edge, Firefox or Safari.",
        );
  console.error(error);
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

function sayStillStarting() {
  if ("failed" in document.body.dataset) return;
  element("status").textContent = tr(
    "This is taking longer than usual. If nothing happens, close other tabs and reload the page.",
  );
}

async function loadFonts() {
  const files = ["regular", "bold"].map(async (name) => (await part(name)).arrayBuffer());
  await addFonts(document.fonts, await Promise.all(files));
}

async function showLicences() {
  const licences = await part("licences");
  tell(tr("Licences"), await licences.text());
}

async function main() {
  document.body.dataset.begun = "";
  // Counted from then, because a reload would only make a slow download begin again.
  addEventListener("load", () => setTimeout(sayStillStarting, LONG_START));
  const original = await (await part("main")).text();
  editor = new Editor(original, async (source, command) => {
    if (await runs.runEdited(source, command)) elements.takeFocus();
  });
  back = new BackButton({ back: () => send(["Back"]), link: () => runs.openLink() });
  runs = new Runs(python, editor, back, original, { playing: setPlaying, failed: fail });
  followSize();
  listenForFiles(async (name, content) => {
    if (!playing) return;
    await python.give(name, content);
    send(["Dropped", `./${name}`]);
  });
  element("licences").onclick = showLicences;
  addEventListener("beforeunload", (event) => {
    if (state?.unsaved || editor.unsaved) event.preventDefault();
  });
  await Promise.all([runs.begin(), loadFonts()]);
  if (window === top && document.activeElement === document.body) elements.takeFocus();
}

if (!("failed" in document.body.dataset)) main().catch(fail);
