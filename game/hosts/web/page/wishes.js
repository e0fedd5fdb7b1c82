// What the game asks of the browser. WebKit opens a chooser, copies or fills the screen only
// during the press itself, so a real button lies over each of those controls.

import { downloadAsOne } from "./files.js";
import { element, layOver, once } from "./parts.js";

/** @import { GameEvent, RealButton, State, Wish } from "./messages" */

export class Wishes {
  /** @type {RealButton[]} */
  #buttons = [];
  #fragment = "";
  #press = {
    choose: once(() => this.grant({ kind: "choose" })),
    copy: once(() => this.grant({ kind: "copy" })),
    fullscreen: once(() => this.grant({ kind: "fullscreen" })),
  };

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(event: GameEvent) => void} send
   * @param {() => void} edit
   */
  constructor(canvas, send, edit) {
    this.canvas = canvas;
    this.send = send;
    this.edit = edit;
    for (const kind of /** @type {const} */ (["choose", "copy", "fullscreen"])) {
      const button = element(`real-${kind}`);
      button.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
      button.addEventListener("click", this.#press[kind]);
      button.addEventListener("touchend", (event) => {
        event.preventDefault(); // there is no click while a thumb rests on the screen
        const { clientX, clientY } = event.changedTouches[0];
        if (document.elementFromPoint(clientX, clientY) === button) this.#press[kind]();
      });
    }
  }

  /** @param {State} state */
  follow(state) {
    this.#buttons = state.buttons;
    this.#fragment = state.fragment;
    for (const real of document.querySelectorAll("button.real")) {
      const button = state.buttons.find(({ kind }) => real.id === `real-${kind}`);
      real.toggleAttribute("hidden", !button);
      if (button) layOver(this.canvas, /** @type {HTMLElement} */ (real), button.rect);
    }
  }

  /** For Enter and Space. Returns whether one of these buttons had the focus. */
  pressFocused() {
    const button = this.#buttons.find(({ focused }) => focused);
    if (button) this.#press[button.kind]();
    return Boolean(button);
  }

  /** @param {Wish} wish */
  grant(wish) {
    if (wish.kind === "download") downloadAsOne(wish);
    else if (wish.kind === "edit") this.edit();
    else if (wish.kind === "choose") element("chooser").click();
    else if (wish.kind === "copy") this.#copyLink();
    else switchFullScreen();
  }

  async #copyLink() {
    // A file's address is a path on this device, which is private and no use to anyone else.
    const hasAddress = location.protocol.startsWith("http");
    const link = `${hasAddress ? location.href.split("#")[0] : ""}#${this.#fragment}`;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      if (!copyBySelecting(link)) {
        return tell("This browser would not copy the link. Copy it from here:", link);
      }
    }
    this.send(["Copied", hasAddress]);
  }
}

/**
 * A school's own http server has no clipboard to write to. Returns whether this worked.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused.focus();
  return copied;
}

async function switchFullScreen() {
  try {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await document.documentElement.requestFullscreen();
  } catch {
    tell("Full screen is not allowed here.", "If the game is inside another page, open it alone.");
  }
}

/**
 * @param {string} heading
 * @param {string} text
 */
export function tell(heading, text) {
  element("note-heading").textContent = heading;
  element("note-text").textContent = text;
  /** @type {HTMLDialogElement} */ (element("note")).showModal();
}
