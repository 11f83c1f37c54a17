"""A room at a relay, as a cable. A thread of its own holds the WebSocket."""

import asyncio
import atexit
import logging
import ssl
import threading
from contextlib import suppress
from dataclasses import dataclass, field

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, InvalidURI
from websockets.uri import parse_uri

from ...errors import ConsoleError
from ...runtime.contract.cable import MAX_IN_FLIGHT, Cable

_REPLACED, _ROOM_FULL, _BAD_ADDRESS = 4001, 4002, 4003
_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 0.25, 4
_PATIENCE_SECONDS = 8
_GAP_TICKS = 15
"""Between two peers, so that the cart sees the carrier drop and the UART empties."""
_NO_LOG = logging.Logger("relay", logging.CRITICAL + 1)


@dataclass
class _Meeting:
    """The time spent with one peer. What it sent, or was to get, never goes to the next."""

    inbox: bytearray = field(default_factory=bytearray)
    outbox: bytearray = field(default_factory=bytearray)
    to_send: asyncio.Event = field(default_factory=asyncio.Event)


class RelayCable(Cable):
    def __init__(self, url: str, role: str = "", prefer: str = "") -> None:
        """With no `role`, this waits for the relay to give one, which is `prefer` if it can be."""
        try:
            address = parse_uri(url)
        except (InvalidURI, ValueError):
            raise ConsoleError(f"--link needs ws://HOST[:PORT]/link/ROOM, not {url!r}") from None
        self._url, self._role, self._prefer = url, role, prefer
        self._name, self._local = address.host, address.host in ("localhost", "127.0.0.1", "::1")
        self._meeting: _Meeting | None = None
        self._reading: _Meeting | None = None
        self._gap, self._trouble = 0, f"Calling the relay at {self._name}"
        self._pause = _FIRST_RETRY_SECONDS
        self._lock, self._answered = threading.Lock(), threading.Event()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._keep_calling())
        self._thread = threading.Thread(target=self._run, daemon=True)
        atexit.register(self._finish)
        self._thread.start()
        if not role:
            self._answered.wait()
        if not self._role:
            raise ConsoleError(self._trouble)
        self.host, self.status = self._role == "host", self._trouble

    def send(self, data: bytes) -> None:
        if data and (meeting := self._reading):
            with self._lock:
                meeting.outbox += data[: MAX_IN_FLIGHT - len(meeting.outbox)]
            with suppress(RuntimeError):  # the loop has ended
                self._loop.call_soon_threadsafe(meeting.to_send.set)

    def receive(self, most: int) -> bytes:
        meeting, data = self._meeting, b""
        if self._reading is None:
            self._gap = max(self._gap - 1, 0)
            self._reading = None if self._gap else meeting
        elif self._reading is not meeting and (meeting or not self._reading.inbox):
            self._reading, self._gap = None, _GAP_TICKS
        if self._reading:
            with self._lock:
                data = bytes(self._reading.inbox[:most])
                del self._reading.inbox[:most]
        self.connected = self._reading is not None
        self.status = "" if self.connected else self._trouble
        return data

    def close(self) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._task.cancel)

    def _finish(self) -> None:
        """At exit, gives a cart's last words time to leave."""
        if not self._task.cancelling():
            self.close()
        self._thread.join(1)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop), suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        atexit.unregister(self._finish)

    async def _keep_calling(self) -> None:
        while True:
            code = None
            try:
                await self._call()
            except Exception as error:  # a name, a proxy, TLS and HTTP each have their own
                if isinstance(error, ConnectionClosed) and error.rcvd:
                    code = error.rcvd.code
                self._trouble = self._explain(error, code)
            self._meeting = None
            self._answered.set()
            if not self._role or code in (_REPLACED, _BAD_ADDRESS):
                return
            await asyncio.sleep(self._pause)
            self._pause = min(2 * self._pause, _LAST_RETRY_SECONDS)

    async def _call(self) -> None:
        query = f"?role={self._role}" if self._role else f"?prefer={self._prefer}"
        socket = await connect(
            self._url + query.removesuffix("?prefer="),
            compression=None,
            proxy=None if self._local else True,
            open_timeout=_PATIENCE_SECONDS,
            ping_interval=_PATIENCE_SECONDS / 2,
            ping_timeout=_PATIENCE_SECONDS,
            close_timeout=1,
            max_size=MAX_IN_FLIGHT,
            logger=_NO_LOG,
        )
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                role = await socket.recv()
            if role not in ([self._role] if self._role else ["host", "guest"]):
                raise ConnectionError("what answered is not a relay")
            self._role, self._pause = str(role), _FIRST_RETRY_SECONDS
            self._answered.set()
            while True:
                self._meeting, self._trouble = None, "Waiting for the other console at the relay"
                if await socket.recv() == "peer":
                    await self._meet(socket)
        finally:
            await socket.close()

    async def _meet(self, socket: ClientConnection) -> None:
        """Until the relay says that we are alone."""
        self._meeting = meeting = _Meeting()

        async def flush() -> None:
            with self._lock:
                data = bytes(meeting.outbox)
                meeting.outbox.clear()
            with suppress(ConnectionClosed):
                if data:
                    await socket.send(data)

        async def keep_sending() -> None:
            while await meeting.to_send.wait():
                meeting.to_send.clear()
                await flush()

        sending = asyncio.create_task(keep_sending())
        try:
            while (message := await socket.recv()) != "alone":
                if isinstance(message, bytes):
                    with self._lock:
                        meeting.inbox += message[: MAX_IN_FLIGHT - len(meeting.inbox)]
        except asyncio.CancelledError:
            await flush()
            raise
        finally:
            sending.cancel()

    def _explain(self, error: Exception, code: int | None) -> str:
        match error:
            case ConnectionClosed() if code == _ROOM_FULL:
                return "The room is full. To take your place back, add ?role=host or ?role=guest"
            case ConnectionClosed() if error.rcvd and error.rcvd.reason:
                return f"The relay says: {_plain(error.rcvd.reason)}"
            case ConnectionClosed():
                cause = "the connection was lost"
            case ssl.SSLCertVerificationError():
                cause = f"its certificate is not trusted ({error.verify_message})"
            case InvalidStatus():
                cause = f"the server answered HTTP {error.response.status_code}"
            case TimeoutError() | ConnectionRefusedError():
                cause = "no answer"
            case _:
                cause = getattr(error, "strerror", None) or str(error)
        return f"Cannot reach the relay at {self._name}: {_plain(cause)}"


def _plain(text: str) -> str:
    """A server's words go to the screen and the terminal."""
    return "".join(each if " " <= each <= "~" else "?" for each in text[:120])
