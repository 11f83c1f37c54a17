// What covers the picture before the game starts, after it ends, and when something fails.

const cover = document.getElementById("loading");

export function say(text) {
  cover.hidden = false;
  document.getElementById("status").textContent = text;
}
export const progress = (fraction) => say(`${Math.round(100 * fraction)}%`);
/** Resolves when the page has shown that the console is starting, which blocks it. */
export const starting = async () => say("Starting");
export const done = () => (cover.hidden = true);
export const ended = () => say("The game has ended");
export const fail = say;
