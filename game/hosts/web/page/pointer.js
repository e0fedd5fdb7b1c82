// From the browser's mouse, pen and fingers to the game's. The game finds what was pressed by
// its place, as it does in a window. Only a screen reader presses an element by its name.

/** @import { Elements } from "./elements.js" */
/** @import { GameEvent, Pair } from "./messages" */
/** @import { Wishes } from "./wishes.js" */

const TAP = 10; // CSS pixels that a finger may move by, and still be tapping
const CLICK = 700; // milliseconds after a pointer, in which a click is that pointer's

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Elements} elements
 * @param {(event: GameEvent) => void} send
 * @param {Wishes} wishes
 */
export function listenToPointer(canvas, elements, send, wishes) {
  const { root } = elements;
  /** @type {Map<number, {target: EventTarget | null, x: number, y: number}>} */
  const down = new Map();
  let pointedAt = -Infinity;
  let lastPointer = "mouse";

  /** @type {(event: MouseEvent) => Pair} */
  const at = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.height) / height];
  };
  /** @type {(event: PointerEvent, phase: string, byMouse: GameEvent) => void} */
  const tell = (event, phase, byMouse) => {
    send(event.pointerType === "mouse" ? byMouse : ["Touch", event.pointerId, phase, at(event)]);
  };
  /** @type {(event: Event) => boolean} */
  const isOnField = (event) => elements.about(event.target)?.role === "textbox";
  // A mouse selects cells by dragging from the current one too, and edits it by a double click.
  /** @type {(event: MouseEvent) => boolean} */
  const isBrowsers = (event) =>
    event.button > 0 ||
    (isOnField(event) && !(lastPointer === "mouse" && elements.isIdleCell(event.target)));
  /** @type {(target: EventTarget | null) => void} */
  const grantWish = (target) => {
    const wish = elements.about(target)?.wish;
    if (wish) wishes.grant({ kind: wish });
  };
  /** @type {(event: PointerEvent) => void} */
  const lifted = (event) => {
    down.delete(event.pointerId);
    pointedAt = performance.now();
    setTimeout(() => (elements.pointing = down.size > 0), 100); // a field's focus comes after
  };

  root.addEventListener("pointermove", (event) => {
    if (event.pointerType === "pen" && !event.buttons) send(["Move", at(event)]);
    else tell(event, "move", ["Move", at(event)]);
  });
  root.addEventListener("pointerdown", (event) => {
    elements.pointing = true;
    lastPointer = event.pointerType;
    if (isBrowsers(event)) return;
    down.set(event.pointerId, { target: event.target, x: event.clientX, y: event.clientY });
    root.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") return; // only mousedown counts the clicks
    event.preventDefault();
    send(["Touch", event.pointerId, "down", at(event)]);
  });
  root.addEventListener("mousedown", (event) => {
    if (isBrowsers(event)) return;
    event.preventDefault(); // the game decides what takes the focus
    if (!root.contains(document.activeElement) || !document.hasFocus()) elements.takeFocus();
    elements.stale = true;
    grantWish(event.target);
    send(["Press", at(event), event.detail > 1, false, event.shiftKey]);
  });
  root.addEventListener("pointerup", (event) => {
    const began = down.get(event.pointerId);
    lifted(event);
    if (!began) return;
    tell(event, "up", ["Release", true]);
    const isTap = Math.hypot(event.clientX - began.x, event.clientY - began.y) < TAP;
    if (event.pointerType === "mouse" || !isTap) return;
    grantWish(began.target);
    // Tablets raise their keyboard only for a focus that is given during the touch itself.
    const table = began.target instanceof Element && began.target.closest("[role=table]");
    if (table) table.querySelector("input")?.focus({ preventScroll: true });
  });
  root.addEventListener("pointercancel", (event) => {
    lifted(event);
    tell(event, "cancel", ["Release", false]);
  });
  root.addEventListener("touchend", (event) => isOnField(event) || event.preventDefault());
  root.addEventListener("click", (event) => {
    // A tap on the current cell puts the browser's caret in it.
    if (lastPointer !== "mouse" && elements.isIdleCell(event.target)) send(["Key", "F2"]);
    const described = elements.about(event.target);
    if (!described?.name || performance.now() - pointedAt < CLICK) return;
    if (described.role !== "button" && described.role !== "checkbox") return;
    grantWish(event.target);
    send(["Activated", described.name]);
  });
  addEventListener("blur", () => send(["Release", false]));
  root.addEventListener("contextmenu", (event) => isOnField(event) || event.preventDefault());
  root.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return; // that is the browser's zoom
    event.preventDefault();
    send(["Scroll", event.deltaY / 40]);
  });
}
