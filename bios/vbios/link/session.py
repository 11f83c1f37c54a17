"""What the channel and automatic link play share: packets, the greeting and timeouts."""

import zlib
from enum import Enum

import msgspec

from vconsole.errors import ConsoleError
from vconsole.runtime.contract.program import TICK_RATE

from ..state import Record
from .port import Link

PROTOCOL = 1
HELLO, DATA, PAUSED_DATA = b"H", b"D", b"P"
WARN_TICKS, GIVE_UP_TICKS = 3 * TICK_RATE // 4, 5 * TICK_RATE
KEEP_ALIVE_TICKS = 6
_UNKNOWN_PEER_TICKS = 3 * TICK_RATE
MAX_PAYLOAD = 1024
_FLAG, _ESCAPE = b"\x7e", b"\x7d"
_ESCAPED_FLAG, _ESCAPED_ESCAPE = b"\x7d\x5e", b"\x7d\x5d"
_CRC_BYTES = 4
_LONGEST = 2 * (MAX_PAYLOAD + _CRC_BYTES)


def framed(payload: bytes) -> bytes:
    """For a line that loses and damages bytes: flags, escapes and a CRC-32, much as in HDLC."""
    body = (payload + _crc(payload)).replace(_ESCAPE, _ESCAPED_ESCAPE).replace(_FLAG, _ESCAPED_FLAG)
    return _FLAG + body + _FLAG


