// How far the browser is zoomed in. The game grows to fill a large window, so without knowing
// this it would shrink back by as much as the browser had enlarged it.
import { keep, recall } from "./storage.js";

let zoom = Number(recall("zoom") ?? 1);
let ratio = devicePixelRatio;
let pixels = innerWidth * devicePixelRatio;

export function browserZoom() {
  const pixelsNow = innerWidth * devicePixelRatio;
  // Zooming keeps the window's real pixels. Moving it to a sharper screen does not.
  if (devicePixelRatio !== ratio && Math.abs(pixelsNow / pixels - 1) < 0.03) {
    zoom *= devicePixelRatio / ratio;
    keep("zoom", String(zoom));
  }
  ratio = devicePixelRatio;
  pixels = pixelsNow;
  return Math.max(1, zoom);
}
