"""What the channel and automatic link play share: the greeting, and knowing who is still there."""

from enum import Enum

import msgspec

from vconsole.errors import ConsoleError
from vconsole.runtime.contract.program import TICK_RATE

from ..state import Record
from .packets import MAX_PAYLOAD, Deframer, framed
from .port import Link

PROTOCOL = 1
HELLO, DATA, PAUSED_DATA = b"H", b"D", b"P"
WARN_TICKS, GIVE_UP_TICKS = 3 * TICK_RATE // 4, 5 * TICK_RATE
KEEP_ALIVE_TICKS = 6
_STRANGER_TICKS = 3 * TICK_RATE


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
                self._greeted(packet[1:])
            elif packet[:1] in (DATA, PAUSED_DATA) and self.live:
                self.answered, self.silence = True, 0
                self.status = Status.PAUSED if packet[:1] == PAUSED_DATA else Status.CONNECTED
                payloads.append(packet[1:])
        self._judge(link)
        if not self.answered and self.age % KEEP_ALIVE_TICKS == 0 and not link.unsent:
            link.write(_greeting(self.ours, heard=self.theirs is not None))
        self.age += 1
        return payloads

    def send(self, link: Link, payload: bytes) -> None:
        link.write(framed((PAUSED_DATA if link.paused else DATA) + payload))
        self.idle = 0

    def _greeted(self, body: bytes) -> None:
        if body[:1] != bytes([PROTOCOL]):
            self._end(Status.REFUSED, "The other console is another version of vconsole")
            return
        if not (hello := _hello_in(body)):
            return
        if self.theirs:
            # It sent data, so it had heard us. If it now has not, it is a new start.
            if hello != self.theirs or (self.answered and not body[1]):
                self._end(Status.LOST, "The other console has started again")
        elif refusal := _refusal(self.ours, hello):
            self._end(Status.REFUSED, refusal)
            self.other_cart = _printable(hello.cart) if hello.cart != self.ours.cart else ""
        else:
            self.theirs, self.status = hello, Status.CONNECTED
        self.silence = 0

    def _judge(self, link: Link) -> None:
        if self.status is Status.WAITING:
            strange = self.noise_age > _STRANGER_TICKS
            self.message = (
                "Something is on the line, but it is not this game"
                if strange
                else "Waiting for the other console"
            )
        elif not self.live:
            return
        elif self.silence >= GIVE_UP_TICKS:
            self._end(Status.LOST, "The link is lost: no answer for 5 seconds")
        elif self.silence >= WARN_TICKS:
            self.status, self.message = Status.QUIET, "No answer. Is the cable plugged in?"
        else:
            self.message = "The other player has paused" if self.status is Status.PAUSED else ""

    def _end(self, status: Status, message: str) -> None:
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
        if self._silence > _STRANGER_TICKS:
            self.name = ""


def new_session(link: Link, settings: dict[str, str]) -> Session:
    kernel = link._kernel
    offer = (kernel.seed, settings) if link.host else (0, {})
    hello = Hello(link.host, *kernel.identity, *offer)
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
