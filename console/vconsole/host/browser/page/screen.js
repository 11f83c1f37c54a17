// The picture: one pane, or a duo's two with their legends.

import { byId, download, make } from "./dom.js";
import * as fullScreen from "./full_screen.js";
import { Picture } from "./picture.js";

const SCREENSHOT_WIDTH = 1280;
const SCREENSHOT_HEIGHT = 960;
const GAP_SHARE = 0.4;
const GAP_DARKNESS = 0.55;

export class Screen {
  element = byId("screen");
  #panes = [];
  #width = 0;

  constructor() {
    new ResizeObserver(([{ contentRect }]) => (this.#width = contentRect.width)).observe(this.element);
  }

  /** `frames` and `legends` are Python lists of RGB arrays: one, or a duo's two. */
  show(frames, legends, scanlines, full, pointer) {
    const count = frames.length;
    if (count !== this.#panes.length) this.#divide(count);
    const width = Math.round((this.#width * devicePixelRatio) / count);
    const height = Math.round((width * 3) / 4);
    this.#panes.forEach(({ picture, legend, mask }, index) => {
      picture.show(frames.get(index), width, height);
      legend?.show(legends.get(index), width, height / 12);
      if (mask.hidden === scanlines) mask.hidden = !scanlines;
      if (scanlines) drawScanlines(mask, picture.image.height, height);
    });
    this.element.classList.toggle("still", !pointer);
    fullScreen.follow(full);
  }

  /** A point of the window, as fractions of a picture, and beyond 0 to 1 outside it. */
  locate(x, y, pane) {
    const box = (this.#panes[pane]?.picture.canvas ?? this.element).getBoundingClientRect();
    return [(x - box.left) / (box.width || 1), (y - box.top) / (box.height || 1)];
  }

  save(name, frames) {
    const sheet = make("canvas", { width: SCREENSHOT_WIDTH * frames.length, height: SCREENSHOT_HEIGHT });
    for (let index = 0; index < frames.length; index++) {
      const picture = new Picture();
      picture.take(frames.get(index));
      picture.enlarge(picture.canvas, SCREENSHOT_WIDTH, SCREENSHOT_HEIGHT);
      sheet.getContext("2d").drawImage(picture.canvas, index * SCREENSHOT_WIDTH, 0);
    }
    sheet.toBlob((png) => download(name, png));
  }

  #divide(count) {
    this.element.replaceChildren();
    this.element.classList.toggle("duo", count > 1);
    this.#panes = Array.from({ length: count }, () => {
      const [picture, mask] = [new Picture(), make("canvas", { width: 1 })];
      const legend = count > 1 ? new Picture("legend") : null;
      this.element.append(make("div", {}, picture.canvas, mask, legend?.canvas ?? ""));
      return { picture, legend, mask };
    });
    this.#width = this.element.getBoundingClientRect().width;
  }
}

/** Darkens each of the monitor's `rows` by how much of it lies between two of the `lines`. */
function drawScanlines(mask, lines, rows) {
  if (mask.lines === lines && mask.height === rows) return;
  Object.assign(mask, { lines, height: rows });
  const context = mask.getContext("2d");
  const step = lines / rows;
  const gapsAbove = (line) => Math.floor(line) * GAP_SHARE + Math.max((line % 1) - (1 - GAP_SHARE), 0);
  // With under two rows a line, the pattern would beat against the rows.
  const darkness = GAP_DARKNESS * Math.min(Math.max(1 / step - 1, 0), 1);
  for (let row = 0; row < rows; row++) {
    context.globalAlpha = Math.max((darkness * (gapsAbove((row + 1) * step) - gapsAbove(row * step))) / step, 0);
    context.fillRect(0, row, 1, 1);
  }
}
