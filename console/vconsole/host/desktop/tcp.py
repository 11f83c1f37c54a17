"""TCP as a null-modem cable: plain bytes, as with DOSBox's `nullmodem transparent:1`."""

import errno
import select
import socket
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from ...errors import ConsoleError
from ...runtime.contract.cable import MAX_IN_FLIGHT, Cable

_RETRY_SECONDS = 0.25
_CONNECT_SECONDS = 3
_GAP_SECONDS = 0.25
"""Between two callers, so that the cart sees the carrier drop and the UART empties."""
_SILENT_SECONDS = 3
"""After this, a caller gives way to one who is waiting."""
_BUSY_SECONDS = 4
"""After this behind one caller, those who wait are turned away."""
MOST_WAITING = 8
_MOST_EARLY_BYTES = 4096
_BUSY = b"BUSY\r\n"
_IN_PROGRESS = (0, errno.EINPROGRESS, errno.EWOULDBLOCK)
_DEAD_SECONDS = 8
"""Without these options a peer that has vanished keeps its place for a quarter of an hour."""
_TCP_OPTIONS = {
    "TCP_NODELAY": 1,
    "TCP_KEEPIDLE": _DEAD_SECONDS // 2,
    "TCP_KEEPALIVE": _DEAD_SECONDS // 2,  # the same, on macOS
    "TCP_KEEPINTVL": 1,
    "TCP_KEEPCNT": _DEAD_SECONDS // 2,
    "TCP_USER_TIMEOUT": _DEAD_SECONDS * 1000,  # no probe is sent while data is unacknowledged
}
_RESEND_LIMIT = {"win32": 5, "darwin": 0x80}.get(sys.platform)
"""TCP_MAXRT and TCP_RXT_CONNDROPTIME: their TCP_USER_TIMEOUT, which Python does not name."""


class _TcpCable(Cable):
    def __init__(self, name: str, port: int) -> None:
        self._place = f"[{name}]:{port}" if ":" in name else f"{name}:{port}"
        try:
            # Looked up once, before there is a window to freeze.
            found = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError) as error:
            raise ConsoleError(f"cannot find the host {name!r}: {error}") from None
        self._addresses: list[tuple[int, Any]] = sorted((each[0], each[4]) for each in found)
        self._peer: socket.socket | None = None
        self._unsent = bytearray()
        self._retry_at = 0.0
        self._ready = self._dropped_dtr = False
        self._first_bytes = b""
        self._heard_at = 0.0

    def configure(self, baud: float, line_control: int, ready: bool) -> None:
        self._dropped_dtr |= self._ready and not ready
        self._ready = ready

    def send(self, data: bytes) -> None:
        if self._peer is None:
            return
        self._unsent += data[: MAX_IN_FLIGHT - len(self._unsent)]
        # After a failure, `receive` still gets what the peer sent, and then hangs up.
        with suppress(OSError):
            del self._unsent[: self._peer.send(self._unsent) if self._unsent else 0]

    def receive(self, most: int) -> bytes:
        dropped_dtr, self._dropped_dtr = self._dropped_dtr, False
        if dropped_dtr and self._peer:
            self._hang_up()
            return b""
        self._seek_peer()
        return self._read(most)

    def _read(self, most: int) -> bytes:
        if self._peer is None:
            return b""
        try:
            if not most or (data := self._peer.recv(most)):
                return self._heard(data if most else b"")
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self._hang_up()
        self.status = (
            f"The other console has a game in progress ({self._place})"
            if self._first_bytes == _BUSY
            else f"The other end has closed the connection ({self._place})"
        )
        return b""

    def _heard(self, data: bytes) -> bytes:
        self._first_bytes = (self._first_bytes + data)[: len(_BUSY) + 1]
        self._heard_at = time.monotonic()
        return data

    def close(self) -> None:
        self._hang_up()

    def _seek_peer(self) -> None:
        raise NotImplementedError

    def _time_to_retry(self, then_wait: float) -> bool:
        if time.monotonic() < self._retry_at:
            return False
        self._retry_at = time.monotonic() + then_wait
        return True

    def _adopt(self, peer: socket.socket) -> None:
        peer.setblocking(False)
        with suppress(OSError):
            peer.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        options = {getattr(socket, name, None): value for name, value in _TCP_OPTIONS.items()}
        for option, value in (options | {_RESEND_LIMIT: _DEAD_SECONDS}).items():
            if option is not None:
                with suppress(OSError):
                    peer.setsockopt(socket.IPPROTO_TCP, option, value)
        self._peer, self.connected, self.status = peer, True, ""
        self._first_bytes, self._heard_at = b"", time.monotonic()

    def _hang_up(self) -> None:
        if self._peer:
            self._peer.close()
            self._retry_at = max(self._retry_at, time.monotonic() + _GAP_SECONDS)
        self._peer, self.connected = None, False
        self._unsent.clear()


