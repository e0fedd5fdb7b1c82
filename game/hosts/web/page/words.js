// The page's own words, which it needs before Python is up. <html lang> says which language.
// check.js uses this, so it keeps to `var` and plain loops, as do labels.js and storage.js.

import { recall } from "./storage.js";

var tag = /** @type {HTMLElement} */ (document.getElementById("words"));
/**
 * By language, from each English message to its translation. scripts/build_web.py writes it.
 * @type {Record<string, Record<string, string>>}
 */
var catalogues = JSON.parse(tag.textContent ?? "");

/**
 * @param {string} message whole, with named blanks such as {line}
 * @param {Record<string, string | number>} [blanks]
 */
export function tr(message, blanks) {
  var translated = catalogues[document.documentElement.lang]?.[message] ?? message;
  return translated.replace(/\{(\w+)\}/g, (_, name) => String(blanks?.[name]));
}

/** The language that the game is likely to choose. */
export function firstLanguage() {
  var inLink = /[#&]language=([\w-]+)/.exec(location.hash)?.[1];
  var wanted = [recall("language"), inLink, tag.getAttribute("data-in-main")];
  var codes = wanted.concat(navigator.languages).map(codeOf);
  var known = Object.keys(catalogues);
  return codes.filter((code) => known.indexOf(code) >= 0)[0] ?? "en";
}

/** @param {string | null | undefined} language de-AT and DE both count as de */
function codeOf(language) {
  return (language ?? "").toLowerCase().split(/[-_]/)[0];
}
