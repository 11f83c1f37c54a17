// An unseen field, which dead keys, input methods and a phone's keyboard need to type into.

const FILLER = " "; // Backspace on Android tells nothing unless it has something to erase

export class TextField {
  element = document.createElement("input");
  wanted = false;
  #send;
  #typed = FILLER;

  constructor(send) {
    const field = this.element;
    const attributes = { id: "typing", tabindex: -1, maxlength: 256, "aria-label": "Type into the game" };
    const unhelped = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: false };
    for (const each of Object.entries({ ...attributes, ...unhelped })) field.setAttribute(...each);
    // Under 16px, an iPhone zooms in on it.
    field.style.cssText = "position:fixed;top:0;left:50%;width:1px;opacity:0;font-size:16px;pointer-events:none";
    document.body.append(field);
    this.#send = send;
    field.addEventListener("focus", () => this.#clear());
    field.addEventListener("compositionend", () => this.#follow(false));
    field.addEventListener("input", (event) => this.#follow(event.isComposing));
  }

  /** An input method takes keys away from the game, so the field has the focus only for typing. */
  want(wanted) {
    this.wanted = wanted;
    if (!wanted) this.element.blur();
    else if (document.hasFocus() && !document.querySelector("dialog[open]")) this.raise();
  }

  raise() {
    this.element.focus({ preventScroll: true });
  }

  #follow(composing) {
    // Android composes every word, and its letters should show as they are typed.
    const live = document.body.classList.contains("touch") && /^[ -~]*$/.test(this.element.value);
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