@dataclass
class _Call:
    """One that waits for the line."""

    peer: socket.socket
    since: float
    early: bytes = b""

    def still_there(self) -> bool:
        try:
            data = self.peer.recv(MAX_IN_FLIGHT)
        except BlockingIOError:
            return True
        except OSError:
            return False
        self.early = (self.early + data)[-_MOST_EARLY_BYTES:]
        return bool(data)

    def turn_away(self) -> None:
        with suppress(OSError):
            self.peer.send(_BUSY)
        self.peer.close()


class Listener(_TcpCable):
    """A cable has two ends, so further callers wait in case the present one is no player."""

    host = True

    def __init__(self, name: str, port: int) -> None:
        super().__init__(name, port)
        self._server: socket.socket | None = None
        self._calls: list[_Call] = []
        self._early = b""
        self._seek_peer()

    def close(self) -> None:
        super().close()
        for call in self._calls:
            call.peer.close()
        if self._server:
            self._server.close()

    def _seek_peer(self) -> None:
        if self._server is None and self._time_to_retry(_RETRY_SECONDS):
            self._listen()
        if self._server is None:
            return
        with suppress(OSError):
            for _ in range(MOST_WAITING):
                caller, _ = self._server.accept()
                caller.setblocking(False)
                self._calls.append(_Call(caller, time.monotonic()))
        if self._calls and not self._peer and self._time_to_retry(0):
            self._answer(max(self._calls, key=lambda call: bool(call.early)))
        self._tend_calls()

    def _read(self, most: int) -> bytes:
        if self._peer and self._early:
            data, self._early = self._early[:most], self._early[most:]
            return self._heard(data)
        data = super()._read(most)
        silent = time.monotonic() - self._heard_at > _SILENT_SECONDS
        if self._peer and any(
            silent or (call.early and not self._first_bytes) for call in self._calls
        ):
            self._hang_up()
        return data

    def _answer(self, call: _Call) -> None:
        self._calls.remove(call)
        self._adopt(call.peer)
        self._early = call.early
        for other in self._calls:
            other.since = time.monotonic()

    def _tend_calls(self) -> None:
        for call in self._calls[:]:
            if not call.still_there() or (
                self._peer and self._heard_at - call.since > _BUSY_SECONDS
            ):
                self._turn_away(call)
        while len(self._calls) > MOST_WAITING:
            silent = (call for call in self._calls if not call.early)
            self._turn_away(next(silent, self._calls[-1]))

    def _turn_away(self, call: _Call) -> None:
        self._calls.remove(call)
        call.turn_away()

    def _listen(self) -> None:
        family, address = self._addresses[0]
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        try:
            self._server = socket.create_server(address, family=family, dualstack_ipv6=both)
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            cause = "the port is busy" if busy else str(error.strerror).partition(" (while")[0]
            self.status, self.unusable = f"Cannot listen on {self._place}: {cause}", True
            return
        self._server.setblocking(False)
        self.status, self.unusable = f"Waiting for the other console on {self._place}", False


class Caller(_TcpCable):
    host = False

    def __init__(self, name: str, port: int) -> None:
        super().__init__(name, port)
        self._turns = cycle(self._addresses)
        self._attempt: socket.socket | None = None
        self.status = f"Calling {self._place}: no answer yet"

    def close(self) -> None:
        super().close()
        self._abandon_attempt()

    def _seek_peer(self) -> None:
        if self._peer:
            return
        try:
            if self._time_to_retry(_CONNECT_SECONDS):
                self._dial()
            attempt = self._attempt
            if attempt and any(select.select([], [attempt], [attempt], 0)):
                failed = attempt.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR)
                # With nobody listening, loopback can connect a socket to itself.
                if failed or attempt.getpeername() == attempt.getsockname():
                    raise ConnectionRefusedError
                self._attempt = None
                self._adopt(attempt)
        except OSError:
            self._abandon_attempt()
            self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _dial(self) -> None:
        self._abandon_attempt()
        family, address = next(self._turns)
        self._attempt = socket.socket(family)
        self._attempt.setblocking(False)
        if self._attempt.connect_ex(address) not in _IN_PROGRESS:
            raise ConnectionRefusedError

    def _abandon_attempt(self) -> None:
        if self._attempt:
            self._attempt.close()
        self._attempt = None
