// In old syntax, so that a browser too old for the rest can still say so.

(function () {
  var OLD =
    "This browser is too old to run the game. Update it, or use another. The game needs " +
    "Safari or iPadOS 16.4, Firefox 114, or Chrome or Edge 112.";
  var BLOCKED =
    "This site or browser does not let the game run. Download this file and open it on a " +
    "laptop, or ask your teacher for a link on another site.";
  var CUT_OFF =
    "The game did not start. If only part of this file arrived, reload or download it again. " +
    "Otherwise, update this browser.";

  /** @param {string} text */
  function say(text) {
    /** @type {HTMLElement} */ (document.getElementById("status")).textContent = text;
  }

  /** @param {string} why */
  function refuse(why) {
    document.body.setAttribute("data-failed", "");
    say(why);
  }

  /** @param {() => unknown} action */
  function works(action) {
    try {
      action();
      return true;
      // eslint-disable-next-line no-unused-vars -- old browsers need the name
    } catch (error) {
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
    works(function () {
      return new Worker("data:,", options);
    });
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
  else say("A first lesson in machine learning. It is starting up.");

  window.addEventListener("load", function () {
    if (document.body.hasAttribute("data-failed")) return;
    var hasBegun = document.body.hasAttribute("data-begun");
    if (!hasBegun || !document.getElementById("end")) refuse(CUT_OFF);
  });
})();
