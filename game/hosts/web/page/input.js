// From the browser's events to the game's. A real input lies over the field that has the focus,
// because a canvas raises no on-screen keyboard and takes no accents or pasted text.

import { layOver } from "./parts.js";

/** @import { Field, GameEvent, Pair, State } from "./messages" */
/** @import { Wishes } from "./wishes.js" */

const ALWAYS = [
  "Enter",
  "Tab",
  "Escape",
  "F1",
  "F2",
  "F3",
  "ArrowUp",
  "ArrowDown",
  "PageUp",
  "PageDown",
];
const OUTSIDE_FIELDS = [" ", "Backspace", "Delete", "ArrowLeft", "ArrowRight"];
const COMPOSING = 229; // the key code of the Enter that ends composed text in Safari

export class Input {
  /** @type {Field[]} */
  #fields = [];
  /** Whether the focus is on the game's first control, and on its last. */
  #ends = [false, false];
  #editing = "";
  #tabBeganHere = false;
  /** Whether the focus may have moved on, while the box still holds the last field's text. */
  #stale = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLInputElement} box
   * @param {(event: GameEvent) => void} send
   * @param {Wishes} wishes
   */
  constructor(canvas, box, send, wishes) {
    this.wishes = wishes;
    this.canvas = canvas;
    this.box = box;
    this.send = send;
    this.#listenToPointer();
    addEventListener("keydown", (event) => this.#key(event));
    canvas.addEventListener("keyup", (event) => {
      if (event.key === "Tab" && !this.#tabBeganHere) send(["Key", "TabIn", event.shiftKey]);
    });
    addEventListener("keyup", () => (this.#tabBeganHere = false));
    box.addEventListener("input", () => send(["Edited", box.value]));
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!this.#forTheGame(event) || (event.target === box && !/[\t\n]/.test(text.trim()))) return;
      event.preventDefault();
      send(["Pasted", text]);
    });
  }

  /**
   * @param {State} state
   * @param {boolean} caughtUp whether the game has seen all that was typed
   */
  follow({ fields, ends }, caughtUp) {
    const { box, canvas } = this;
    this.#fields = fields;
    this.#ends = ends;
    if (!caughtUp) return;
    this.#stale = false;
    const field = fields.find((one) => one.focused);
    const inGame = [box, canvas, document.body].some((one) => one === document.activeElement);
    if (field) {
      this.#cover(field);
      if (inGame) box.focus({ preventScroll: true });
      if (field.name + field.label !== this.#editing && field.fresh) box.select();
    } else {
      if (document.activeElement === box) canvas.focus({ preventScroll: true });
      box.hidden = true;
    }
    this.#editing = field ? field.name + field.label : "";
  }

  /** @param {Field} field */
  #cover(field) {
    layOver(this.canvas, this.box, field.rect);
    Object.assign(this.box, { hidden: false, ariaLabel: field.label });
    if (this.box.value !== field.text) this.box.value = field.text;
  }

  /** @param {Event} event */
  #forTheGame(event) {
    return [this.box, this.canvas, document.body].some((one) => one === event.target);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, shiftKey } = event;
    if (!this.#forTheGame(event) || event.isComposing || event.keyCode === COMPOSING) return;
    if ((event.ctrlKey || event.metaKey) && !event.altKey) return this.#shortcut(event);
    const presses = (key === "Enter" || key === " ") && !event.repeat;
    if (presses && !this.#stale && this.wishes.pressFocused()) return event.preventDefault();
    if (event.altKey && key.length > 1) return; // Alt+Left is the browser's Back
    if (key === "Tab" && this.#ends[shiftKey ? 0 : 1]) return;
    this.#tabBeganHere = key === "Tab";
    // In a sheet's cell, left and right move to the next cell until something is typed.
    const steering = this.#fields.some((field) => field.focused && field.steers && field.fresh);
    const outside = event.target !== this.box || this.#stale;
    if (
      ALWAYS.includes(key) ||
      (outside && OUTSIDE_FIELDS.includes(key)) ||
      (steering && key.startsWith("Arrow"))
    ) {
      this.#stale = true;
      if (key === "Enter") this.box.select(); // an on-screen keyboard types with no key events
      // A held Enter would spend turns.
      if (!event.repeat || /^Arrow|^Backspace|^Page/.test(key)) this.send(["Key", key, shiftKey]);
      if (key === " " && this.#fields.some((field) => field.focused)) this.send(["Typed", key]);
    } else if (outside && [...key].length === 1) {
      this.send(["Typed", key]);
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
    if (this.#fields.some((field) => field.focused && field.undoes)) return;
    event.preventDefault();
    this.#stale = true;
    this.send(["Key", letter === "y" || event.shiftKey ? "Redo" : "Undo", false]);
  }

  #listenToPointer() {
    const { canvas, send } = this;
    /** @type {(event: MouseEvent) => Pair} */
    const at = ({ clientX, clientY }) => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      return [
        ((clientX - left) * canvas.width) / width,
        ((clientY - top) * canvas.height) / height,
      ];
    };
    /** @type {(event: PointerEvent, phase: string, byMouse?: GameEvent) => void} */
    const tell = (event, phase, byMouse) => {
      if (event.pointerType !== "mouse") send(["Touch", event.pointerId, phase, at(event)]);
      else if (byMouse) send(byMouse);
    };
    // On the canvas's parent, which also hears of moves over the real elements.
    canvas.parentElement?.addEventListener("pointermove", (event) => {
      if (event.pointerType === "pen" && !event.buttons) send(["Move", at(event)]);
      else tell(event, "move", ["Move", at(event)]);
    });
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      canvas.setPointerCapture(event.pointerId);
      if (event.pointerType === "mouse") return; // only mousedown counts the clicks
      event.preventDefault();
      tell(event, "down");
    });
    canvas.addEventListener("mousedown", (event) => {
      this.#stale = true;
      if (!event.button) send(["Press", at(event), event.detail > 1, false]);
    });
    canvas.addEventListener("pointerup", (event) => {
      if (event.button) return;
      tell(event, "up", ["Release", true]);
      // Tablets raise their keyboard only for a focus that is given during the touch itself.
      const [x, y] = at(event);
      const field = this.#fields.find(({ rect: [left, top, w, h] }) => {
        return left <= x && x < left + w && top <= y && y < top + h;
      });
      if (field && event.pointerType !== "mouse") {
        this.#cover(field);
        this.box.focus();
      }
    });
    canvas.addEventListener("touchend", (event) => event.preventDefault());
    canvas.addEventListener("pointercancel", (event) => tell(event, "cancel", ["Release", false]));
    addEventListener("blur", () => send(["Release", false]));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener(
      "wheel",
      (event) => event.ctrlKey || send(["Scroll", event.deltaY / 40]),
      {
        passive: true,
      },
    );
  }
}
