// In old syntax, so that a browser too old for the rest can still say so.

if (!("WebAssembly" in window && "DecompressionStream" in window && "OffscreenCanvas" in window)) {
  var status_ = document.getElementById("status");
  if (status_) {
    status_.textContent =
      "This browser is too old to run the game. Try an up-to-date Chrome, Edge, Firefox or Safari.";
  }
}