class Deframer(Record):
    partial: bytes = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The payloads of the valid packets that `data` completes."""
        *frames, rest = (self.partial + data).split(_FLAG)
        self.partial = rest[: _LONGEST + 1]
        bodies = (f.replace(_ESCAPED_FLAG, _FLAG).replace(_ESCAPED_ESCAPE, _ESCAPE) for f in frames)
        return [
            body[:-_CRC_BYTES]
            for body in bodies
            if 0 < len(body) - _CRC_BYTES <= MAX_PAYLOAD
            and _crc(body[:-_CRC_BYTES]) == body[-_CRC_BYTES:]
        ]


def unwrapped(low_bits: int, near: int) -> int:
    """A counter from its low 16 bits, given that it is close to `near`."""
    return near + (low_bits - near + 0x8000) % 0x10000 - 0x8000


def _crc(payload: bytes) -> bytes:
    return zlib.crc32(payload).to_bytes(_CRC_BYTES)


class Status(Enum):
    WAITING = "waiting"
    CONNECTED = "connected"
    PAUSED = "paused"
    QUIET = "quiet"
    LOST = "lost"
    REFUSED = "refused"


class Hello(msgspec.Struct, array_like=True, frozen=True):
    host: bool
    cart: str
    version: str
    digest: str
    seed: int
    settings: dict[str, str]


class Session(Record):
    ours: Hello
    theirs: Hello | None = None
    status: Status = Status.WAITING
    message: str = ""
    """What to tell the player; empty while all is well."""
    answered: bool = False
    """Whether the other end has shown that it heard our hello."""
    age: int = 0
    silence: int = 0
    noise_age: int = 0
    idle: int = 0
    deframer: Deframer = Deframer()
    other_cart: str = ""

    @property
    def live(self) -> bool:
        return self.status in (Status.CONNECTED, Status.PAUSED, Status.QUIET)

    def poll(self, link: Link) -> list[bytes]:
        """Call once a tick. Returns the payloads that have arrived."""
        data, payloads = link.read(), []
        self.silence, self.idle = self.silence + 1, self.idle + 1
        self.noise_age += bool(data or self.noise_age)
        for packet in self.deframer.feed(data):
            self.noise_age = 0
            if packet[:1] == HELLO:
                self._take_hello(packet[1:])
            elif packet[:1] in (DATA, PAUSED_DATA) and self.live:
                self.answered, self.silence = True, 0
                self.status = Status.PAUSED if packet[:1] == PAUSED_DATA else Status.CONNECTED
                payloads.append(packet[1:])
        self._check_timeouts(link)
        if not self.answered and self.age % KEEP_ALIVE_TICKS == 0 and not link.unsent:
            link.write(_greeting(self.ours, heard=self.theirs is not None))
        self.age += 1
        return payloads

    def send(self, link: Link, payload: bytes) -> None:
        link.write(framed((PAUSED_DATA if link.paused else DATA) + payload))
        self.idle = 0

    def _take_hello(self, body: bytes) -> None:
        if body[:1] != bytes([PROTOCOL]):
            self.end(Status.REFUSED, "The other console is another version of vconsole")
            return
        if not (hello := _hello_in(body)):
            return
        if self.theirs:
            # It sent data, so it had heard us. If it now has not, it is a new start.
            if hello != self.theirs or (self.answered and not body[1]):
                self.end(Status.LOST, "The other console has started again")
        elif refusal := _refusal(self.ours, hello):
            self.end(Status.REFUSED, refusal)
            self.other_cart = _printable(hello.cart) if hello.cart != self.ours.cart else ""
        else:
            self.theirs, self.status = hello, Status.CONNECTED
        self.silence = 0

    def _check_timeouts(self, link: Link) -> None:
        if self.status is Status.WAITING:
            strange = self.noise_age > _UNKNOWN_PEER_TICKS
            self.message = (
                "Something is on the line, but it is not this game"
                if strange
                else "Waiting for the other console"
            )
        elif not self.live:
            return
        elif self.silence >= GIVE_UP_TICKS:
            self.end(Status.LOST, "The link is lost: no answer for 5 seconds")
        elif self.silence >= WARN_TICKS:
            self.status, self.message = Status.QUIET, "No answer. Is the cable plugged in?"
        else:
            self.message = "The other player has paused" if self.status is Status.PAUSED else ""

    def end(self, status: Status, message: str) -> None:
        self.status, self.message = status, message


class OtherCart(Record):
    """Lets a cart with its own protocol swap names with a different cart. Keep it Local."""

    name: str = ""
    """Empty unless one has greeted us in the last few seconds."""
    _silence: int = 0
    _deframer: Deframer = Deframer()

    def hear(self, link: Link, data: bytes) -> None:
        """Call once a tick, with what `link.read()` gave."""
        self._silence += 1
        for packet in self._deframer.feed(data):
            hello = _hello_in(packet[1:]) if packet[:1] == HELLO else None
            if hello and hello.cart != link.identity[0]:
                self.name, self._silence = _printable(hello.cart), 0
                if not link.unsent:
                    link.write(_greeting(new_session(link, {}).ours, heard=False))
        if self._silence > _UNKNOWN_PEER_TICKS:
            self.name = ""


def new_session(link: Link, settings: dict[str, str]) -> Session:
    port = link.__port__
    offer = (port.seed, settings) if link.host else (0, {})
    hello = Hello(link.host, *port.identity, *offer)
    if len(msgspec.msgpack.encode(hello)) + 3 > MAX_PAYLOAD:
        raise ConsoleError(
            f"the cart's settings are too long to link: the limit is {MAX_PAYLOAD} bytes"
        )
    return Session(hello)


def _greeting(ours: Hello, heard: bool) -> bytes:
    return framed(HELLO + bytes([PROTOCOL, heard]) + msgspec.msgpack.encode(ours))


def _hello_in(body: bytes) -> Hello | None:
    try:
        return msgspec.msgpack.decode(body[2:], type=Hello)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def _refusal(ours: Hello, theirs: Hello) -> str:
    if theirs.cart != ours.cart:
        return f"The other console runs {_printable(theirs.cart)}, not {ours.cart}"
    if theirs.version != ours.version:
        return f"The other console has version {_printable(theirs.version)}, not {ours.version}"
    if theirs.host == ours.host:
        return (
            f"Both ends are {'hosts' if ours.host else 'guests'}: give just one of them role=host"
        )
    return ""


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:40]
