// A frame on a canvas. It is enlarged by whole factors and the browser smooths only the rest,
// so that pixels stay sharp and even.

import { make } from "./dom.js";

export class Picture {
  /** The frame at its own size. */
  source = make("canvas");
  #image = null;
  #pixels = null;
  #context;

  constructor(className = "") {
    this.canvas = make("canvas", { className });
    this.#context = this.canvas.getContext("2d", { alpha: false });
  }

  /** `width` and `height` are what it covers of the monitor's own pixels. */
  show(frame, width, height) {
    const { canvas, source } = this;
    let changed = this.take(frame);
    const across = (Math.ceil(width / source.width) || 1) * source.width;
    const down = (Math.ceil(height / source.height) || 1) * source.height;
    if (across !== canvas.width || down !== canvas.height) {
      [canvas.width, canvas.height, changed] = [across, down, true];
      this.#context.imageSmoothingEnabled = false;
    }
    if (changed) this.#context.drawImage(source, 0, 0, across, down);
  }

  /** Uses up the proxy of an RGB array. Returns whether it differs from the last one. */
  take(frame) {
    const buffer = frame.getBuffer("u8");
    const [height, width] = buffer.shape;
    if (width !== this.#image?.width || height !== this.#image.height) {
      Object.assign(this.source, { width, height });
      this.#image = new ImageData(width, height);
      this.#pixels = new Int32Array(this.#image.data.buffer);
    }
    const changed = copyOpaque(new DataView(buffer.data.buffer, buffer.data.byteOffset), this.#pixels);
    buffer.release();
    frame.destroy();
    if (changed) this.source.getContext("2d", { alpha: false }).putImageData(this.#image, 0, 0);
    return changed;
  }
}

/** Reads four bytes for each pixel's three. The last is some other byte of Python's heap. */
function copyOpaque(rgb, pixels) {
  let difference = 0;
  for (let index = 0; index < pixels.length; index++) {
    const pixel = rgb.getInt32(3 * index, true) | 0xff000000;
    difference |= pixels[index] ^ pixel;
    pixels[index] = pixel;
  }
  return difference !== 0;
}
