// The page carries its parts compressed and in base64, each inside a hidden tag.

import { fromGzip } from "./gzip.js";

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
export async function packedPart(name) {
  const tag = await arrivalOf(`part-${name}`);
  return fromBase64(tag.textContent ?? "");
}

/** @param {string} name of a part that is gzipped */
export async function part(name) {
  return fromGzip(await packedPart(name));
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
