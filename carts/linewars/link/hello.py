"""What two pilots tell each other before a duel, and the terms that follow from it."""

import struct

from vbios import Record

from .digits import gather, spelled
from .orders import HELLO_BEGINS, only_printable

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
    return spelled(HELLO_BEGINS, body)


class HelloReader(Record):
    digits: str | None = None

    def feed(self, byte: int) -> Hello | None:
        self.digits, body = gather(HELLO_BEGINS, self.digits, byte)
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
    return only_printable(data)[:NAME_LENGTH].decode()
