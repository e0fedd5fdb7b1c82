// What the game asks of the browser. WebKit opens a chooser, copies or fills the screen only
// during the press itself, so the page does those at once, and not again when the game asks.
import { downloadAsOne } from "./files.js";
import { element } from "./parts.js";

/** @import { GameEvent, Gesture, Wish } from "./messages" */

const ECHO = 1000; // milliseconds in which the same wish is taken to be the same press

/** Up to the #. A file has none: its path is private, and no use to anyone else. */
export function pageAddress() {
  const { protocol, origin, pathname, search } = location;
  return protocol.startsWith("http") ? origin + pathname + search : "";
}

export class Wishes {
  /** The one that Share is showing. */
  link = "";
  /** Whether cells have been copied that the clipboard does not have yet. */
  clipboardLags = false;
  /** @type {Map<Gesture, number>} */
  #doneAt = new Map();

  /**
   * @param {(event: GameEvent) => void} send
   * @param {() => void} edit
   */
  constructor(send, edit) {
    this.send = send;
    this.edit = edit;
    addEventListener("blur", () => (this.clipboardLags = false)); // something else may be copied
  }

  /** @param {Wish} wish */
  grant(wish) {
    if (wish.kind === "download") return downloadAsOne(wish);
    if (wish.kind === "edit") return this.edit();
    // keys.js has copied already, unless the cells were many or had only just been selected.
    if (wish.kind === "clipboard") return this.#copyCells(wish.text);
    if (performance.now() - (this.#doneAt.get(wish.kind) ?? -ECHO) < ECHO) return;
    this.#doneAt.set(wish.kind, performance.now());
    if (wish.kind === "choose") element("chooser").click();
    else if (wish.kind === "copy") this.#copyLink();
    else switchFullScreen();
  }

  /** @param {string} text */
  async #copyCells(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.clipboardLags = false;
    } catch {
      // They can still be pasted within the sheet.
    }
  }

  async #copyLink() {
    const link = this.link;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      if (!copyBySelecting(link)) {
        return tell("This browser would not copy the link. Copy it from here:", link);
      }
    }
    this.send(["Copied"]);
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
