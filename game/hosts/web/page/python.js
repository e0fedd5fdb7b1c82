// The page's end of the worker. Questions are answered one at a time, in order.

import { part } from "./parts.js";

const PARTS = ["wasm", "stdlib", "lock", "python", "regular", "bold"];

export class Python {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve(reply: any): void, reject(error: Error): void}[]} */
  #waiting = [];

  /** @param {{printed(line: string): void, progress(fraction: number): void}} listener */
  constructor(listener) {
    this.listener = listener;
  }

  /** Starts afresh. Whatever was running is stopped, and its questions are never answered. */
  async start() {
    this.#worker?.terminate();
    this.#waiting = [];
    // From file://, a module worker starts from a data: URL but not from a blob: URL.
    const script = encodeURIComponent(await part("worker").text());
    const worker = new Worker(`data:text/javascript;charset=utf-8,${script}`, { type: "module" });
    worker.onerror = (event) => this.#waiting.shift()?.reject(new Error(event.message));
    worker.onmessage = ({ data }) => {
      if ("printed" in data) this.listener.printed(data.printed);
      else if (data.progress) this.listener.progress(data.progress);
      else if (data.failure) this.#waiting.shift()?.reject(new Error(data.failure));
      else this.#waiting.shift()?.resolve(JSON.parse(data.reply));
    };
    this.#worker = worker;
    const contents = await Promise.all(PARTS.map((name) => part(name).arrayBuffer()));
    this.listener.progress(0.45);
    const parts = Object.fromEntries(PARTS.map((name, i) => [name, contents[i]]));
    await this.#send({ parts }, contents);
  }

  /**
   * @param {Omit<import("./messages").Run, "kind">} request
   * @returns {Promise<import("./messages").Ran>}
   */
  run(request) {
    return this.#send({ request: JSON.stringify({ kind: "run", ...request }) });
  }

  /**
   * @param {Omit<import("./messages").Frame, "kind">} request
   * @returns {Promise<import("./messages").Drawn>}
   */
  frame(request) {
    return this.#send({ request: JSON.stringify({ kind: "frame", ...request }) });
  }

  /**
   * Puts a file in Python's current folder, which lives only in memory.
   * @param {string} file
   * @param {ArrayBuffer} content
   */
  give(file, content) {
    return this.#send({ file, content }, [content]);
  }

  /**
   * @param {object} message
   * @param {Transferable[]} transfer
   * @returns {Promise<any>}
   */
  #send(message, transfer = []) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#worker?.postMessage(message, transfer);
    });
  }
}
