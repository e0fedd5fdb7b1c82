// Puts the words on page.html's own elements, at the start and whenever the language changes.

import { tr } from "./words.js";

/** @param {string} code */
export function showLanguage(code) {
  document.documentElement.lang = code;
  document.title = tr("Hot or Cold");
  showName();
  write("run", tr("Run"));
  write("reset", tr("Reset"));
  write("undo-reset", tr("Undo reset"));
  write("download", tr("Download"));
  write("close", tr("Close"));
  write("close-note", tr("Close"));
  write("licences", tr("Licences"));
  write("code-label", tr("main.py. Press Esc and then Tab to leave."));
  write("busy-text", tr("Python is still running."));
  write("stop", tr("Stop"));
  set("run", "title", tr("Ctrl+Enter"));
  set("command", "placeholder", tr("a command: {example}", { example: "arena copycat easy" }));
  set("progress", "aria-label", tr("Loading"));
  set("editor", "aria-label", tr("Edit main.py"));
  set("output", "aria-label", tr("What it printed"));
}

/** With two of its words in colour, as on the start screen. */
function showName() {
  write("name", "");
  var words = tr("Hot or Cold").split(/( )/);
  words.forEach((word) => {
    var span = document.createElement("span");
    span.textContent = word;
    if (word === tr("Hot")) span.className = "hot";
    if (word === tr("Cold")) span.className = "cold";
    document.getElementById("name")?.appendChild(span);
  });
}

/**
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  /** @type {HTMLElement} */ (document.getElementById(id)).textContent = text;
}

/**
 * @param {string} id
 * @param {string} attribute
 * @param {string} text
 */
function set(id, attribute, text) {
  document.getElementById(id)?.setAttribute(attribute, text);
}
