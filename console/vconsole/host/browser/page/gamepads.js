// Gamepads, with the controls of the standard mapping named as SDL names them.

const BUTTONS = `a b x y leftshoulder rightshoulder lefttrigger righttrigger back start leftstick rightstick
  dpup dpdown dpleft dpright guide`.split(/\s+/);
const AXES = ["leftx", "lefty", "rightx", "righty"];

function connected() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.connected);
  } catch {
    return []; // a frame may forbid them, and so may a site without HTTPS
  }
}

export class Gamepads {
  #send;
  #known = new Map(); // by index: each control's last value, and where the axes rest

  constructor(send) {
    this.#send = send;
  }

  poll() {
    const pads = connected();
    for (const index of this.#known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.#known.delete(index);
      this.#send("gamepad", index, "", 0, 0);
    }
    for (const { index, mapping, buttons, axes } of pads) {
      if (!this.#known.has(index)) this.#known.set(index, { last: {}, rest: mapping ? [] : [...axes] });
      const { last, rest } = this.#known.get(index);
      const report = (name, value = 0, resting = 0) => {
        if (value !== (last[name] ?? 0)) this.#send("gamepad", index, name, (last[name] = value), resting);
      };
      BUTTONS.forEach((name, i) => report(name, buttons[i]?.value));
      AXES.forEach((name, i) => report(name, axes[i], rest[i]));
    }
  }
}
