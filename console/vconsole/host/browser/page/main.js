// Puts the page together, starts the console, and gives it its frames.

import { Input } from "./input.js";
import { invitation, invitedRoom, RoomSocket } from "./link.js";
import * as loading from "./loading.js";
import { startPython } from "./python.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { Storage } from "./storage.js";
import { Toolbar } from "./toolbar.js";

const site = JSON.parse(document.getElementById("site").textContent);
const vconsole = (window.vconsole = { frames: 0 });

async function start() {
  const toolbar = new Toolbar(site);
  const storage = Storage.open((text) => toolbar.warn(text));
  const screen = new Screen();
  const input = new Input(screen);
  const python = await startPython(site, loading.progress);
  let room = invitedRoom();
  const socket = room === null ? undefined : new RoomSocket(site.relay, room);
  await socket?.joined(loading.say);
  await loading.starting();

  const page = {
    site,
    screen,
    input,
    sound: new Sound(),
    storage: await storage,
    path: new URL(".", location.href).pathname,
    openRoom: (name, role) => new RoomSocket(site.relay, name, role),
    report: (text) => (vconsole.report = JSON.parse(text)),
    update(text) {
      const state = (vconsole.state = JSON.parse(text));
      state.invitation = state.room && invitation(site, state.cart.name, state.room);
      if (state.room !== (room ?? "")) {
        history.replaceState(null, "", state.invitation || location.pathname); // a reload rejoins
      }
      room = state.room;
      toolbar.update(state);
      input.update(state);
      if (state.closed) loading.ended();
    },
  };
  const app = python.pyimport("vconsole.host.browser.app").start(page, location.search.slice(1), socket);
  if (typeof app === "string") {
    socket?.close();
    throw new Error(app);
  }
  python.pyimport("vconsole.host.collector").prepare_to_play();
  Object.assign(vconsole, { python, app, page });
  toolbar.attach(app);
  input.attach(app);
  addEventListener("hashchange", () => invitedRoom() !== (room || null) && location.reload());
  run(app);
}

function run(app) {
  let timer = null;
  const frame = (now) => {
    try {
      if (!vconsole.error && app.frame(now / 1000) && !vconsole.frames++) loading.done();
    } catch (error) {
      fail(error);
    }
  };
  const setVisible = (visible) => {
    app.set_visible(visible);
    timer?.terminate();
    // Hidden, a game is paused, but a link must go on saying so.
    if (!visible && (vconsole.state?.room || invitedRoom() || location.search.includes("ticks="))) {
      timer = new Worker(new URL("timer.js", import.meta.url));
      timer.onmessage = () => frame(performance.now());
    }
  };
  document.addEventListener("visibilitychange", () => setVisible(!document.hidden));
  addEventListener("pagehide", () => setVisible(false));
  addEventListener("pageshow", () => setVisible(!document.hidden));
  if (document.hidden) setVisible(false);
  requestAnimationFrame(function each(now) {
    requestAnimationFrame(each);
    frame(now);
  });
}

function fail(error) {
  vconsole.error = error.message;
  loading.fail(error.message);
}

start().catch(fail);
