"""TCP as a null-modem cable: plain bytes, as with DOSBox's `nullmodem transparent:1`."""

import errno
import select
import socket
import sys
import time
from contextlib import suppress
from itertools import cycle
from typing import Any

from ...errors import ConsoleError
from ...runtime.contract.cable import MAX_IN_FLIGHT, Cable

_RETRY_SECONDS = 0.25
_CONNECT_SECONDS = 3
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

    def send(self, data: bytes) -> None:
        if self._peer is None:
            return
        self._unsent += data[: MAX_IN_FLIGHT - len(self._unsent)]
        # After a failure, `receive` still gets what the peer sent, and then hangs up.
        with suppress(OSError):
            del self._unsent[: self._peer.send(self._unsent) if self._unsent else 0]

    def receive(self, most: int) -> bytes:
        self._seek_peer()
        if self._peer is None or not most:
            return b""
        try:
            if data := self._peer.recv(most):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self._hang_up()
        self.status = f"The other end has closed the connection ({self._place})"
        return b""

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

    def _hang_up(self) -> None:
        if self._peer:
            self._peer.close()
        self._peer, self.connected = None, False
        self._unsent.clear()


class Listener(_TcpCable):
    host = True

    def __init__(self, name: str, port: int) -> None:
        super().__init__(name, port)
        self._server: socket.socket | None = None
        self._seek_peer()

    def close(self) -> None:
        super().close()
        if self._server:
            self._server.close()

    def _seek_peer(self) -> None:
        if self._server is None and self._time_to_retry(_RETRY_SECONDS):
            self._listen()
        if self._server:
            with suppress(OSError):
                caller, _ = self._server.accept()
                if self._peer:
                    caller.close()  # a cable has two ends
                else:
                    self._adopt(caller)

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
