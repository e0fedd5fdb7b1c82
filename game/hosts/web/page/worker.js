// Python runs here, off the page's thread, so that an endless loop can be stopped.

import { unzipSync } from "fflate";
import { loadPyodide } from "pyodide";
// @ts-expect-error Pyodide publishes no types for its core.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { addFonts, useFont } from "./fonts.js";
import { fromGzip } from "./gzip.js";
import { Output } from "./output.js";

const HOME = "/home/pyodide";
const NOWHERE = "file:///pyodide/";
const AFTER_FIRST_FRAME = 500; // milliseconds: while the start screen is being read
const output = new Output();

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {{answer(request: string): string}} */
let runner;
/** @type {MessagePort} */
const partsPort = /** @type {any} */ (self).partsPort; // from the loader in python.js

/**
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
function arrivalOf(name) {
  return new Promise((resolve) => {
    partsPort.addEventListener("message", function take({ data }) {
      if (data.name !== name) return;
      partsPort.removeEventListener("message", take);
      resolve(data.content);
    });
  });
}

/** @param {string} name */
async function unpackedOnArrival(name) {
  return fromGzip(await arrivalOf(name)).arrayBuffer();
}

async function start() {
  const [lock, wasm, stdlib] = ["lock", "wasm", "stdlib"].map(arrivalOf);
  const fonts = Promise.all(["regular", "bold"].map(unpackedOnArrival));
  const [python, extras] = ["python", "extras"].map(arrivalOf);
  partsPort.start();
  await startPython(await fromGzip(await lock).text(), wasm, stdlib);
  install(await python);
  await addFonts(/** @type {any} */ (self).fonts, await fonts);
  startRunner();
  const packed = await extras;
  pyodide.pyimport("game.hosts.web.extras").Extras(() => install(packed));
  // Play needs this, and importing it unpacks the extras too.
  setTimeout(() => pyodide.pyimport("numpy.random"), AFTER_FIRST_FRAME);
}

/**
 * @param {string} lock
 * @param {Promise<Uint8Array<ArrayBuffer>>} wasm
 * @param {Promise<Uint8Array<ArrayBuffer>>} stdlib
 */
async function startPython(lock, wasm, stdlib) {
  // Pyodide asks for its own files by name. They are all in the page, so nothing is ever fetched.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? fromGzip(await wasm, "application/wasm")
      : fromGzip(await stdlib);
  pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: lock,
    createPyodideModule,
  });
  const writer = { write: (/** @type {Uint8Array} */ bytes) => output.write(bytes) };
  pyodide.setStdout(writer);
  pyodide.setStderr(writer);
}

/** @param {Uint8Array} packed a zip, compressed with zstd */
function install(packed) {
  const zip = pyodide.pyimport("compression.zstd").decompress(pyodide.toPy(packed));
  const files = unzipSync(zip.toJs());
  zip.destroy();
  for (const [path, content] of Object.entries(files)) write(`/opt/${path}`, content);
}

function startRunner() {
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

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error) });
}

self.onmessage = ({ data }) => {
  try {
    if (data.file) write(`${HOME}/${data.file}`, new Uint8Array(data.content));
    const reply = data.request ? runner.answer(data.request) : "{}";
    output.finish();
    postMessage({ reply });
  } catch (error) {
    fail(error);
  }
};

start().then(() => postMessage({ reply: "{}" }), fail);
