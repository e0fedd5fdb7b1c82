// Python runs here, off the page's thread, so that an endless loop can be stopped.

import { unzipSync } from "fflate";
import { loadPyodide } from "pyodide";
// @ts-expect-error Pyodide publishes no types for its core.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { addFonts, useFont } from "./fonts.js";
import { Output } from "./output.js";

const HOME = "/home/pyodide";
const NOWHERE = "file:///pyodide/";
const output = new Output();

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {{answer(request: string): string}} */
let runner;

/** @param {Record<string, ArrayBuffer>} parts */
async function start(parts) {
  // Pyodide asks for its own files by name. They are all here, so nothing is ever fetched.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(parts.wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(parts.stdlib);
  const fonts = addFonts(/** @type {any} */ (self).fonts, [parts.regular, parts.bold]);
  pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: new TextDecoder().decode(parts.lock),
    createPyodideModule,
  });
  const writer = { write: (/** @type {Uint8Array} */ bytes) => output.write(bytes) };
  pyodide.setStdout(writer);
  pyodide.setStderr(writer);
  postMessage({ progress: 0.75 });
  for (const [path, content] of Object.entries(unzipSync(new Uint8Array(parts.python)))) {
    write(`/opt/${path}`, content);
  }
  await fonts;
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d")
  );
  /** @type {(text: string, pixels: number, bold: boolean) => number} */
  const measure = (text, pixels, bold) => {
    useFont(context, pixels, bold);
    return context.measureText(text).width;
  };
  pyodide.runPython("import sys; sys.path.append('/opt')");
  runner = pyodide.pyimport("game.hosts.web.runner").Runner(measure);
}

/**
 * @param {string} path
 * @param {Uint8Array} content
 */
function write(path, content) {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  pyodide.FS.writeFile(path, content, { canOwn: true });
}

self.onmessage = async ({ data }) => {
  try {
    if (data.parts) await start(data.parts);
    if (data.file) write(`${HOME}/${data.file}`, new Uint8Array(data.content));
    const reply = data.request ? runner.answer(data.request) : "{}";
    output.finish();
    postMessage({ reply });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
