// The picture.

export class Screen {
  element = document.getElementById("screen");

  /** `frames` and `legends` are Python lists of RGB arrays: one, or a duo's two. */
  show(frames, legends, scanlines, fullScreen, pointer) {
    const frame = frames.get(0);
    const buffer = frame.getBuffer("u8");
    const [height, width] = buffer.shape;
    const image = new ImageData((this.element.width = width), (this.element.height = height));
    const [from, to] = [buffer.data, new Uint32Array(image.data.buffer)];
    for (let i = 0, j = 0; i < to.length; i++, j += 3) {
      to[i] = 0xff000000 | from[j] | (from[j + 1] << 8) | (from[j + 2] << 16);
    }
    buffer.release();
    frame.destroy();
    this.element.getContext("2d").putImageData(image, 0, 0);
  }

  /** A point of the window, as fractions of a picture, and beyond 0 to 1 outside it. */
  locate(x, y, pane) {
    const box = this.element.getBoundingClientRect();
    return [(x - box.left) / box.width, (y - box.top) / box.height];
  }
}
