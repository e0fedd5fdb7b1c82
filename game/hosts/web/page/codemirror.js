// A bundle of its own, which is unpacked when the editor is first opened.

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { EditorView, basicSetup } from "codemirror";

/**
 * @param {HTMLElement} parent
 * @param {string} doc
 * @param {{changed(text: string): void, run(): void}} listener
 */
export function createEditor(parent, doc, listener) {
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      keymap.of([{ key: "Mod-Enter", run: () => (listener.run(), true) }, indentWithTab]),
      basicSetup,
      python(),
      oneDark,
      indentUnit.of("    "),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-labelledby": "code-label" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) listener.changed(state.doc.toString());
      }),
    ],
  });
  return {
    /** @param {string} insert */
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    /** @param {number} number */
    showLine(number) {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({
        selection: { anchor: to }, // the next key would replace a selected line
        effects: EditorView.scrollIntoView(from, { y: "center" }),
      });
    },
    focus: () => view.focus(),
  };
}
