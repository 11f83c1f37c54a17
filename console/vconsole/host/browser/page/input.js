// Gathers what the player does, for `events.py`, and knows whether the game has the focus.

import { Gamepads } from "./gamepads.js";
import { Keyboard } from "./keyboard.js";
import { Mouse } from "./mouse.js";
import { TextField } from "./textfield.js";
import { hasPad, TouchPad } from "./touch.js";

export class Input {
  #events = [];
  #screen;
  #keyboard;
  #field;
  #mouse;
  #pad;
  #gamepads;
  #linked = false;
  #started = false;
  #blurred = false; // so a frame that has never had the focus plays
  #focused = true;

  constructor(screen) {
    const send = (...event) => this.#started && this.#events.push(event);
    this.#screen = screen;
    this.#field = new TextField(send);
    this.#keyboard = new Keyboard(send, this.#field);
    this.#mouse = new Mouse(send, document.getElementById("stage"), () => {
      if (this.#field.wanted) this.#field.raiseKeyboard();
    });
    this.#pad = new TouchPad(send, this.#field, () => this.#keyboard.tellLayout());
    this.#gamepads = new Gamepads(send);
    addEventListener("blur", () => this.#setBlurred(true));
    addEventListener("focus", () => this.#setBlurred(false));
    addEventListener("keydown", () => this.#setBlurred(false), true);
    addEventListener("pointerdown", () => (focus(), this.#setBlurred(false)), true);
  }

  attach() {
    this.#started = true;
    this.#keyboard.tellLayout();
    this.#keyboard.readLayout();
  }

  update(state) {
    this.#linked = Boolean(state.room);
    this.#started = !state.closed;
  }

  setPadKeys(names) {
    this.#keyboard.padKeys = new Set(names.split(" "));
  }

  wantText(wanted) {
    // A linked game may read chat all the time, and a keyboard would cover the pad.
    this.#field.want(wanted, !(hasPad() && this.#linked));
  }

  /** A frame's events, as JSON. Those after a "wait" are left for the next frame. */
  take(pane) {
    this.#followFocus();
    if (this.#focused) this.#gamepads.poll();
    const events = this.#events.splice(0, this.#events.findIndex(([kind]) => kind === "wait") + 1 || Infinity);
    const located = ([kind, ...rest]) => [kind, ...(kind === "point" ? this.#screen.locate(...rest, pane) : rest)];
    return JSON.stringify(events.map(located));
  }

  #setBlurred(blurred) {
    this.#blurred = blurred;
    this.#followFocus();
  }

  #followFocus() {
    const focused = !this.#blurred && !document.querySelector("dialog[open]");
    if (focused === this.#focused) return;
    this.#focused = focused;
    if (!focused) [this.#keyboard, this.#mouse, this.#pad].forEach((device) => device.release());
    this.#events.push(["focus", focused]);
  }
}
