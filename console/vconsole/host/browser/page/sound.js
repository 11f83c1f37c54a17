// The sound card: plays the console's samples end to end, a little late.

import { byId } from "./dom.js";

const RATE = 48_000;
/** Seconds queued beyond what the console knows of, so that a slow frame leaves no gap. */
const CUSHION = 0.09;

export class Sound {
  /** How often it has run dry. */
  gaps = 0;
  #context = new AudioContext({ sampleRate: RATE });
  /** Where the queue ends on the context's clock. In samples, so that the joins are exact. */
  #end = 0;

  constructor() {
    const showHint = () => (byId("sound-hint").hidden = this.ready);
    this.#context.onstatechange = showHint;
    showHint();
    // Not only the first gesture: a phone stops the sound again for a call.
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.ready || this.#context.resume().catch(() => {}), true);
    }
  }

  get ready() {
    return this.#context.state === "running";
  }

  /** In seconds. It is 0 only when it has really run dry, as the console then starts afresh. */
  get queued() {
    const left = this.#end / RATE - this.#context.currentTime;
    return left > 0 ? Math.max(left - CUSHION, 1 / RATE) : 0;
  }

  /** `samples` is a Python array of (left, right) rows. */
  queue(samples) {
    const rows = samples.getBuffer("f32");
    const [length] = rows.shape;
    const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: RATE });
    const [data, left, right] = [rows.data, buffer.getChannelData(0), buffer.getChannelData(1)];
    for (let row = 0; row < length; row++) {
      left[row] = data[2 * row];
      right[row] = data[2 * row + 1];
    }
    rows.release();
    if (!this.queued) {
      if (this.#end) this.gaps++;
      this.#end = Math.round((this.#context.currentTime + CUSHION) * RATE);
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#end / RATE);
    this.#end += length;
  }
}
