// The panel beside the game, with main.py in it.

import { download } from "./files.js";
import { MOST_PRINTED } from "./output.js";
import { element, once, part } from "./parts.js";
import { keep, recall } from "./storage.js";
import { tr } from "./words.js";

export class Editor {
  /** @type {ReturnType<typeof import("./codemirror.js").createEditor> | undefined} */
  #view;
  #printed = "";
  #willShowPrinted = false;
  #command = /** @type {HTMLInputElement} */ (element("command"));
  /**
   * The texts that Reset has taken the place of, the latest last.
   * @type {string[]}
   */
  #setAside = JSON.parse(recall("set aside") ?? "[]");
  #downloaded = recall("downloaded");

  /**
   * @param {string} original
   * @param {(source: string, command: string) => void} run
   */
  constructor(original, run) {
    this.original = original;
    this.text = recall("draft") ?? original;
    this.run = () => run(this.text, this.#command.value);
    element("run").onclick = this.run;
    this.#command.onkeydown = (event) => void (event.key === "Enter" && this.run());
    element("download").onclick = once(() => this.#download());
    element("close").onclick = () => this.toggle();
    element("reset").onclick = () => this.#reset();
    element("undo-reset").onclick = once(() => this.#undoReset());
    element("undo-reset").hidden = !this.#setAside.length;
    if (recall("editing")) this.toggle(true);
  }

  get unsaved() {
    return this.text !== this.original && this.text !== this.#downloaded;
  }

  #download() {
    download("main.py", this.text);
    this.#downloaded = this.text;
    keep("downloaded", this.text);
  }

  #reset() {
    if (this.text !== this.original) this.#setAside.push(this.text);
    this.#switchTo(this.original);
  }

  /** Whatever has been typed since goes to the back of the queue, so that no text is lost. */
  #undoReset() {
    const earlier = this.#setAside.pop() ?? this.original;
    if (this.text !== this.original) this.#setAside.unshift(this.text);
    this.#switchTo(earlier);
  }

  /** @param {string} text */
  #switchTo(text) {
    keep("set aside", JSON.stringify(this.#setAside));
    element("undo-reset").hidden = !this.#setAside.length;
    this.#view?.replace(text);
    this.#command.value = "";
    this.run();
  }

  /** @param {string} text */
  #changed(text) {
    this.text = text;
    keep("draft", text);
  }

  async toggle(open = element("editor").hidden) {
    element("editor").hidden = !open;
    keep("editing", open ? "yes" : null);
    if (!open) return element("game").focus();
    if (!this.#view) {
      const bundle = await part("codemirror");
      const script = new Blob([await bundle.blob()], { type: "text/javascript" });
      /** @type {typeof import("./codemirror.js")} */
      const { createEditor } = await import(URL.createObjectURL(script));
      this.#view ??= createEditor(element("code"), this.text, {
        changed: (text) => this.#changed(text),
        run: this.run,
      });
    }
  }

  clear() {
    this.#printed = "";
    element("output").textContent = "";
    element("fault").textContent = "";
  }

  /** @param {string} text */
  print(text) {
    this.#printed = (this.#printed + text).slice(-MOST_PRINTED);
    if (this.#willShowPrinted) return;
    this.#willShowPrinted = true;
    requestAnimationFrame(() => {
      this.#willShowPrinted = false;
      const output = element("output");
      output.textContent = this.#printed;
      output.scrollTop = output.scrollHeight;
    });
  }

  /**
   * @param {string} message
   * @param {number | null} [line]
   */
  async complain(message, line) {
    this.#printed = this.#printed.replace(`${message}\n`, "");
    this.print("");
    await this.toggle(true);
    element("fault").textContent = line ? tr("Line {line}: {message}", { line, message }) : message;
    if (line) this.#view?.showLine(line);
  }
}
