// The mouse on the picture, and a finger or a pen in its place.

const BUTTONS = { left: 1, right: 2, middle: 4 };
const WHEEL_STEP = 100; // pixels
const LONG_PRESS = 500; // milliseconds
const DRAG = 10; // pixels

export class Mouse {
  #send;
  #buttons = 0;
  #turned = 0;
  #turnedAt = -Infinity;
  #finger = null;

  constructor(send, stage, onTap) {
    this.#send = send;
    const on = (type, handle) => {
      const unlessControl = (event) => event.target.closest("button, #loading") || handle(event);
      stage.addEventListener(type, unlessControl, { passive: false });
    };
    on("pointerdown", (event) => {
      stage.setPointerCapture(event.pointerId);
      document.querySelector("#toolbar :focus")?.blur();
    });
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
      on(type, (event) => (event.pointerType === "touch" ? this.#onFinger(event) : this.#onMouse(event)));
    }
    // A press must leave the focus in the text field. The back and forward buttons are the browser's.
    for (const type of ["mousedown", "touchstart", "auxclick", "contextmenu"]) {
      on(type, (event) => event.button > 2 || !event.cancelable || event.preventDefault());
    }
    on("touchend", () => onTap());
    on("wheel", (event) => this.#onWheel(event));
  }

  release() {
    clearTimeout(this.#finger?.timer);
    this.#finger = null;
    this.#hold(0);
  }

  #hold(buttons) {
    for (const [name, bit] of Object.entries(BUTTONS)) {
      if ((buttons ^ this.#buttons) & bit) this.#send("click", name, Boolean(buttons & bit));
    }
    this.#buttons = buttons;
  }

  #onMouse({ type, clientX, clientY, buttons }) {
    if (type !== "pointercancel") this.#send("point", clientX, clientY);
    if (type !== "pointermove" || this.#buttons) this.#hold(buttons); // not a drag from elsewhere
  }

  /** A tap is the left button, and so is a drag. A long press is the right one. */
  #onFinger({ type, pointerId, clientX: x, clientY: y }) {
    const finger = this.#finger;
    if (type === "pointerdown" && !finger) {
      this.#finger = { pointerId, x, y, timer: setTimeout(() => this.#hold(BUTTONS.right), LONG_PRESS) };
      this.#send("point", x, y);
      this.#send("wait"); // some menus must be pointed at before they are clicked
      this.#send("wait");
    } else if (finger?.pointerId !== pointerId) {
      return;
    } else if (type !== "pointermove") {
      if (type === "pointerup" && !this.#buttons) this.#hold(BUTTONS.left);
      this.release();
    } else if (this.#buttons || Math.hypot(x - finger.x, y - finger.y) > DRAG) {
      clearTimeout(finger.timer);
      this.#hold(this.#buttons || BUTTONS.left);
      this.#send("point", x, y);
    }
  }

  /** A wheel's notch is a step whatever its size, while a touchpad's small turns add up. */
  #onWheel(event) {
    if (event.ctrlKey || event.metaKey) return; // zoom
    event.preventDefault();
    const pixels = event.deltaMode ? Math.sign(event.deltaY) * WHEEL_STEP : event.deltaY;
    const first = event.timeStamp - this.#turnedAt > 200 && Math.abs(pixels) < WHEEL_STEP;
    this.#turned = first ? Math.sign(pixels) : this.#turned + pixels / WHEEL_STEP;
    this.#turnedAt = event.timeStamp;
    const steps = Math.trunc(this.#turned);
    this.#turned -= steps;
    if (steps) this.#send("wheel", -steps);
  }
}
