// A frame on a canvas. It is enlarged by whole factors and the browser smooths only the rest,
// so that pixels stay sharp and even. Where that costs frames, the browser just repeats pixels.

import { make } from "./dom.js";

const OPAQUE = 0xff << 24;
const LATE_MS = 25;
const MOST_LATE = 12;
/** How many frames in time make up for one that is late. */
const FORGIVING = 30;

export class Picture {
  image = null;
  #words = null;
  #small = make("canvas");
  #shape = "";
  #shownAt = 0;
  #late = 0;

  constructor(className = "") {
    this.canvas = make("canvas", { className });
  }

  /** `width` and `height` are what it covers of the monitor's own pixels. */
  show(frame, width, height) {
    let changed = this.take(frame);
    const { canvas, image } = this;
    const [shape, now] = [`${width} ${image.width} ${image.height}`, performance.now()];
    if (shape !== this.#shape) {
      [this.#shape, this.#late, changed] = [shape, 0, true];
    } else if (changed && this.#late < MOST_LATE) {
      this.#late = Math.max(this.#late + (now - this.#shownAt > LATE_MS ? 1 : -1 / FORGIVING), 0);
    }
    this.#shownAt = now;
    if (!changed) return;
    const [across, down] = [width / image.width, height / image.height];
    const repeat = this.#late >= MOST_LATE ? Math.min(across, down) >= 1 : !(across % 1 || down % 1);
    canvas.classList.toggle("repeated", repeat);
    if (repeat) put(image, canvas);
    else this.enlarge(canvas, (Math.ceil(across) || 1) * image.width, (Math.ceil(down) || 1) * image.height);
  }

  enlarge(canvas, width, height) {
    put(this.image, this.#small);
    contextOf(canvas, width, height).drawImage(this.#small, 0, 0, width, height);
  }

  /** Uses up the proxy of an RGB array. Returns whether it differs from the last one. */
  take(frame) {
    const buffer = frame.getBuffer("u8");
    const { data, shape: [height, width] } = buffer;
    const words = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
    const resized = width !== this.image?.width || height !== this.image.height;
    if (resized) [this.image, this.#words] = [new ImageData(width, height), new Int32Array(words.length)];
    const changed = resized || !isSame(words, this.#words);
    if (changed) {
      this.#words.set(words);
      addAlpha(this.#words, new Int32Array(this.image.data.buffer));
    }
    buffer.release();
    frame.destroy();
    return changed;
  }
}

function put(image, canvas) {
  contextOf(canvas, image.width, image.height).putImageData(image, 0, 0);
}

function contextOf(canvas, width, height) {
  if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
  return Object.assign(canvas.getContext("2d", { alpha: false }), { imageSmoothingEnabled: false });
}

function isSame(one, other) {
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

/** Three words of RGB make four pixels. Every mode's width is a multiple of four. */
function addAlpha(words, pixels) {
  for (let from = 0, to = 0; to < pixels.length; from += 3, to += 4) {
    const first = words[from], second = words[from + 1], third = words[from + 2];
    pixels[to] = first | OPAQUE;
    pixels[to + 1] = (first >>> 24) | (second << 8) | OPAQUE;
    pixels[to + 2] = (second >>> 16) | (third << 16) | OPAQUE;
    pixels[to + 3] = (third >>> 8) | OPAQUE;
  }
}
