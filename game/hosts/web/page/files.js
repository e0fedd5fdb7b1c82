// Files in and out. Nothing leaves the browser.

import { zipSync } from "fflate";
import { blank, paint } from "./painter.js";
import { element, fromBase64 } from "./parts.js";

const MOST_BYTES = 50 * 2 ** 20;

/** @param {(name: string, content: ArrayBuffer) => void} open */
export function listenForFiles(open) {
  const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
  /** @param {FileList | null | undefined} files */
  const take = async (files) => {
    const file = files?.[0];
    if (!file) return;
    // One byte past the limit is enough for the game to refuse it. A folder reads as nothing.
    const content = file.slice(0, MOST_BYTES + 1).arrayBuffer();
    open(file.name, await content.catch(() => new ArrayBuffer(0)));
    chooser.value = "";
  };
  chooser.addEventListener("change", () => take(chooser.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.defaultPrevented) return; // the editor has taken it
    event.preventDefault();
    take(event.dataTransfer?.files);
  });
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("./messages").Download} wish */
export function downloadAsOne({ name, files }) {
  const contents = Object.entries(files).map(([path, file]) => {
    if (typeof file === "string") return /** @type {const} */ ([path, fromBase64(file)]);
    const [size, marks] = file;
    const context = blank(...size);
    paint(context, [0, 0, ...size], marks);
    return /** @type {const} */ ([path, fromBase64(context.canvas.toDataURL().split(",")[1])]);
  });
  const whole = contents.length > 1 ? zipSync(Object.fromEntries(contents)) : contents[0][1];
  download(name, /** @type {Uint8Array<ArrayBuffer>} */ (whole));
}
