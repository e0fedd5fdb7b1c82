// From the browser's keys to the game's. Tab is the browser's own, and so is typing in a field.

/** @import { Elements } from "./elements.js" */
/** @import { GameEvent, State } from "./messages" */
/** @import { Wishes } from "./wishes.js" */

const ALWAYS = ["Enter", "Escape", "F1", "F2", "F3", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];
const OUTSIDE_FIELDS = [" ", "Backspace", "Delete", "ArrowLeft", "ArrowRight"];
const MOVING = /^Arrow|^Home$|^End$/;
const COMPOSING = 229; // the key code of the Enter that ends composed text in Safari

export class Keys {
  #undoes = true;

  /**
   * @param {Elements} elements
   * @param {(event: GameEvent) => void} send
   * @param {Wishes} wishes
   */
  constructor(elements, send, wishes) {
    this.elements = elements;
    this.send = send;
    this.wishes = wishes;
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("keyup", (event) => {
      // Or Firefox would press a button a second time.
      if (event.key === " " && elements.holds(event.target)) event.preventDefault();
    });
    addEventListener("copy", (event) => this.#copy(event, "Copy"));
    addEventListener("cut", (event) => this.#copy(event, "Cut"));
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      const isTyping =
        this.#isField(event) && !elements.isIdleCell(event.target) && !elements.stale;
      if (!elements.holds(event.target) || (isTyping && !/[\t\n]/.test(text.trim()))) return;
      event.preventDefault();
      elements.stale = true;
      send(wishes.clipboardLags && elements.cells ? ["Key", "PasteCopied"] : ["Pasted", text]);
    });
  }

  /** @param {State} state */
  follow({ undoes }) {
    this.#undoes = undoes;
  }

  /** @param {Event} event */
  #isField(event) {
    return this.elements.about(event.target)?.role === "textbox";
  }

  /**
   * @param {ClipboardEvent} event
   * @param {string} name
   */
  #copy(event, name) {
    const { cells, stale } = this.elements;
    if (!this.elements.holds(event.target) || !cells || (cells.mode !== "ready" && !stale)) return;
    event.preventDefault();
    this.wishes.clipboardLags = stale || !cells.selected;
    if (!this.wishes.clipboardLags) event.clipboardData?.setData("text/plain", cells.selected);
    this.elements.stale = true;
    this.send(["Key", name]);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { elements, send } = this;
    const { key, shiftKey, target } = event;
    if (!elements.holds(target) || event.isComposing || event.keyCode === COMPOSING) return;
    if ((event.ctrlKey || event.metaKey) && !event.altKey) return this.#shortcut(event);
    if (event.altKey && key.length > 1) return; // Alt+Left is the browser's Back
    const described = elements.about(target);
    const presses = (key === "Enter" || key === " ") && !event.repeat;
    if (presses && described?.wish && !elements.stale) this.wishes.grant({ kind: described.wish });

    // In a sheet, keys move between the cells, unless one is being edited.
    const mode = elements.cells?.mode;
    const moves = mode && (mode !== "editing" || elements.stale) && MOVING.test(key);
    const clears = mode === "ready" && (key === "Backspace" || key === "Delete");
    const steers = moves || clears;
    const isOutside = !this.#isField(event) || elements.stale;
    if (key === "Tab" && (elements.stale || mode)) {
      elements.stale = true;
      send(["Key", key, shiftKey]); // the browser would go to the wrong control
    } else if (ALWAYS.includes(key) || steers || (isOutside && OUTSIDE_FIELDS.includes(key))) {
      elements.stale = true;
      // An on-screen keyboard types with no key events.
      if (key === "Enter" && target instanceof HTMLInputElement) target.select();
      // A held Enter would spend turns.
      if (!event.repeat || /^Arrow|^Backspace|^Page/.test(key)) send(["Key", key, shiftKey]);
      if (key === " " && this.#isField(event)) send(["Typed", key]);
    } else if (isOutside && [...key].length === 1) {
      elements.stale = true;
      send(["Typed", key]);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    // By the letter typed. A Russian layout, say, has no Z, so there the key's place counts.
    const isLatin = /^[ -~]+$/.test(event.key);
    const letter = (isLatin ? event.key : event.code.replace("Key", "")).toLowerCase();
    const { cells, stale } = this.elements;
    let name = "";
    if (letter === "z" || letter === "y") {
      if (this.#isField(event) && this.#undoes) return;
      name = letter === "y" || event.shiftKey ? "Redo" : "Undo";
    } else if (cells && (cells.mode === "ready" || stale) && letter === "a") {
      name = "SelectAll";
    } else if (cells && (cells.mode !== "editing" || stale) && MOVING.test(event.key)) {
      name = event.key;
    } else {
      return;
    }
    event.preventDefault();
    this.elements.stale = true;
    this.send(["Key", name, event.shiftKey, true]);
  }
}
