// From the browser's events to the game's. A real input lies over the field that has the focus,
// because a canvas raises no on-screen keyboard and takes no accents or pasted text.

/** @import { Field, GameEvent, Pair } from "./messages" */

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
   */
  constructor(canvas, box, send) {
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
   * @param {Field[]} fields
   * @param {boolean[]} ends
   * @param {boolean} caughtUp whether the game has seen all that was typed
   */
  follow(fields, ends, caughtUp) {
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
    const scale = this.canvas.clientWidth / this.canvas.width;
    const [left, top, width, height] = field.rect.map((side) => `${side * scale}px`);
    Object.assign(this.box.style, { left, top, width, height });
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
    if (!this.#forTheGame(event) || event.isComposing) return;
    if ((event.ctrlKey || event.metaKey) && !event.altKey) {
      if (event.code === "KeyZ" && !this.#fields.some((field) => field.focused && !field.steers)) {
        event.preventDefault();
        this.send(["Key", "Undo", false]);
      }
      return;
    }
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

  #listenToPointer() {
    const { canvas, send } = this;
    /** @type {(event: MouseEvent) => Pair} */
    const at = ({ offsetX, offsetY }) => [
      (offsetX * canvas.width) / canvas.clientWidth,
      (offsetY * canvas.height) / canvas.clientHeight,
    ];
    canvas.addEventListener("pointermove", (event) => event.isPrimary && send(["Move", at(event)]));
    canvas.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button) return;
      canvas.setPointerCapture(event.pointerId);
      if (event.pointerType === "mouse") return; // only mousedown counts the clicks
      event.preventDefault();
      send(["Press", at(event), false, true]);
    });
    canvas.addEventListener("mousedown", (event) => {
      this.#stale = true;
      if (!event.button) send(["Press", at(event), event.detail > 1, false]);
    });
    canvas.addEventListener("pointerup", (event) => {
      if (!event.isPrimary || event.button) return;
      send(["Release", true]);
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
    canvas.addEventListener("pointercancel", () => send(["Release", false]));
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
