"""A room at a relay, as a cable. `link.js` holds the WebSocket."""

from typing import Any

from pyodide.ffi import to_js

from ...runtime.contract.cable import Cable


class RoomCable(Cable):
    def __init__(self, socket: Any) -> None:
        self._socket, self.room, self.role = socket, str(socket.room), str(socket.role)
        self.host = self.role == "host"

    def send(self, data: bytes) -> None:
        if data and self.connected:
            self._socket.send(to_js(data))

    def receive(self, most: int) -> bytes:
        self.connected, self.status = self._socket.follow(), self._socket.status
        return bytes(self._socket.take(most).to_bytes()) if self._socket.waiting else b""

    def close(self) -> None:
        self._socket.close()

    # It is its own `Connection`: whoever invites knows its role before the relay has answered.
    def poll(self) -> Cable:
        return self

    def cancel(self) -> None:
        self.close()
