// What covers the picture before the game starts, after it ends, and when something fails.

import * as dialogs from "./dialogs.js";
import { byId } from "./dom.js";

if (window.vconsoleRefused) throw new Error(window.vconsoleRefused); // by check.js

const [cover, bar, again] = ["loading", "progress", "again"].map(byId);
again.onclick = () => location.reload();

// Where the cover is shrunk, sharp pixels would lose whole lines of it.
const image = cover.querySelector("img");
const smoothIfShrunk = () => image.classList.toggle("shrunk", image.naturalWidth > image.width * devicePixelRatio);
new ResizeObserver((image.onload = smoothIfShrunk)).observe(image);

export function say(text) {
  if (again.hidden) byId("status").textContent = text; // other downloads outlast one that fails
}

export function progress(fraction) {
  bar.value = fraction;
  say("Loading");
}

/** Resolves when the page has shown that the console is starting, which blocks it. */
export function starting() {
  bar.value = 1;
  say("Starting");
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 50); // a hidden tab has no frames
  });
}

export function done() {
  cover.hidden = again.hidden;
}

export function ended() {
  stop("Thank you for playing", "Play again");
}

export function fail(text) {
  cover.className = "failed";
  stop(text, "Try again");
}

function stop(text, offer) {
  dialogs.close();
  byId("status").textContent = text;
  again.textContent = offer;
  [cover.hidden, bar.hidden, again.hidden] = [false, true, false];
}
