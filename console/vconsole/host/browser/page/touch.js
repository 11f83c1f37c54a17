// The pad on a touch screen, with the few keys that the console and its games speak of.

import { make } from "./dom.js";

const DEAD_ZONE = 0.18; // of the cross's radius
const DIAGONAL = 0.55; // a slope: straight ways are wider than diagonals, as menus need them
const PHONE = matchMedia("(pointer: coarse)");

export const hasPad = () => document.body.classList.contains("touch");

/** Shows what the cart calls each button. The letter stays, small, as prompts speak of it. */
export function nameActions(actions) {
  for (const button of document.querySelectorAll("#pad .face > *, #pad .side > .button")) {
    const action = actions[button.dataset.name];
    if (action) button.dataset.action = action;
    else delete button.dataset.action;
    button.ariaLabel = action ?? button.textContent;
  }
}

function control(kind, name, text = "", label = text) {
  const element = make("div", { className: kind, role: "button", ariaLabel: label }, text);
  element.dataset.name = name;
  return element;
}

function build() {
  const group = (className, ...parts) => make("div", { className }, ...parts);
  const key = (text) => control("key", text === "Esc" ? "escape" : text.toLowerCase(), text);
  const button = (text) => control("button", text.toUpperCase(), text);
  const arm = (way) => control("button", way.toUpperCase(), "", way);
  const keyboard = control("keyboard", "keyboard", "abc", "Keyboard");
  const cross = group("cross", ...["Up", "Left", "Right", "Down"].map(arm));
  const face = group("face", ...["Y", "X", "B", "A"].map(button));
  const left = group("side", group("keys", ...["Esc", "F1", "F2"].map(key)), cross, button("Select"));
  const right = group("side", group("keys", key("F9"), keyboard, key("Return")), face, button("Start"));
  return make("div", { id: "pad" }, left, right);
}

function waysAt(cross, x, y) {
  const box = cross.getBoundingClientRect();
  const [across, down] = [(2 * (x - box.left)) / box.width - 1, (2 * (y - box.top)) / box.height - 1];
  if (Math.hypot(across, down) < DEAD_ZONE) return [];
  const ways = [];
  if (Math.abs(across) > DIAGONAL * Math.abs(down)) ways.push(across < 0 ? "LEFT" : "RIGHT");
  if (Math.abs(down) > DIAGONAL * Math.abs(across)) ways.push(down < 0 ? "UP" : "DOWN");
  return ways;
}

/** The nearest one, so that a thumb need not aim, or two for a thumb that lies on both. */
function buttonsAt(face, x, y) {
  const distance = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return Math.hypot(x - left - width / 2, y - top - height / 2) / width;
  };
  const near = [...face.children].map((each) => [distance(each), each.dataset.name]).sort(([a], [b]) => a - b);
  const both = near.filter(([each]) => each < 0.66);
  return (both.length ? both : near.filter(([each]) => each < 1.2).slice(0, 1)).map(([, name]) => name);
}

export class TouchPad {
  #element = build();
  #send;
  #fingers = new Map(); // by pointer: where it came down, and what it holds now

  constructor(send, field, onShown) {
    this.#send = send;
    const pad = this.#element;
    const show = (shown) => shown !== hasPad() && (document.body.classList.toggle("touch", shown), onShown());
    document.body.append(pad);
    document.body.classList.toggle("touch", PHONE.matches);
    // A laptop with a touch screen has the pad from a touch until a key.
    addEventListener("touchend", () => setTimeout(show, 100, true)); // after its click has found its place
    addEventListener("keydown", () => PHONE.matches || field.wanted || show(false));
    visualViewport.addEventListener("resize", () => {
      const seen = visualViewport.height * visualViewport.scale;
      document.body.style.setProperty("--over-keyboard", `${seen}px`);
    });

    pad.addEventListener("pointerdown", (event) => {
      const start = event.target.closest(".cross, .face") ?? event.target.closest(".key, .button");
      if (!start) return;
      if (start.matches(":not(.key)")) field.element.blur();
      pad.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, { start, names: [] });
      this.#move(event);
    });
    pad.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel"]) {
      pad.addEventListener(type, ({ pointerId }) => this.#fingers.delete(pointerId) && this.#report());
    }
    for (const type of ["touchstart", "mousedown", "contextmenu"]) {
      pad.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
    }
    pad.querySelector(".keyboard").addEventListener("touchend", () => field.raiseKeyboard());
  }

  release() {
    this.#fingers.clear();
    this.#report();
  }

  #move({ pointerId, clientX: x, clientY: y }) {
    const finger = this.#fingers.get(pointerId);
    if (!finger) return;
    const { start } = finger;
    if (start.matches(".cross")) finger.names = waysAt(start, x, y);
    else finger.names = start.matches(".face") ? buttonsAt(start, x, y) : [start.dataset.name];
    const held = this.#held();
    if (held.has("SELECT") && held.has("START")) {
      this.#fingers = new Map([[pointerId, { start: this.#element.querySelector("[data-name=f1]"), names: ["f1"] }]]);
    }
    this.#report();
  }

  #held() {
    return new Set([...this.#fingers.values()].flatMap(({ names }) => names));
  }

  #report() {
    const held = this.#held();
    for (const { classList, dataset } of this.#element.querySelectorAll(".key, .button")) {
      const down = held.has(dataset.name);
      if (down === classList.contains("down")) continue;
      classList.toggle("down", down);
      if (classList.contains("button")) this.#send("pad", dataset.name, down);
      else if (down) this.#send("press", dataset.name, "", "", false, false);
      else this.#send("release", dataset.name);
    }
  }
}
