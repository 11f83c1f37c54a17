// Says why the page cannot start. It is ES5, so that a browser too old for the rest can run it.
(function () {
  var TOO_OLD = "This browser is too old for the game. Use a recent Chrome, Edge, Firefox or Safari.";
  var NO_DOWNLOAD = "A part of the page could not be downloaded. Check your connection.";
  var NO_SERVER = "A browser cannot run this page from a file. Put its folder on a web server, or run\n" +
    "python -m http.server\nin it and open the address that it prints.";
  // A WebAssembly module with one SIMD instruction.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

  function refuse(text) {
    if (window.vconsole || window.vconsoleRefused) return;
    window.vconsoleRefused = text;
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", show);
    else show();
  }

  function show() {
    var again = document.getElementById("again");
    document.getElementById("loading").className = "failed";
    document.getElementById("progress").hidden = true;
    document.getElementById("status").textContent = window.vconsoleRefused;
    again.hidden = window.vconsoleRefused !== NO_DOWNLOAD;
    again.onclick = function () { location.reload(); };
  }

  function isRecent() {
    try {
      return WebAssembly.validate(new Uint8Array(SIMD)) && CSS.supports("width", "1cqw") && HTMLDialogElement;
    } catch (error) {
      return false;
    }
  }

  if (location.protocol === "file:") refuse(NO_SERVER);
  if (!isRecent()) refuse(TOO_OLD);
  var folder = document.currentScript ? document.currentScript.src.replace(/[^/]*$/, "") : "";
  addEventListener("error", function (event) {
    // A cover that fails is no reason to stop, and nor is what an extension adds to the page.
    if (event.target.tagName === "IMG" || event.target.rel === "icon") return;
    var address = event.filename || event.target.src || event.target.href || "";
    if (address.indexOf(folder) === 0) refuse(event.filename ? TOO_OLD : NO_DOWNLOAD);
  }, true);
})();
