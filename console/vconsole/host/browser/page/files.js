// The Files dialog, and files dropped on the page.

import * as dialogs from "./dialogs.js";
import { byId, download, make } from "./dom.js";
import { guarded, warn } from "./warnings.js";

const MOST_MB = 32;

export class Files {
  #app = null;

  constructor() {
    const chosen = byId("chosen");
    byId("choose").onclick = () => chosen.click();
    chosen.onchange = () => {
      this.#open([...chosen.files]);
      chosen.value = ""; // so that the same file can be chosen again
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#open([...event.dataTransfer.files]);
    });
  }

  attach(app) {
    this.#app = app;
  }

  show({ cart, live, room, crashed }) {
    const app = this.#app;
    byId("snapshot").disabled = !live || crashed || Boolean(room);
    byId("snapshot").onclick = guarded(() => download(`${cart.name}.vsnap`, app.snapshot()));
    byId("replay").disabled = !live;
    byId("replay").onclick = guarded(() => download(`${cart.name}.vreplay`, app.replay()));
    const rows = (cart ? app.files() : []).map(([path, when]) => {
      const onclick = guarded(() => download(path.split("/").at(-1), app.file(path) ?? gone(path)));
      return make("li", {}, make("button", { onclick }, path, make("small", {}, when)));
    });
    byId("kept").replaceChildren(...rows);
    dialogs.open("files");
  }

  #open = guarded(async (files) => {
    for (const file of files) {
      dialogs.close();
      if (!this.#app) warn("Open the file when the game has started");
      else if (file.size > MOST_MB << 20) warn(`Cannot open ${file.name}: it is over ${MOST_MB} MB`);
      else this.#app.drop(file.name, new Uint8Array(await file.arrayBuffer()));
    }
  });
}

function gone(path) {
  throw new Error(`${path} is no longer kept`);
}
