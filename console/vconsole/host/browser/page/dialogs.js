// Opens dialogs, and has the game wait under them.

import { byId } from "./dom.js";

let app;

export function attach(started) {
  app = started;
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.onpointerdown = ({ target }) => (dialog.onclick = target === dialog ? close : null);
    dialog.oncancel = dialog.onsubmit = blur;
    dialog.onclose = () => app.set_covered(Boolean(document.querySelector("dialog[open]")));
  }
}

/** Else a button would have the next keys, and not the game. */
function blur() {
  document.activeElement?.blur();
}

export function close() {
  blur();
  document.querySelector("dialog[open]")?.close();
}

export function open(name) {
  close();
  byId(`${name}-dialog`).showModal();
  app.set_covered(true);
}
