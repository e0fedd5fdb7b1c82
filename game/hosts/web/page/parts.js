// The page carries its parts gzipped and in base64, each inside an inert script tag.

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

/** @param {string} name */
export function part(name) {
  const packed = new Blob([fromBase64(element(`part-${name}`).textContent ?? "")]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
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
