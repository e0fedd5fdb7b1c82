// The panel beside the game, with main.py in it.

import { download } from "./files.js";
import { element, part } from "./parts.js";
import { keep, recall } from "./storage.js";

const MOST_PRINTED = 20_000;

export class Editor {
  /** @type {ReturnType<typeof import("./codemirror.js").createEditor> | undefined} */
  #view;
  #printed = "";

  /**
   * @param {string} original
   * @param {(source: string, command: string) => void} run
   */
  constructor(original, run) {
    const command = /** @type {HTMLInputElement} */ (element("command"));
    this.text = recall("draft") ?? original;
    this.run = () => run(this.text, command.value);
    element("run").onclick = this.run;
    command.onkeydown = (event) => void (event.key === "Enter" && this.run());
    element("download").onclick = () => download("main.py", this.text);
    element("close").onclick = () => this.toggle();
    element("reset").onclick = () => {
      this.#view?.replace(original);
      command.value = "";
      this.run();
      this.print("main.py is as it was. Ctrl+Z in the editor brings your changes back.");
    };
  }

  async toggle(open = element("editor").hidden) {
    element("editor").hidden = !open;
    keep("editing", open ? "yes" : null);
    if (!open) return element("game").focus();
    if (!this.#view) {
      const script = new Blob([await part("codemirror").blob()], { type: "text/javascript" });
      /** @type {typeof import("./codemirror.js")} */
      const { createEditor } = await import(URL.createObjectURL(script));
      this.#view ??= createEditor(element("code"), this.text, {
        changed: (text) => keep("draft", (this.text = text)),
        run: this.run,
      });
    }
  }

  clear() {
    this.#printed = element("output").textContent = element("fault").textContent = "";
  }

  /** @param {string} line */
  print(line) {
    this.#printed = `${this.#printed}${line}\n`.slice(-MOST_PRINTED);
    const output = element("output");
    output.textContent = this.#printed;
    requestAnimationFrame(() => (output.scrollTop = output.scrollHeight));
  }

  /**
   * @param {string} message
   * @param {number | null} [line]
   */
  async complain(message, line) {
    await this.toggle(true);
    this.#printed = element("output").textContent = this.#printed.replace(`${message}\n`, "");
    element("fault").textContent = line ? `Line ${line}: ${message}` : message;
    if (line) this.#view?.showLine(line);
  }
}
