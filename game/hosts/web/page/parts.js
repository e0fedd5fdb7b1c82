// The page carries its parts compressed and in base64, each inside an inert script tag.

import { decompress } from "fzstd";

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The page starts before all of it has arrived. A tag is whole once something follows it.
 * @param {string} id
 * @returns {Promise<HTMLElement>}
 */
function arrivalOf(id) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!document.getElementById(id)?.nextSibling) return;
      observer.disconnect();
      resolve(element(id));
    }
    observer.observe(document.body, { childList: true });
    look();
  });
}

/** @param {string} name */
async function packedPart(name) {
  const tag = await arrivalOf(`part-${name}`);
  return fromBase64(tag.textContent ?? "");
}

/** @param {string} name of a part that is gzipped */
export async function part(name) {
  const packed = /** @type {ReadableStream} */ (new Response(await packedPart(name)).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} name of a part that is packed with zstd */
export async function zstdPart(name) {
  return decompress(await packedPart(name));
}

/** @param {string} name */
export async function textPart(name) {
  return new TextDecoder().decode(await part(name));
}

const DOUBLE_TAP = 350; // milliseconds

/**
 * The same action, but a double tap does it once.
 * @param {() => void} action
 */
export function once(action) {
  let doneAt = -Infinity;
  return () => {
    if (performance.now() - doneAt < DOUBLE_TAP) return;
    doneAt = performance.now();
    action();
  };
}
