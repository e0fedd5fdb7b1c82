// What Python prints, on its way out of the worker. A flood is thinned, or it would freeze the page.

export const MOST_PRINTED = 20_000; // letters
const AT_ONCE = 200; // how many writes go straight out, for each question
const THEN_EVERY = 200; // milliseconds

export class Output {
  #decoder = new TextDecoder();
  #held = "";
  #writes = 0;
  #sentAt = 0;

  /** @param {Uint8Array} bytes */
  write(bytes) {
    this.#held += this.#decoder.decode(bytes.slice(-4 * MOST_PRINTED), { stream: true });
    if (this.#held.length > 2 * MOST_PRINTED) this.#held = this.#held.slice(-MOST_PRINTED);
    this.#writes += 1;
    if (this.#writes <= AT_ONCE || performance.now() - this.#sentAt > THEN_EVERY) this.#send();
    return bytes.length;
  }

  finish() {
    if (this.#held) this.#send();
    this.#writes = 0;
  }

  #send() {
    postMessage({ printed: this.#held });
    this.#held = "";
    this.#sentAt = performance.now();
  }
}
