// The Help dialog: what the cart says of itself.

import * as dialogs from "./dialogs.js";
import { byId, make } from "./dom.js";

export function showHelp(cart) {
  byId("help-heading").textContent = cart?.title ?? "Help";
  byId("cart-help").replaceChildren(...(cart ? about(cart) : []));
  dialogs.open("help");
}

function* about({ description, author, controls, manual }) {
  yield make("p", {}, [description, author && `By: ${author}`].filter(Boolean).join("\n"));
  const rows = Object.entries(controls).flatMap(([keys, effect]) => [make("dt", {}, keys), make("dd", {}, effect)]);
  if (rows.length) yield* [make("h3", {}, "Controls"), make("dl", {}, ...rows)];
  // The pieces are text and headings by turns.
  for (const [index, piece] of manual.split(/^# (.*)$/m).entries()) {
    if (piece.trim()) yield make(index % 2 ? "h3" : "p", {}, piece.replace(/^[\r\n]+/, "").trimEnd());
  }
}
