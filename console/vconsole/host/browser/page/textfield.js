// An unseen field, which dead keys, input methods and a phone's keyboard need to type into.

import { hasPad } from "./touch.js";

const SETTLING = 150; // milliseconds: a cart seems to want text until its first tick
const FILLER = " "; // Backspace on Android tells nothing unless it has something to erase

export class TextField {
  element = document.createElement("input");
  wanted = false;
  #send;
  #timer;
  #typed = FILLER;

  constructor(send) {
    const field = this.element;
    const attributes = { id: "typing", tabindex: -1, maxlength: 256, "aria-label": "Type into the game" };
    const unhelped = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: false };
    for (const each of Object.entries({ ...attributes, ...unhelped })) field.setAttribute(...each);
    // Under 16px an iPhone zooms in on it, and with no width Chrome loses the caret.
    field.style.cssText = "position:fixed;top:0;left:0;opacity:0;font-size:16px;pointer-events:none";
    document.body.append(field);
    this.#send = send;
    field.addEventListener("focus", () => this.#clear());
    field.addEventListener("compositionend", () => this.#follow(false));
    field.addEventListener("input", (event) => this.#follow(event.isComposing));
  }

  /** An input method takes keys away from the game, so the field has the focus only for typing. */
  want(wanted, unasked) {
    this.wanted = wanted;
    document.body.classList.toggle("typing", wanted);
    clearTimeout(this.#timer);
    if (!wanted) this.element.blur();
    else if (unasked) this.#timer = setTimeout(() => document.hasFocus() && this.focus(), SETTLING);
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  /** Call it within a gesture. A field may have the focus and yet no keyboard. */
  raiseKeyboard() {
    if (visualViewport.height > 0.8 * innerHeight) this.element.blur();
    this.focus();
  }

  #follow(composing) {
    // Android composes every word, and its letters should show as they are typed.
    const live = hasPad() && /^[ -~]*$/.test(this.element.value);
    if (composing && !live) return;
    const [before, now] = [[...this.#typed], [...this.element.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    for (const _ of before.slice(same)) {
      this.#send("press", "backspace", "", "", false, false);
      this.#send("release", "backspace");
    }
    this.#send("text", now.slice(same).join(""));
    this.#typed = this.element.value;
    if (!composing) this.#clear();
  }

  #clear() {
    this.element.value = this.#typed = FILLER;
    this.element.setSelectionRange(FILLER.length, FILLER.length);
  }
}
