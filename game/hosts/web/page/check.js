// Runs first, and is built into old syntax, so that a browser too old for the rest can say so.

import { showLanguage, write } from "./labels.js";
import { firstLanguage, tr } from "./words.js";

showLanguage(firstLanguage());

var OLD = tr(
  "This browser is too old to run the game. Update it, or use another. The game needs Safari or iPadOS 16.4, Firefox 114, or Chrome or Edge 112.",
);
// scripts/build_web.py shows this one too, in every language, where no script can run.
var BLOCKED = tr(
  "This site or browser blocks the JavaScript or WebAssembly that the game needs. Download this file and open it on a laptop, or ask your teacher for a link on another site.",
);
var CUT_OFF = tr(
  "The game did not start. If only part of this file arrived, reload or download it again. Otherwise, update this browser.",
);

/** @param {string} why */
function refuse(why) {
  document.body.setAttribute("data-failed", "");
  write("status", why);
}

/** @param {() => unknown} action */
function works(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

function hasModuleWorkers() {
  var asked = false;
  var options = Object.defineProperty({}, "type", {
    get: function () {
      asked = true;
      throw new Error("There is no need to start one.");
    },
  });
  works(() => new Worker("data:,", options));
  return asked;
}

function compileNothing() {
  return new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
}

var isModern =
  "DecompressionStream" in window &&
  "OffscreenCanvas" in window &&
  "roundRect" in CanvasRenderingContext2D.prototype;
if (!isModern) refuse(OLD);
else if (!("Worker" in window) || !works(compileNothing)) refuse(BLOCKED);
else if (!hasModuleWorkers()) refuse(OLD);
else write("status", tr("A first lesson in machine learning. It is starting up."));

window.addEventListener("load", () => {
  if (document.body.hasAttribute("data-failed")) return;
  var hasBegun = document.body.hasAttribute("data-begun");
  if (!hasBegun || !document.getElementById("end")) refuse(CUT_OFF);
});
