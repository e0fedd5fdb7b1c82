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
/** @type {(content: ArrayBuffer) => void} */
let takeStdlib;
/** @type {Promise<ArrayBuffer>} */
const stdlib = new Promise((resolve) => (takeStdlib = resolve));
let answered = Promise.resolve();

/** @param {ArrayBuffer[]} parts */
async function startPython([wasm, lock]) {
  // Pyodide asks for its own files by name. They are all here, so nothing is ever fetched.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(await stdlib);
  pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: new TextDecoder().decode(lock),
    createPyodideModule,
  });
  const writer = { write: (/** @type {Uint8Array} */ bytes) => output.write(bytes) };
  pyodide.setStdout(writer);
  pyodide.setStderr(writer);
}

/**
 * @param {Uint8Array} files a zip
 * @param {ArrayBuffer[]} fonts
 */
async function loadGame(files, fonts) {
  const fontsAdded = addFonts(/** @type {any} */ (self).fonts, fonts);
  for (const [path, content] of Object.entries(unzipSync(files))) {
    write(`/opt/${path}`, content);
  }
  await fontsAdded;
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

/** @param {any} data */
async function answer(data) {
  try {
    if (data.core) await startPython(data.core);
    if (data.files) await loadGame(data.files, data.fonts);
    if (data.file) write(`${HOME}/${data.file}`, new Uint8Array(data.content));
    const reply = data.request ? runner.answer(data.request) : "{}";
    output.finish();
    postMessage({ reply });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
}

self.onmessage = ({ data }) => {
  if (data.stdlib)
    takeStdlib(data.stdlib); // Python is waiting for it, in the middle of starting
  else answered = answered.then(() => answer(data));
};
