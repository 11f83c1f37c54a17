// Keeps the browser's full screen and the console's preference for it in step.

let app = null;
let preferred = null;

export const allowed = Boolean(document.fullscreenEnabled);
const isOn = () => Boolean(document.fullscreenElement);
const tell = () => app.set_full_screen(isOn());

export function attach(started) {
  app = started;
  document.addEventListener("fullscreenchange", tell);
  tell(); // a page cannot start in full screen, whatever was stored
}

/** Takes the preference, each frame. */
export function follow(wanted) {
  if (wanted !== preferred && wanted !== isOn()) toggle();
  preferred = wanted;
}

export async function toggle() {
  try {
    await (isOn() ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } catch {
    if (!app) return;
    tell();
    app.notify("The browser refuses full screen");
  }
}
