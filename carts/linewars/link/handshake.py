"""Starts a duel: 238 every half second, then an exchange of hellos that sets the terms."""

import struct

from vbios import Link, Record

from ..rules.flight import TICK_RATE
from . import codes

PROTOCOL = 1
BAUD_RATES = (300, 600, 1200, 2400, 4800, 9600, 19200)
CORRECTING_BAUD = 9600
LOWEST_FRAME_RATE, HIGHEST_FRAME_RATE = 5, 30
NAME_LENGTH = 12
NONCES = 1 << 16
BITS_A_FRAME = 30  # three bytes at 8N1

_NUMBERS = struct.Struct(">BBBBHH")
_HOST, _KEY_DAMP, _CORRECTION, _NOTES = 1, 2, 4, 8
_BAUD_UNIT = 300
_SEPARATOR = b"\0"


class Hello(Record):
    cart: str
    version: str
    codename: str
    host: bool
    key_damp: bool
    correction: bool
    frame_rate: int
    baud: int
    nonce: int
    echo: int = 0  # the other end's nonce, once it has been heard
    protocol: int = PROTOCOL
    notes: bool = False  # whether it compares and rejoins the worlds


class Terms(Record):
    seed: int
    frame_rate: int
    baud: int
    corrected: bool

    @property
    def pace(self) -> int:
        """The frames a second that the line can carry. Fewer than the frame rate is slow motion."""
        return min(self.frame_rate, self.baud // BITS_A_FRAME)


def agree(ours: Hello, theirs: Hello) -> Terms:
    host, guest = (ours, theirs) if ours.host else (theirs, ours)
    baud = min(ours.baud, theirs.baud)
    return Terms(
        seed=host.nonce * NONCES + guest.nonce,
        frame_rate=min(ours.frame_rate, theirs.frame_rate),
        baud=baud,
        corrected=(ours.correction or theirs.correction) and baud >= CORRECTING_BAUD,
    )


def refusal(ours: Hello, theirs: Hello) -> str:
    """Why these two cannot duel, if they cannot."""
    if theirs.cart != _text(ours.cart.encode()):
        return f"The other end runs {theirs.cart}, not {ours.cart}."
    if theirs.version != _text(ours.version.encode()):
        return f"The other end has version {theirs.version}, and this is {ours.version}."
    playable = LOWEST_FRAME_RATE <= theirs.frame_rate <= HIGHEST_FRAME_RATE
    if theirs.protocol != PROTOCOL or not playable or theirs.baud not in BAUD_RATES:
        return "The other end speaks another version of the protocol."
    if theirs.host == ours.host:
        return f"Both ends are {'hosts' if ours.host else 'guests'}. Just one must have role=host."
    return ""


def encode(hello: Hello) -> bytes:
    flags = _HOST * hello.host | _KEY_DAMP * hello.key_damp | _CORRECTION * hello.correction
    flags |= _NOTES * hello.notes
    body = _NUMBERS.pack(
        hello.protocol, flags, hello.frame_rate, hello.baud // _BAUD_UNIT, hello.nonce, hello.echo
    )
    texts = (hello.cart, hello.version, hello.codename)
    body += _SEPARATOR.join(_text(text.encode()).encode() for text in texts)
    return codes.to_digits(codes.HELLO_BEGINS, body)


class HelloReader(Record):
    digits: str | None = None

    def feed(self, byte: int) -> Hello | None:
        self.digits, body = codes.read_digit(codes.HELLO_BEGINS, self.digits, byte)
        return _decode(body)


def _decode(body: bytes) -> Hello | None:
    texts = body[_NUMBERS.size :].split(_SEPARATOR)
    if len(texts) < 3:
        return None
    protocol, flags, frame_rate, baud, nonce, echo = _NUMBERS.unpack_from(body)
    cart, version, codename = map(_text, texts[:3])
    host, key_damp, correction = (bool(flags & bit) for bit in (_HOST, _KEY_DAMP, _CORRECTION))
    return Hello(
        cart, version, codename.strip() or "STRANGER", host, key_damp, correction,
        frame_rate, baud * _BAUD_UNIT, nonce, echo, protocol, bool(flags & _NOTES),
    )  # fmt: skip


def _text(data: bytes) -> str:
    return codes.only_printable(data)[:NAME_LENGTH].decode()


RETRY_TICKS = TICK_RATE // 2
BITS_A_BYTE = 10
STRANGE_BYTES = 8
STRANGER_MEMORY_TICKS = 3 * TICK_RATE
STRANGER_TIMEOUT_TICKS = 10 * TICK_RATE
STRANGER = "Something is on the line, but it is not LineWars at this baud rate."


class Handshake(Record):
    ours: Hello
    called: bool = False  # a 238 has come
    theirs: Hello | None = None
    done: bool = False
    failure: str = ""
    retry_in: int = RETRY_TICKS
    reader: HelloReader = HelloReader()
    goodbye: codes.GoodbyeReader = codes.GoodbyeReader()
    strange_bytes: int = 0
    strange_ticks: int = 0
    silence: int = 0

    @property
    def stranger(self) -> bool:
        return self.theirs is None and self.strange_bytes >= STRANGE_BYTES

    def update(self, link: Link, data: bytes) -> bytes:
        """Call once a tick until `done`. Returns what came after the last hello."""
        self._watch_for_strangers(data)
        if self.goodbye.feed(data):
            self.failure = "The other pilot has called the duel off."
            return b""
        for place, byte in enumerate(data):
            if byte == codes.PLAY and not self.called:
                self.called, self.retry_in = True, 0
            if hello := self.reader.feed(byte):
                self._greeted(link, hello)
                if self.done or self.failure:
                    return data[place + 1 :]
        self.repeat(link)
        return b""

    def repeat(self, link: Link) -> None:
        """Call once a tick, until the other end shows that it has begun the duel."""
        self.retry_in -= 1
        if self.retry_in <= 0:
            self._greet(link)

    def _greet(self, link: Link) -> None:
        greeting = bytes([codes.PLAY]) + (encode(self.ours) if self.called else b"")
        link.write(greeting)
        # On a slow line, the hello and its answer each take longer than the half second.
        on_the_line = (link.unsent + len(greeting)) * BITS_A_BYTE * TICK_RATE // link.baud
        self.retry_in = RETRY_TICKS + (on_the_line if self.called or link.unsent > 1 else 0)

    def _greeted(self, link: Link, hello: Hello) -> None:
        self.theirs, self.called = hello, True
        self.failure = refusal(self.ours, hello)
        self.done = not self.failure and hello.echo == self.ours.nonce
        if hello.nonce != self.ours.echo:
            self.ours.echo = hello.nonce
            self._greet(link)  # after a refusal too, so that the other end learns why

    def _watch_for_strangers(self, data: bytes) -> None:
        strange = sum(byte < codes.FIRST_ORDER for byte in data)
        self.silence = 0 if strange else self.silence + 1
        self.strange_bytes += strange
        if self.silence > STRANGER_MEMORY_TICKS:
            self.strange_bytes = self.strange_ticks = 0
        # Plain text may be a door's logo, which takes its time at 300 baud.
        if self.stranger and (
            self.strange_ticks or any(0x80 <= b < codes.FIRST_ORDER for b in data)
        ):
            self.strange_ticks += 1
        if self.strange_ticks > STRANGER_TIMEOUT_TICKS:
            self.failure = STRANGER
