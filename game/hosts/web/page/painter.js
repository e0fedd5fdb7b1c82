// Paints the marks of game/ui/kit/marks.py on a canvas.

import { useFont } from "./fonts.js";
import { fromBase64 } from "./parts.js";

/** @import { Area, Colour, Mark, Marker } from "./messages" */
/** @typedef {CanvasRenderingContext2D} Context */

const BASELINE = 0.364; // how far below the middle of a line Inter's letters stand
const CROWD = 300; // markers

/** @param {Colour} colour */
const css = (colour, alpha = 1) => `rgb(${colour.join(" ")} / ${alpha})`;

/** @type {(area: Area) => [number, number, number, number]} */
const box = ([left, top, right, bottom]) => [left, top, right - left, bottom - top];

/**
 * @param {number} width
 * @param {number} height
 */
export function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Context} */ (canvas.getContext("2d"));
}

/**
 * @param {Context} context
 * @param {Area} area
 * @param {Mark[]} marks
 */
export function paint(context, area, marks) {
  for (const mark of marks) {
    const [left, top, right, bottom] = mark[1];
    const { max, min } = Math;
    const shown = box([
      max(left, area[0]),
      max(top, area[1]),
      min(right, area[2]),
      min(bottom, area[3]),
    ]);
    if (mark[0] === "Box" && !mark[4] && !mark[5]) {
      // Most marks are plain rectangles, which need no clipping path.
      context.fillStyle = css(mark[3]);
      context.fillRect(...shown);
      continue;
    }
    context.save();
    context.beginPath();
    context.rect(...shown);
    context.clip();
    context.beginPath();
    paintMark(context, mark);
    context.restore();
  }
}

/**
 * @param {Context} context
 * @param {Mark} mark
 */
function paintMark(context, mark) {
  switch (mark[0]) {
    case "Box": {
      const [, , sides, colour, corner, edge] = mark;
      const [x, y, w, h] = box(sides);
      context.fillStyle = context.strokeStyle = css(colour);
      context.lineWidth = edge || 1;
      context.roundRect(
        x + edge / 2,
        y + edge / 2,
        w - edge,
        h - edge,
        Math.max(0, corner - edge / 2),
      );
      return edge ? context.stroke() : context.fill();
    }
    case "Tint":
      context.globalCompositeOperation = mark[3] ? "lighter" : "multiply";
      context.fillStyle = css(mark[2]);
      return context.fillRect(...box(mark[1]));
    case "Path": {
      const [, , points, colour, width, dash, gap] = mark;
      trace(context, new Float32Array(fromBase64(points).buffer));
      context.strokeStyle = css(colour);
      context.lineWidth = width;
      context.lineJoin = "bevel";
      if (dash) context.setLineDash([dash, gap]);
      return context.stroke();
    }
    case "Polygon":
      trace(context, new Float32Array(fromBase64(mark[2]).buffer));
      context.fillStyle = css(mark[3]);
      return context.fill();
    case "Markers": {
      const places = new Int32Array(fromBase64(mark[2]).buffer);
      const picture = sprite(mark[3]);
      const half = picture.width / 2;
      const [, , fill, edge] = mark[3];
      if (places.length > 2 * CROWD && fill && !edge) {
        return paintCrowd(context, mark[1], places, picture, fill);
      }
      for (let i = 0; i < places.length; i += 2) {
        context.drawImage(picture, places[i] - half, places[i + 1] - half);
      }
      return;
    }
    case "Glow": {
      const [, , [x, y], radius, colour] = mark;
      const glow = context.createRadialGradient(x, y, 0, x, y, radius);
      for (const out of [0, 0.2, 0.4, 0.6, 0.8, 1])
        glow.addColorStop(out, css(colour, (1 - out) ** 2));
      context.fillStyle = glow;
      return context.fillRect(...box(mark[1]));
    }
    case "Text": {
      const [, , [x, y], text, pixels, bold, colour] = mark;
      useFont(context, pixels, bold);
      context.fillStyle = css(colour);
      return context.fillText(text, Math.round(x), Math.round(y + BASELINE * pixels));
    }
    case "Image":
      if (mark[5]) {
        trace(context, new Float32Array(fromBase64(mark[5]).buffer));
        context.clip();
      }
      context.globalAlpha = mark[4];
      return context.drawImage(bitmap(...mark[3]), ...box(mark[2]));
  }
}

