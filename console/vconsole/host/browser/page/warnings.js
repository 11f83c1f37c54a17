// Banners that stay until they are dismissed.

import * as dialogs from "./dialogs.js";
import { byId, make } from "./dom.js";

const shown = new Set();

export function warn(text) {
  if (shown.has(text)) return;
  shown.add(text);
  const message = make("span", {}, text);
  const banner = make("div", {}, message, make("button", { onclick: dismiss }, "Dismiss"));
  message.setAttribute("role", "alert");
  byId("warnings").append(banner);

  function dismiss() {
    shown.delete(text);
    banner.remove();
  }
}

/** Returns `action`, made to show in a line whatever it throws. */
export function guarded(action) {
  return async (...values) => {
    try {
      await action(...values);
    } catch (error) {
      dialogs.close(); // it would cover the banner
      warn(`That did not work: ${error.message.trim().split("\n").at(-1).replace(/^[\w.]+: /, "")}`);
    }
  };
}
