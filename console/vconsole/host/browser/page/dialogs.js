// Opens dialogs, and has the game wait under them.

import { byId } from "./dom.js";

let app;

export function attach(started) {
  app = started;
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.onpointerdown = ({ target }) => (dialog.onclick = target === dialog ? () => dialog.close() : null);
    dialog.onclose = () => app.set_covered(Boolean(document.querySelector("dialog[open]")));
  }
}

export function close() {
  document.querySelector("dialog[open]")?.close();
}

export function open(name) {
  close();
  document.activeElement?.blur(); // or it would get the keyboard back afterwards
  byId(`${name}-dialog`).showModal();
  app.set_covered(true);
}
