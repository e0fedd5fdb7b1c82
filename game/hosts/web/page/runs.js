// Running main.py: at the start, for Run, for a link and after Stop. Work outlasts them all.

import { element } from "./parts.js";
import { keep, recall } from "./storage.js";
import { tr } from "./words.js";

/** @import { BackButton } from "./back.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Python } from "./python.js" */

export class Runs {
  /** What is running: the last main.py that started the game, and the command that it had. */
  #source;
  #command = "";
  /** The record as it is stored. Another build could not read it. */
  #memory = recall("build") === document.body.dataset.build ? recall("memory") : null;
  /**
   * While a run is being tried, the whole record from before it.
   * @type {{memory: string | null} | null}
   */
  #trying = null;
  #recovering = false;
  #starting = Promise.resolve();

  /**
   * @param {Python} python
   * @param {Editor} editor
   * @param {BackButton} back
   * @param {string} original
   * @param {{playing(is: boolean): void, failed(error: unknown): void}} listener
   */
  constructor(python, editor, back, original, listener) {
    this.python = python;
    this.editor = editor;
    this.back = back;
    this.original = original;
    this.listener = listener;
    this.#source = recall("running") ?? original;
    element("stop").onclick = () => {
      this.#restart(
        tr("Stopped. The text that you ran is kept: look in it for a loop that never ends."),
      );
    };
  }

  begin() {
    const isNewLink = this.back.isNewVisit && location.hash !== (recall("link") ?? "");
    const link = location.hash;
    const afresh = (isNewLink && link !== "") || !this.#memory;
    return this.#startPython(this.#memory, link, afresh, Boolean(recall("stuck")));
  }

  /**
   * Returns whether the game started.
   * @param {string} source
   * @param {string} command
   */
  runEdited(source, command) {
    this.editor.clear();
    const isSame = source === this.#source && command === this.#command;
    if (isSame) this.editor.print(tr("Nothing has changed, so the game carries on.") + "\n");
    // A link's settings would override the edited file's.
    return this.#try(source, isSame ? location.hash : "", command, !isSame);
  }

  openLink() {
    return this.#try(this.#source, location.hash, "", true);
  }

  /** @param {string | undefined} memory */
  noteFrame(memory) {
    this.#recovering = false;
    if (!memory) return;
    this.#memory = memory;
    keep("memory", memory);
  }

  /** @param {boolean} isSlow */
  noteSlow(isSlow) {
    element("busy").hidden = !isSlow;
    // A reload must not run into the same loop. A text that is only being tried is not run again.
    keep("stuck", isSlow && !this.#trying ? "yes" : null);
  }

  /**
   * Python has broken down, as it does when it runs out of memory.
   * @param {unknown} error
   */
  recover(error) {
    if (this.#recovering) return this.listener.failed(error);
    console.error(error);
    this.#recovering = true;
    this.#restart(tr("Python broke down, and has started again. Did main.py use too much memory?"));
  }

  /** @param {string} [why] */
  #restart(why) {
    const trying = this.#trying;
    if (why && (trying || this.#source !== this.original)) this.editor.complain(why);
    this.#trying = null;
    const memory = trying?.memory ?? this.#memory;
    return this.#startPython(memory, trying ? location.hash : "", !memory, !trying);
  }

  /**
   * @param {string | null} memory
   * @param {string} link
   * @param {boolean} afresh whether the settings and the link choose the screen
   * @param {boolean} wasStuck
   */
  #startPython(memory, link, afresh, wasStuck) {
    const start = async () => {
      this.listener.playing(false);
      await this.python.start();
      if (!wasStuck && (await this.#run(this.#source, link, this.#command, memory, afresh))) return;
      if (await this.#run(this.original, link, "", memory, true)) return;
      document.body.dataset.ready = ""; // so that the mistake can be seen and mended
    };
    this.#starting = start().catch(this.listener.failed);
    return this.#starting;
  }

  /**
   * @param {string} source
   * @param {string} link
   * @param {string} command
   * @param {boolean} afresh
   */
  async #try(source, link, command, afresh) {
    if (!element("busy").hidden) this.#restart(); // or it would wait behind an endless loop
    await this.#starting;
    const trying = { memory: this.#trying?.memory ?? this.#memory };
    this.#trying = trying;
    try {
      trying.memory = (await this.python.remember()) ?? this.#memory;
      const started = await this.#run(source, link, command, trying.memory, afresh);
      if (this.#trying === trying) this.#trying = null;
      return started;
    } catch (error) {
      this.recover(error);
      return false;
    }
  }

  /**
   * @param {string} source
   * @param {string} link
   * @param {string} command
   * @param {string | null} memory
   * @param {boolean} afresh
   */
  async #run(source, link, command, memory, afresh) {
    const { languages } = navigator;
    const ran = await this.python.run({ source, link, command, memory, afresh, languages });
    if (ran.error) this.editor.complain(ran.error, ran.line);
    if (!ran.started) return false;
    this.#source = source;
    this.#command = command;
    this.back.showLink(link);
    keep("running", source === this.original ? null : source);
    keep("link", link);
    keep("stuck", null);
    keep("build", document.body.dataset.build ?? "");
    this.listener.playing(true);
    return true;
  }
}
