"""What two pilots tell each other before a duel, and the terms that follow from it."""

import struct
from binascii import crc_hqx

from vbios import Record

from .orders import HELLO_BEGINS, HELLO_DIGITS, HELLO_ENDS, only_printable

PROTOCOL = 1
BAUD_RATES = (300, 600, 1200, 2400, 4800, 9600, 19200)
CORRECTING_BAUD = 9600
LOWEST_FRAME_RATE, HIGHEST_FRAME_RATE = 5, 30
NAME_LENGTH = 12
NONCES = 1 << 16
MOST_DIGITS = 256
BITS_A_FRAME = 30  # three bytes at 8N1

_NUMBERS = struct.Struct(">BBBBHH")
_HOST, _KEY_DAMP, _CORRECTION = 1, 2, 4
_BAUD_UNIT = 300
_CRC_BYTES, _CRC_START = 2, 0xFFFF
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
    """Four bits a byte, so that no part of a late hello can pass for a frame or for chat."""
    flags = _HOST * hello.host | _KEY_DAMP * hello.key_damp | _CORRECTION * hello.correction
    body = _NUMBERS.pack(
        hello.protocol, flags, hello.frame_rate, hello.baud // _BAUD_UNIT, hello.nonce, hello.echo
    )
    texts = (hello.cart, hello.version, hello.codename)
    body += _SEPARATOR.join(_text(text.encode()).encode() for text in texts)
    digits = (HELLO_DIGITS + int(digit, 16) for digit in (body + _crc(body)).hex())
    return bytes([HELLO_BEGINS, *digits, HELLO_ENDS])


class HelloReader(Record):
    digits: str | None = None

    def feed(self, byte: int) -> Hello | None:
        digits, self.digits = self.digits, None
        if byte == HELLO_BEGINS:
            self.digits = ""
        elif digits is not None and byte == HELLO_ENDS:
            return _decode(digits)
        elif digits is not None and byte >= HELLO_DIGITS and len(digits) < MOST_DIGITS:
            self.digits = f"{digits}{byte - HELLO_DIGITS:x}"
        return None


def _decode(digits: str) -> Hello | None:
    if len(digits) % 2:
        return None
    data = bytes.fromhex(digits)
    body = data[:-_CRC_BYTES]
    texts = body[_NUMBERS.size :].split(_SEPARATOR)
    if _crc(body) != data[-_CRC_BYTES:] or len(texts) < 3:
        return None
    protocol, flags, frame_rate, baud, nonce, echo = _NUMBERS.unpack_from(body)
    cart, version, codename = map(_text, texts[:3])
    host, key_damp, correction = (bool(flags & bit) for bit in (_HOST, _KEY_DAMP, _CORRECTION))
    return Hello(
        cart, version, codename.strip() or "STRANGER", host, key_damp, correction,
        frame_rate, baud * _BAUD_UNIT, nonce, echo, protocol,
    )  # fmt: skip


def _text(data: bytes) -> str:
    return only_printable(data)[:NAME_LENGTH].decode()


def _crc(body: bytes) -> bytes:
    return crc_hqx(body, _CRC_START).to_bytes(_CRC_BYTES)
