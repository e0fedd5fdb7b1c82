// The page's end of the worker. Questions are answered one at a time, in order.

import { packedPart } from "./parts.js";

const PARTS = ["lock", "wasm", "stdlib", "regular", "bold", "python", "extras"];
const SLOW = 2000; // milliseconds

// From file://, a module worker starts from a data: URL but not from a blob: URL. A long one is
// slow, so this short one is sent its script. Where a site forbids eval, it imports that instead.
// Pyodide avoids what crashes iPadOS 18 if it finds touch points, which a worker is not told.
const LOADER = `
navigator.maxTouchPoints ??= ${Number(navigator.maxTouchPoints)};
onmessage = async ({ data }) => {
  try {
    self.partsPort = data.port;
    const stream = new Response(data.script).body.pipeThrough(new DecompressionStream("gzip"));
    const script = await new Response(stream).text();
    try {
      eval(script);
    } catch {
      await import("data:text/javascript;charset=utf-8," + encodeURIComponent(script));
    }
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};`;

/** The site's rules let no worker start. */
export class Blocked extends Error {}

export class Python {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve(reply: any): void, reject(error: Error): void}[]} */
  #waiting = [];
  /**
   * Why the worker has died. That can be known before any question is waiting.
   * @type {Error | undefined}
   */
  #death;
  /**
   * The files that it has been given, to give again after a fresh start.
   * @type {Map<string, ArrayBuffer>}
   */
  #files = new Map();
  #slowTimer = 0;
  #isSlow = false;

  /**
   * @param {{
   *   printed(text: string): void, progress(fraction: number): void, slow(is: boolean): void
   * }} listener
   */
  constructor(listener) {
    this.listener = listener;
  }

  /** Starts afresh. Whatever was running is stopped, and its questions are never answered. */
  async start() {
    this.#stop();
    this.#startWorker();
    const { port1: ours, port2: port } = new MessageChannel();
    const started = this.#send({ script: await packedPart("worker"), port }, [port]);
    await Promise.all([started, this.#sendParts(ours)]);
    for (const [file, content] of this.#files) await this.give(file, content);
  }

  #stop() {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    this.#waiting = [];
    this.#death = undefined;
    this.#watch();
  }

  /**
   * Each goes as soon as it has arrived, so that Python starts while the rest are on their way.
   * @param {MessagePort} port
   */
  async #sendParts(port) {
    for (const [index, name] of PARTS.entries()) {
      const content = await packedPart(name);
      port.postMessage({ name, content }, [content.buffer]);
      this.listener.progress(0.15 + (0.6 * (index + 1)) / PARTS.length);
    }
  }

  #startWorker() {
    const address = `data:text/javascript,${encodeURIComponent(LOADER)}`;
    try {
      this.#worker = new Worker(address, { type: "module" });
    } catch {
      throw new Blocked();
    }
    this.#worker.onerror = ({ message }) => this.#die(message ? new Error(message) : new Blocked());
    this.#worker.onmessage = ({ data }) => {
      if ("printed" in data) return this.listener.printed(data.printed);
      if ("failure" in data) return this.#die(new Error(data.failure));
      this.#waiting.shift()?.resolve(JSON.parse(data.reply));
      this.#watch();
    };
  }

  /** @param {Error} why */
  #die(why) {
    this.#death ??= why;
    const [first] = this.#waiting;
    this.#waiting = [];
    this.#watch();
    first?.reject(this.#death);
  }

  /** Times the question at the head of the queue, so that Stop is offered whichever one hangs. */
  #watch() {
    clearTimeout(this.#slowTimer);
    if (this.#isSlow) this.listener.slow(false);
    this.#isSlow = false;
    if (!this.#waiting.length) return;
    this.#slowTimer = window.setTimeout(() => {
      this.#isSlow = true;
      this.listener.slow(true);
    }, SLOW);
  }

  /**
   * @param {Omit<import("./messages").Run, "kind">} request
   * @returns {Promise<import("./messages").Ran>}
   */
  run(request) {
    return this.#ask({ kind: "run", ...request });
  }

  /**
   * @param {Omit<import("./messages").Frame, "kind">} request
   * @returns {Promise<import("./messages").Drawn>}
   */
  frame(request) {
    return this.#ask({ kind: "frame", ...request });
  }

  /**
   * The whole record, with its private columns. It must not be stored.
   * @returns {Promise<string | null>}
   */
  remember() {
    return this.#ask({ kind: "remember" });
  }

  /**
   * Puts a file in Python's current folder, which lives only in memory.
   * @param {string} file
   * @param {ArrayBuffer} content
   */
  give(file, content) {
    this.#files.set(file, content);
    return this.#send({ file, content });
  }

  /** @param {object} request */
  #ask(request) {
    const reply = this.#send({ request: JSON.stringify(request) });
    if (this.#waiting.length === 1) this.#watch();
    return reply;
  }

  /**
   * @param {object} message
   * @param {Transferable[]} transfer
   * @returns {Promise<any>}
   */
  #send(message, transfer = []) {
    return new Promise((resolve, reject) => {
      if (this.#death) return reject(this.#death);
      this.#waiting.push({ resolve, reject });
      this.#worker?.postMessage(message, transfer);
    });
  }
}
