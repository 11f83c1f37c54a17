// Gathers what the player does, for `events.py`.

export class Input {
  #events = [];
  constructor(screen) {
    onkeydown = onkeyup = ({ code, type }) =>
      this.#events.push([code.replace(/^(Key|Digit|Arrow)/, "").replace("Enter", "return").toLowerCase(), type === "keydown"]);
  }
  take() { return JSON.stringify(this.#events.splice(0)); }
  attach(app) {}
  update(state) {}
}
