// From the browser's keys to the game's. Tab is the browser's own, and so is typing in a field.

/** @import { Elements } from "./elements.js" */
/** @import { GameEvent, State } from "./messages" */
/** @import { Wishes } from "./wishes.js" */

const ALWAYS = ["Enter", "Escape", "F1", "F2", "F3", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];
const OUTSIDE_FIELDS = [" ", "Backspace", "Delete", "ArrowLeft", "ArrowRight"];
const COMPOSING = 229; // the key code of the Enter that ends composed text in Safari

export class Keys {
  #fresh = true;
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
    addEventListener("input", () => (this.#fresh = false));
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      const isOneValue = this.#isField(event) && !/[\t\n]/.test(text.trim());
      if (!elements.holds(event.target) || isOneValue) return;
      event.preventDefault();
      send(["Pasted", text]);
    });
  }

  /** @param {State} state */
  follow({ fresh, undoes }) {
    this.#fresh = fresh;
    this.#undoes = undoes;
  }

  /** @param {Event} event */
  #isField(event) {
    return this.elements.about(event.target)?.role === "textbox";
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

    // In a sheet's cell, left and right move to the next cell until something is typed.
    const steers = described?.steers && this.#fresh && key.startsWith("Arrow");
    const isOutside = !this.#isField(event) || elements.stale;
    if (key === "Tab" && (elements.stale || described?.steers)) {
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
    if (letter !== "z" && letter !== "y") return;
    if (this.#isField(event) && this.#undoes) return;
    event.preventDefault();
    this.elements.stale = true;
    this.send(["Key", letter === "y" || event.shiftKey ? "Redo" : "Undo", false]);
  }
}
