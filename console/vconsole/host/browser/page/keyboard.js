// Keys by position, and whose each one is: the game's, the browser's or the page's.

import { hasPad } from "./touch.js";

const NAMES = {
  Enter: "return",
  Equal: "equals",
  BracketLeft: "leftbracket",
  BracketRight: "rightbracket",
  Quote: "apostrophe",
  Backquote: "grave",
  IntlBackslash: "less",
  NumpadSubtract: "kpminus",
  NumpadAdd: "kpplus",
  NumpadDecimal: "kpperiod",
};
const MODIFIERS = { Control: "ctrl", Shift: "shift", Alt: "alt" };
const MOVABLE = ["Escape", "Backspace", "CapsLock"]; // systems let these change places
const BROWSERS = /^(f5|f11|f12|browser.*|audio.*|media.*|printscreen)$/;
const BROWSERS_WITH_CTRL = /^([dfhjlnpqrtw0-9=+_-]|kp(\d|plus|minus)|tab|pageup|pagedown|f4)$/;
const BROWSERS_WITH_ALT = /^([d0-9]|left|right|home|tab|space|f4)$/;

function nameOf(code) {
  const [, modifier, side] = code.match(/^(Control|Shift|Alt)(L|R)/) ?? [];
  if (modifier) return side.toLowerCase() + MODIFIERS[modifier];
  return NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "kp").toLowerCase();
}

function keyOf({ code, key, location }) {
  if (key in MODIFIERS) return (location === 2 || code.endsWith("Right") ? "r" : "l") + MODIFIERS[key];
  if (MOVABLE.includes(key)) return nameOf(key);
  return nameOf(code || (key.length > 1 ? key : "")); // a phone's keys have no position
}

/** AltGr types, and so do Option on a Mac and Ctrl+Alt on Windows. */
function isThirdLevel(event) {
  const chord = event.altKey && (event.ctrlKey || navigator.platform.startsWith("Mac"));
  return event.getModifierState("AltGraph") || (chord && !/^[a-z0-9]$/i.test(event.key));
}

export class Keyboard {
  padKeys = new Set();
  #send;
  #field;
  #down = new Map(); // the key that the console was given, by `code`
  #layout = {}; // what each key types by itself

  constructor(send, field) {
    this.#send = send;
    this.#field = field;
    addEventListener("keydown", (event) => this.#onDown(event));
    addEventListener("keyup", (event) => this.#onUp(event));
    addEventListener("focus", () => this.readLayout());
    // No page can keep Ctrl+W from the browser, but it can have it ask first.
    addEventListener("beforeunload", (event) => this.#isButton("ctrl", "w") && event.preventDefault());
  }

  /** Where the browser does not tell, the layout is learnt as keys are pressed. */
  async readLayout() {
    const layout = await navigator.keyboard?.getLayoutMap?.().catch(() => null);
    layout?.forEach((character, code) => (this.#layout[nameOf(code)] = character));
    this.tellLayout();
  }

  tellLayout() {
    this.#send("layout", this.#layout, hasPad());
  }

  release(which = () => true) {
    for (const [code, key] of this.#down) {
      if (!which(key, code)) continue;
      this.#down.delete(code);
      this.#send("release", key);
    }
  }

  #onDown(event) {
    if (event.key === undefined || this.#isPages(event)) return;
    if (event.metaKey) return this.release(); // a Mac tells of no key going up under Cmd
    if (this.#field.wanted) this.#field.focus();
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "AltGraph") this.release((key) => key === "lctrl"); // Windows sends both
    this.#followModifiers(event);

    const [key, sign] = [keyOf(event), [...event.key].length === 1 ? event.key : ""];
    const third = sign !== "" && isThirdLevel(event);
    const character = third ? sign : this.#character(event, key, sign);
    if (!third && this.#isBrowsers(event, key, character)) return;
    const composes = event.key === "Dead" && this.#field.wanted;
    if (!composes) event.preventDefault();
    if (key === "tab" && event.shiftKey && !this.#isButton("shift", key)) return this.#goToToolbar();

    const text = third || !(event.ctrlKey || event.altKey) ? sign : "";
    if (event.repeat || !key) return this.#send("text", text);
    this.#down.set(event.code, key);
    // Option+P on a Mac is a hot key, unless the cart is reading text.
    const hot = event.altKey && !(third && (this.#field.wanted || event.ctrlKey));
    this.#send("press", key, hot ? (this.#layout[key] ?? "") : character, text, hot, event.shiftKey);
    if (!event.code) this.release((_, code) => !code);
  }

  #onUp(event) {
    if (event.key === "Meta") return this.release();
    if (this.#down.has(event.code)) event.preventDefault(); // or Alt would open the browser's menu
    this.release((_, code) => code === event.code);
  }

  /** A shortcut of the system's can swallow a modifier's release. */
  #followModifiers(event) {
    this.release((key) => key !== "ralt" && event[`${key.slice(1)}Key`] === false);
  }

  #character(event, key, sign) {
    if (!sign || key.startsWith("kp")) return "";
    const plain = sign.toLowerCase();
    if (event.shiftKey && plain === sign.toUpperCase()) return this.#layout[key] ?? "";
    const accented = plain.normalize("NFD").length > 1 && /^[a-z]$/.test(key); // by a dead key before it
    if (key && !accented && this.#layout[key] !== plain) {
      this.#layout[key] = plain;
      this.tellLayout();
    }
    return plain;
  }

  /** Whether a modifier that is down and a key are two buttons of the pad, and so no shortcut. */
  #isButton(modifier, key) {
    const held = [...this.#down.values()].filter((each) => each.slice(1) === modifier);
    return this.padKeys.has(key) && held.some((each) => this.padKeys.has(each));
  }

  #isBrowsers({ ctrlKey, altKey, shiftKey }, key, character) {
    const symbol = /^[a-z=+_-]$/.test(character) ? character : key;
    const steers = this.padKeys.has(key) && /^[dfhjp]$/.test(symbol); // a cart may read Ctrl by itself
    if (ctrlKey && !steers && !this.#isButton("ctrl", key)) {
      if (BROWSERS_WITH_CTRL.test(symbol) || (shiftKey && /^([a-y]|delete)$/.test(symbol))) return true;
    }
    return BROWSERS.test(key) || (altKey && !this.#isButton("alt", key) && BROWSERS_WITH_ALT.test(symbol));
  }

  /** A dialog or "Try again" has the keys, and so has a control with the focus, until Esc gives them back. */
  #isPages({ target, key }) {
    if (document.querySelector("dialog[open], #again:not([hidden])")) return true;
    const control = target !== this.#field.element && target.matches?.("button, a, input");
    if (control && key === "Escape") target.blur();
    return control;
  }

  #goToToolbar() {
    this.release();
    const controls = document.querySelectorAll("#toolbar button:enabled");
    [...controls].find((each) => each.offsetParent)?.focus();
  }
}
