// Real elements over the canvas, at their true places. The game says which has the focus.

/** @import { Box, Described, GameEvent, State } from "./messages" */

/** @type {Record<string, string>} */
const TAGS = {
  heading: "h1",
  paragraph: "p",
  button: "button",
  checkbox: "button",
  textbox: "input",
  slider: "input",
};
const SAID_BY_CONTENT = ["heading", "paragraph", "status", "button", "checkbox"];

export class Elements {
  /** Whether the game may have moved the focus on, while the page has yet to hear of it. */
  stale = false;
  /** Whether a pointer is down, so that a slider's own changes are not a screen reader's. */
  pointing = false;
  /** @type {State["cells"]} */
  cells = null;
  /** @type {WeakMap<EventTarget, Described>} */
  #described = new WeakMap();
  /** @type {Map<string, HTMLElement>} */
  #made = new Map();
  /** @type {Map<string, HTMLElement>} */
  #kept = new Map();
  /** @type {HTMLElement} */
  #wanted;
  #editing = "";
  #following = false;

  /**
   * @param {HTMLElement} root
   * @param {HTMLCanvasElement} canvas
   * @param {(event: GameEvent) => void} send
   */
  constructor(root, canvas, send) {
    this.root = root;
    this.canvas = canvas;
    this.#wanted = root;
    root.addEventListener("focusin", ({ target }) => {
      const name = this.about(target)?.name;
      if (!name || this.#following) return;
      if (target instanceof HTMLInputElement && target.type === "text") target.select();
      send(["Focused", name, !this.pointing]);
    });
    root.addEventListener("input", ({ target }) => {
      const described = this.about(target);
      if (!described || !(target instanceof HTMLInputElement)) return;
      if (this.cells?.mode === "ready") this.cells.mode = "typing"; // before the game can say so
      if (described.role === "textbox") return send(["Edited", target.value]);
      const direction = Math.sign(target.valueAsNumber - Number(described.value));
      if (!this.pointing) send(["Slid", described.name, direction]);
    });
    // The browser scrolls to what a screen reader is on. The game does the scrolling instead.
    root.addEventListener("scroll", () => {
      if (root.scrollTop) send(["Revealed", root.scrollTop / this.#scale]);
      root.scrollTo(0, 0);
    });
  }

  /** @param {EventTarget | null} target */
  about(target) {
    return target ? this.#described.get(target) : undefined;
  }

  /** @param {EventTarget | null} target */
  holds(target) {
    return target === document.body || (target instanceof Node && this.root.contains(target));
  }

  /**
   * Whether this is a sheet's cell in which nothing is being typed.
   * @param {EventTarget | null} target
   */
  isIdleCell(target) {
    return this.about(target)?.name === "cell" && (this.cells?.mode ?? "ready") === "ready";
  }

  takeFocus() {
    this.#following = true;
    this.#wanted.focus({ preventScroll: true });
    this.#following = false;
  }

  /**
   * @param {State} state
   * @param {boolean} caughtUp whether the game has seen all that was pressed and typed
   */
  follow(state, caughtUp) {
    if (!caughtUp) return;
    const hadFocus = this.holds(document.activeElement) && document.hasFocus();
    const wasStale = this.stale; // so the focus may have gone away and come back
    this.stale = false;
    this.cells = state.cells;
    this.#kept = new Map();
    this.#fill(this.root, state.elements, [0, 0, 0, 0], "");
    this.#made = this.#kept;

    const wanted = this.#made.get(`control ${state.focus}`) ?? this.root;
    const hasMoved = wanted !== this.#wanted;
    const isLost = [document.body, this.root].some((one) => one === document.activeElement);
    this.#wanted = wanted;
    if (hadFocus && (hasMoved || isLost || this.about(document.activeElement)?.name)) {
      this.takeFocus();
    }
    const described = this.about(wanted);
    const editing = `${described?.name} ${described?.text} ${described?.value}`;
    const isText = wanted instanceof HTMLInputElement && wanted.type === "text";
    const isNew = wasStale || editing !== this.#editing;
    if (isText && hadFocus && state.fresh && isNew) wanted.select();
    if (isText && wasStale && state.cells && !state.fresh) {
      wanted.setSelectionRange(state.cells.caret, state.cells.caret);
    }
    this.#editing = editing;
  }

  /** CSS pixels to one of the canvas's. */
  get #scale() {
    return this.canvas.clientWidth / this.canvas.width;
  }

  /**
   * Elements are kept from one state to the next, so that a screen reader keeps its place.
   * @param {HTMLElement} parent
   * @param {Described[]} list
   * @param {Box} origin the parent's box
   * @param {string} path
   */
  #fill(parent, list, origin, path) {
    const children = list.map((described, index) => {
      const key = described.name ? `control ${described.name}` : `${path}/${index}`;
      let child = this.#made.get(key);
      if (!child || this.about(child)?.role !== described.role) child = make(described.role);
      this.#kept.set(key, child);
      this.#described.set(child, described);
      describe(child, described);
      this.#place(child, described, origin);
      return child;
    });
    for (const old of [...parent.children]) {
      if (!children.includes(/** @type {HTMLElement} */ (old))) old.remove();
    }
    children.forEach((child, index) => {
      if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
      const { inside, box } = list[index];
      if (inside) this.#fill(child, inside, box, `${path}/${index}`);
    });
  }

  /**
   * @param {HTMLElement} child
   * @param {Described} described
   * @param {Box} origin
   */
  #place(child, { box: [x, y, width, height], seen, pixels }, origin) {
    const css = (/** @type {number} */ length) => `${length * this.#scale}px`;
    Object.assign(child.style, {
      left: css(x - origin[0]),
      top: css(y - origin[1]),
      width: css(width),
      height: css(height),
      clipPath: seen === undefined ? "" : `inset(0 0 ${css(height - Math.max(0, seen))} 0)`,
      fontSize: pixels ? css(pixels) : "",
    });
  }
}

/** @param {string} role */
function make(role) {
  const made = document.createElement(TAGS[role] ?? "div");
  if (!(role in TAGS) || role === "checkbox") made.setAttribute("role", role);
  if (role === "dialog") made.setAttribute("aria-modal", "true");
  if (role === "slider") Object.assign(made, { type: "range", min: 0, max: 1 });
  if (role === "textbox") {
    Object.assign(made, { type: "text", maxLength: 1000, autocomplete: "off", spellcheck: false });
    made.setAttribute("autocapitalize", "off");
  }
  return made;
}

/**
 * @param {HTMLElement} made
 * @param {Described} described
 */
function describe(made, { role, text, name, enabled, tabs, chosen, value, step }) {
  if (!SAID_BY_CONTENT.includes(role)) set(made, "aria-label", text || null);
  else if (made.textContent !== text) made.textContent = text;
  if (!name) return;
  made.dataset.name = name;
  made.tabIndex = tabs && enabled ? 0 : -1;
  set(made, "aria-disabled", enabled ? null : "true"); // a disabled one would swallow presses
  const state = role === "checkbox" ? "aria-checked" : "aria-pressed";
  set(made, state, chosen === undefined ? null : String(chosen));
  if (!(made instanceof HTMLInputElement)) return;
  if (role === "slider") {
    made.step = String(step);
    set(made, "aria-valuetext", text);
  }
  if (made.value !== String(value)) made.value = String(value);
}

/**
 * @param {HTMLElement} made
 * @param {string} attribute
 * @param {string | null} value
 */
function set(made, attribute, value) {
  if (value === null) made.removeAttribute(attribute);
  else if (made.getAttribute(attribute) !== value) made.setAttribute(attribute, value);
}
