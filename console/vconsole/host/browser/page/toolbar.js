// The buttons over the picture.

import * as dialogs from "./dialogs.js";
import { byId, make } from "./dom.js";
import { Files } from "./files.js";
import * as fullScreen from "./full_screen.js";
import { showHelp } from "./help.js";
import { followInvitation, showInvitation } from "./invite.js";
import { guarded, warn } from "./warnings.js";
import { nameActions } from "./touch.js";

export class Toolbar {
  warn = warn;
  #files = new Files();
  #site;
  #state;

  constructor(site) {
    this.#site = site;
    byId("full-screen").hidden = !fullScreen.allowed;
    byId("full-screen").onclick = fullScreen.toggle;
    // The keyboard goes back to the game, where Space would press the button again.
    byId("toolbar").onclick = ({ target }) => target.closest("button")?.blur();
  }

  attach(app) {
    for (const part of [dialogs, fullScreen, this.#files]) part.attach(app);
    const actions = {
      menu: () => app.command("MENU"),
      machine: () => showMachines(app, this.#state),
      pause: () => app.command("PAUSE"),
      continue: () => app.go_on(),
      screenshot: () => app.command("SCREENSHOT"),
      files: () => this.#files.show(this.#state),
      invite: () => (this.#state.room ? showInvitation() : app.invite()),
      help: () => showHelp(this.#state.cart),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = guarded(action);
    whileHeld(byId("rewind"), (held) => app.command(held ? "REWIND" : "STOP_REWINDING"));
  }

  update(state) {
    const { cart, closed, menu, crashed, live, offer, room } = (this.#state = state);
    document.title = byId("title").textContent = cart?.title ?? this.#site.title;
    byId("machine-name").textContent = state.machines[state.machine];
    byId("pause").setAttribute("aria-pressed", state.paused);
    byId("continue").title = `Continue from ${offer} (F9)`;
    byId("continue").hidden = !offer || crashed;
    byId("rewind").hidden = !byId("continue").hidden;
    byId("invite").hidden = !(this.#site.relay && cart?.players === 2);
    const usable = { pause: !menu && !crashed, rewind: live && !menu && !room, continue: !menu };
    for (const button of byId("toolbar").querySelectorAll("button:not(#full-screen)")) {
      button.disabled = closed ? !["files", "help"].includes(button.id) : usable[button.id] === false;
    }
    nameActions((!menu && !crashed && cart?.actions) || {});
    followInvitation(state);
  }
}

function showMachines(app, state) {
  const rows = new Map(); // one for each maker
  for (const [name, title] of Object.entries(state.machines)) {
    const [maker] = title.split(" ");
    const onclick = guarded(() => {
      dialogs.close();
      app.switch(name);
    });
    const button = make("button", { onclick, autofocus: name === state.machine }, title);
    button.setAttribute("aria-pressed", name === state.machine);
    if (!rows.has(maker)) rows.set(maker, make("div"));
    rows.get(maker).append(button);
  }
  byId("machines").replaceChildren(...rows.values());
  dialogs.open("machine");
}

function whileHeld(button, tell) {
  let held = false;
  const hold = (now) => now !== held && tell((held = now));
  button.onpointerdown = ({ pointerId }) => {
    if (button.disabled) return;
    button.setPointerCapture(pointerId);
    hold(true);
  };
  button.onkeydown = button.onkeyup = ({ key, type }) => {
    if (key === " " || key === "Enter") hold(type === "keydown");
  };
  button.onlostpointercapture = button.onblur = () => void hold(false);
  button.oncontextmenu = () => false; // a long touch would open one
}