/**
 * @param {Context} context
 * @param {ArrayLike<number>} points
 */
function trace(context, points) {
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
}

const scratch = blank(1, 1);

/**
 * Thousands of calls to drawImage take a whole frame, so a crowd is stamped into one picture.
 * @param {Context} context
 * @param {Area} area
 * @param {Int32Array} places
 * @param {HTMLCanvasElement} picture
 * @param {Colour} colour
 */
function paintCrowd(context, area, places, picture, [red, green, blue]) {
  const [left, top, width, height] = box(area).map(Math.floor);
  if (width < 1 || height < 1) return;
  const size = picture.width;
  const stamp = /** @type {Context} */ (picture.getContext("2d")).getImageData(
    0,
    0,
    size,
    size,
  ).data;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const rgb = red | (green << 8) | (blue << 16);
  for (let i = 0; i < places.length; i += 2) {
    const [x, y] = [places[i] - size / 2 - left, places[i + 1] - size / 2 - top];
    for (let row = Math.max(0, -y); row < Math.min(size, height - y); row++) {
      for (let column = Math.max(0, -x); column < Math.min(size, width - x); column++) {
        const alpha = stamp[4 * (row * size + column) + 3];
        const at = (y + row) * width + x + column;
        if (alpha) pixels[at] = rgb | ((alpha + ((pixels[at] >>> 24) * (255 - alpha)) / 255) << 24);
      }
    }
  }
  if (scratch.canvas.width !== width || scratch.canvas.height !== height) {
    Object.assign(scratch.canvas, { width, height });
  }
  scratch.putImageData(image, 0, 0);
  context.drawImage(scratch.canvas, left, top);
}

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @param {Marker} marker */
function sprite(marker) {
  const key = String(marker);
  const known = sprites.get(key);
  if (known) return known;
  const [[reaches, first], radius, fill, edge, outer] = marker;
  const half = Math.ceil(outer * reaches[0]) + 1;
  const context = blank(2 * half, 2 * half);
  const outline = (/** @type {number} */ size) => {
    const path = new Path2D();
    reaches.forEach((reach, i) => {
      const angle = 2 * Math.PI * (first / 360 + i / reaches.length);
      path.lineTo(half + size * reach * Math.cos(angle), half + size * reach * Math.sin(angle));
    });
    return path;
  };
  if (edge) {
    context.fillStyle = css(edge);
    context.fill(outline(outer));
  }
  if (fill) context.fillStyle = css(fill);
  else context.globalCompositeOperation = "destination-out";
  context.fill(outline(radius));
  if (sprites.size > 300) sprites.clear();
  sprites.set(key, context.canvas);
  return context.canvas;
}

const last = { rgb: "", context: blank(1, 1) };

/**
 * @param {number} width
 * @param {number} height
 * @param {string} rgb
 */
function bitmap(width, height, rgb) {
  if (rgb !== last.rgb) {
    const image = new ImageData(width, height);
    const bytes = atob(rgb);
    const pixels = new Uint32Array(image.data.buffer);
    const byte = (/** @type {number} */ at) => bytes.charCodeAt(at);
    for (let i = 0; i < pixels.length; i++) {
      pixels[i] = byte(3 * i) | (byte(3 * i + 1) << 8) | (byte(3 * i + 2) << 16) | (255 << 24);
    }
    Object.assign(last.context.canvas, { width, height });
    last.context.putImageData(image, 0, 0);
    last.rgb = rgb;
  }
  return last.context.canvas;
}
