// Files in IndexedDB, with a copy in memory, because the console cannot wait for an answer.

const REFUSED = "This browser lets the page store nothing: saves last only until it is closed";
const FULL = "The browser's storage is full, so this was not saved. Files can still download it";

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Storage {
  #files = new Map(); // path -> {path, data, time}
  #unsettled = new Map(); // path -> how many of our writes are under way
  #database = null;
  #otherTabs = null;
  #clock = 0;
  #tell;

  /** `tell` gets what the player must know. */
  static async open(tell) {
    const storage = new Storage();
    storage.#tell = tell;
    try {
      const request = indexedDB.open("vconsole", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "path" });
      const database = await done(request);
      const files = await done(database.transaction("files").objectStore("files").getAll());
      files.forEach((file) => storage.#note(file));
      storage.#database = database;
      storage.#otherTabs = new BroadcastChannel("vconsole");
      storage.#otherTabs.onmessage = ({ data }) => storage.#adopt(data);
    } catch {
      tell(REFUSED);
    }
    return storage;
  }

  /** Newest first. */
  names(prefix) {
    return [...this.#files.values()]
      .filter((file) => file.path.startsWith(prefix))
      .sort((one, other) => other.time - one.time)
      .map((file) => file.path.slice(prefix.length));
  }

  read(path) {
    return this.#files.get(path)?.data;
  }

  /** In seconds. */
  time(path) {
    return (this.#files.get(path)?.time ?? 0) / 1000;
  }

  /** No `data` deletes. `settle` gets what is really stored, and returns what to put there. */
  write(path, data, settle) {
    const file = { path, data, time: (this.#clock = Math.max(Date.now(), this.#clock + 1)) };
    this.#note(file);
    if (!this.#database) return settle?.destroy();
    let transaction;
    try {
      transaction = this.#database.transaction("files", "readwrite");
    } catch {
      return this.#tell(REFUSED);
    }
    const store = transaction.objectStore("files");
    const put = () => {
      if (file.data) store.put(file);
      else store.delete(path);
      transaction.commit(); // at once, since the tab may be closing
    };
    const count = (step) => this.#unsettled.set(path, (this.#unsettled.get(path) ?? 0) + step);
    count(1);
    transaction.onabort = () => {
      count(-1);
      this.#tell(transaction.error?.name === "QuotaExceededError" ? FULL : REFUSED);
    };
    transaction.oncomplete = () => {
      count(-1);
      this.#adopt(file);
      this.#otherTabs.postMessage(file);
    };
    if (!settle) return put();
    store.get(path).onsuccess = ({ target }) => {
      file.data = settle(target.result?.data);
      put();
    };
  }

  #adopt(file) {
    if (!this.#unsettled.get(file.path)) this.#note(file);
  }

  #note(file) {
    if (file.data) this.#files.set(file.path, file);
    else this.#files.delete(file.path);
  }
}
