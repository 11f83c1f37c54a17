// One end of a room at a relay. It calls again for as long as it is open.

const MOST_WAITING = 1 << 16;
const FINAL_CODES = [4001, 4003]; // another tab has taken this end, or the address is wrong
const RETRY_MS = [250, 500, 1000, 2000, 4000];

/** The room that the address invites to, if any. */
export function invitedRoom() {
  return new URLSearchParams(location.hash.slice(1)).get("room");
}

/** The address for a friend. The room is in the fragment, which no server is sent. */
export function invitation(site, cart, room) {
  const address = new URL(location.pathname, location.href);
  if (site.carts.length > 1) address.searchParams.set("cart", cart);
  address.hash = `room=${room}`;
  return address.href;
}

export class RoomSocket {
  status = "Calling the relay";
  waiting = 0;
  #address;
  #socket;
  #chunks = [];
  #peer = false;
  #dropped = false;
  #failures = 0;
  #retry;
  #onRole = () => {};
  #onStatus = () => {};

  /** With no `role`, this tab has the one that it had before, or else the relay gives one. */
  constructor(relay, room, role) {
    if (!relay) throw new Error("This page was exported without a relay, so it cannot link.");
    if (!/^[\w-]{16,64}$/.test(room)) throw new Error("The invitation is damaged or cut short.");
    this.room = room;
    this.role = role ?? recall("sessionStorage", room);
    this.#address = new URL(room, new URL(relay, location.href));
    this.#address.protocol = this.#address.protocol.replace("http", "ws");
    this.#call();
  }

  /** Resolves once the role is known. */
  joined(onStatus) {
    this.#onStatus = onStatus;
    return this.role ?? new Promise((resolve) => (this.#onRole = resolve));
  }

  /** Whether the other end is there. Even a drop between two ticks shows once. */
  follow() {
    const connected = this.#peer && !this.#dropped;
    this.#dropped = false;
    return connected;
  }

  send(data) {
    if (this.#peer && this.#socket.bufferedAmount < MOST_WAITING) this.#socket.send(data);
  }

  take(most) {
    const data = new Uint8Array(Math.min(most, this.waiting));
    for (let at = 0; at < data.length; ) {
      const chunk = this.#chunks.shift();
      const part = chunk.subarray(0, data.length - at);
      data.set(part, at);
      at += part.length;
      if (part.length < chunk.length) this.#chunks.unshift(chunk.subarray(part.length));
    }
    this.waiting -= data.length;
    return data;
  }

  close() {
    clearTimeout(this.#retry);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#peer = false;
  }

  #call() {
    const former = recall("localStorage", this.room); // in a tab that was closed
    this.#address.search = this.role ? `role=${this.role}` : former ? `prefer=${former}` : "";
    this.#socket = new WebSocket(this.#address);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.#socket.onclose = ({ code, reason }) => {
      this.#alone(reason ? `The relay says: ${reason}` : "Cannot reach the relay. Trying again");
      const pause = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
      if (!FINAL_CODES.includes(code)) this.#retry = setTimeout(() => this.#call(), pause);
    };
  }

  #hear(data) {
    if (typeof data !== "string") {
      if (this.waiting + data.byteLength > MOST_WAITING || !data.byteLength) return;
      this.#chunks.push(new Uint8Array(data));
      this.waiting += data.byteLength;
    } else if (data === "host" || data === "guest") {
      this.role ??= data;
      this.#failures = 0;
      remember(this.room, this.role);
      this.#onRole();
    } else if (data === "peer") {
      [this.#peer, this.status, this.#chunks, this.waiting] = [true, "", [], 0];
    } else if (data === "alone") {
      this.#alone("Waiting for your friend");
    }
  }

  #alone(status) {
    this.#dropped ||= this.#peer;
    this.#peer = false;
    this.#onStatus((this.status = status));
  }
}

// If storage is refused, the relay gives the end that is free.
function recall(storage, room) {
  try {
    const [last, role] = window[storage].getItem("vconsole room").split(" ");
    return last === room ? role : null;
  } catch {
    return null;
  }
}

function remember(room, role) {
  try {
    for (const each of [sessionStorage, localStorage]) each.setItem("vconsole room", `${room} ${role}`);
  } catch {}
}
