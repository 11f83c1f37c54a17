"""A reliable channel of messages, for turn-based games."""

import struct

from vconsole.errors import ConsoleError

from ..state import Record
from .port import Link
from .session import IN_PROGRESS, KEEP_ALIVE_TICKS, Session, Status, new_session, unwrapped

MAX_MESSAGE = 4096
MAX_BACKLOG = 16384
SLOWEST_BAUD, DEFAULT_BAUD = 1200, 19200
_HEADER = struct.Struct(">HH")
_LENGTH_BYTES = 2
_CHUNK = 48
"""Short enough that about half get through a line that damages one byte in a hundred."""
_RESEND_TICKS = 4
"""Counted from when the line fell idle, so that a resend seldom holds up a fresh message."""


class Channel(Record):
    """Every message arrives once, whole and in order. Keep it in a Local field."""

    _session: Session | None = None
    _outgoing: bytes = b""
    _acknowledged: int = 0
    _incoming: bytes = b""
    _received: int = 0
    _news: bool = False
    _key: bytes = b""

    @property
    def status(self) -> str:
        """One of waiting, connected, paused, quiet, lost and refused.

        The last two are final. It is lost when either console has started again.
        """
        return (self._session.status if self._session else Status.WAITING).value

    @property
    def message(self) -> str:
        """What to tell the player; empty while all is well."""
        return self._session.message if self._session else ""

    @property
    def other_cart(self) -> str:
        """The name of the cart at the other end, if it was refused for being another."""
        return self._session.other_cart if self._session else ""

    @property
    def busy(self) -> bool:
        """Whether this console was refused because the other has a game with someone else."""
        return self.message == IN_PROGRESS

    @property
    def backlog(self) -> int:
        """Bytes that the other end has not acknowledged yet."""
        return len(self._outgoing)

    def successor(self) -> "Channel":
        """An empty channel to use once this is lost. It lets in only the same player's console."""
        return Channel(_key=self._session.game_key if self._session else self._key)

    def send(self, message: bytes) -> None:
        """Queues a message, also before the other end is there."""
        if len(message) > MAX_MESSAGE or len(self._outgoing) + len(message) > MAX_BACKLOG:
            raise ConsoleError(
                f"a message has at most {MAX_MESSAGE} bytes, and at most {MAX_BACKLOG} can wait"
            )
        self._outgoing += len(message).to_bytes(_LENGTH_BYTES) + message
        self._news = True

    def update(self, link: Link) -> list[bytes]:
        """Call once a tick. Returns the messages that have arrived. Opens the port if need be."""
        link.open(link.baud or DEFAULT_BAUD)
        if link.baud < SLOWEST_BAUD:
            raise ConsoleError(f"a channel needs {SLOWEST_BAUD} baud or more")
        session = self._session = self._session or new_session(link, {}, self._key)
        for payload in session.poll(link):
            self._take(payload)
        self.flush(link)
        return self._messages(session)

    def flush(self, link: Link) -> None:
        """Sends now what would otherwise wait for the next `update`."""
        session = self._session
        if session is None or not session.live:
            return
        resend_after = _RESEND_TICKS if self._outgoing else KEEP_ALIVE_TICKS
        if link.unsent:
            session.idle = 0
        elif self._news or len(self._outgoing) >= _CHUNK or session.idle >= resend_after:
            header = _HEADER.pack(self._received & 0xFFFF, self._acknowledged & 0xFFFF)
            session.send(link, header + self._outgoing[:_CHUNK])
            self._news = False

    def _take(self, payload: bytes) -> None:
        if len(payload) < _HEADER.size:
            return
        acknowledged, offset = _HEADER.unpack_from(payload)
        done = unwrapped(acknowledged, self._acknowledged) - self._acknowledged
        if 0 < done <= len(self._outgoing):
            self._outgoing, self._acknowledged = self._outgoing[done:], self._acknowledged + done
        known = self._received - unwrapped(offset, self._received)
        if known >= 0 and (fresh := payload[_HEADER.size + known :]):
            self._incoming, self._received = self._incoming + fresh, self._received + len(fresh)
            self._news |= len(payload) - _HEADER.size == _CHUNK  # more is waiting for our answer

    def _messages(self, session: Session) -> list[bytes]:
        messages = []
        while len(self._incoming) >= _LENGTH_BYTES:
            end = _LENGTH_BYTES + int.from_bytes(self._incoming[:_LENGTH_BYTES])
            if end > _LENGTH_BYTES + MAX_MESSAGE:
                self._incoming = b""
                session.end(Status.LOST, "The other console sent a message that is too long")
            elif end > len(self._incoming):
                break
            else:
                messages.append(self._incoming[_LENGTH_BYTES:end])
                self._incoming = self._incoming[end:]
        return messages
