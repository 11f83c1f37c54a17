// The sound card: plays the console's samples end to end, a little late.

import { byId } from "./dom.js";

const RATE = 48_000;
/** Seconds queued beyond what the console knows of, so that a slow frame leaves no gap. */
const CUSHION = 0.1;
/** What the console aims to have queued after a tick. */
const USUAL = 0.03;
/** The console cuts a long queue short, but a page's uneven frames need room above too. */
const SURPLUS_TOLD = 0.2;
/** The first frames are far slower than the rest. */
const QUIET_FRAMES = 4;

export class Sound {
  /** How often it has run dry. */
  gaps = 0;
  #context = new AudioContext({ sampleRate: RATE });
  /** Where the queue ends on the context's clock. In samples, so that the joins are exact. */
  #end = 0;
  /** The buffers of the frame in which it starts, or starts again. */
  #first = [];
  #frames = 0;

  constructor() {
    const isRunning = () => this.#context.state === "running";
    (this.#context.onstatechange = () => (byId("sound-hint").hidden = isRunning()))();
    // Not only the first gesture: a phone stops the sound again for a call.
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => isRunning() || this.#context.resume().catch(() => {}), true);
    }
    const count = () => this.#frames++ < QUIET_FRAMES && requestAnimationFrame(count);
    count();
  }

  get ready() {
    return this.#context.state === "running" && this.#frames > QUIET_FRAMES;
  }

  /** In seconds. It is 0 only when it has really run dry, as the console then starts afresh. */
  get queued() {
    if (this.#first.length) return USUAL;
    const left = this.#end / RATE - this.#context.currentTime;
    const level = Math.max(left - CUSHION, 1 / RATE);
    return left > 0 ? Math.min(level, USUAL + (level - USUAL) * SURPLUS_TOLD) : 0;
  }

  /** `samples` is a Python array of (left, right) rows. */
  queue(samples) {
    const buffer = bufferOf(samples);
    if (this.#first.length) {
      this.#first.push(buffer);
    } else if (this.queued) {
      this.#play(buffer);
    } else {
      this.#first.push(buffer);
      queueMicrotask(() => this.#start());
    }
  }

  /** After a stall the console catches up in one frame. Only the newest of that sound fits. */
  #start() {
    if (this.#end) this.gaps++;
    const buffers = this.#first.splice(0);
    const total = () => buffers.reduce((sum, { duration }) => sum + duration, 0);
    while (total() > CUSHION) buffers.shift();
    this.#end = Math.round((this.#context.currentTime + CUSHION + USUAL - total()) * RATE);
    for (const buffer of buffers) this.#play(buffer);
  }

  #play(buffer) {
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#end / RATE);
    this.#end += buffer.length;
  }
}

function bufferOf(samples) {
  const rows = samples.getBuffer("f32");
  const { data, shape: [length] } = rows;
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: RATE });
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  for (let row = 0; row < length; row++) {
    left[row] = data[2 * row];
    right[row] = data[2 * row + 1];
  }
  rows.release();
  return buffer;
}
