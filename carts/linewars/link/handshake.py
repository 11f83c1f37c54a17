"""Starts a duel: 238 every half second, then an exchange of hellos that sets the terms."""

import struct
from copy import copy

from vbios import Link, Record

from ..rules.flight import TICK_RATE
from . import codes
from .resuming import POSITION, PROOF_BYTES, SALT_BYTES, Position, proof

PROTOCOL = 1
BAUD_RATES = (300, 600, 1200, 2400, 4800, 9600, 19200)
CORRECTING_BAUD = 9600
LOWEST_FRAME_RATE, HIGHEST_FRAME_RATE = 5, 30
NAME_LENGTH = 12
NONCES = 1 << 16
BITS_A_FRAME = 30  # three bytes at 8N1

_NUMBERS = struct.Struct(">BBBBHH")
_HOST, _KEY_DAMP, _CORRECTION, _NOTES = 1, 2, 4, 8
_IN_A_DUEL, _TURNED_AWAY, _FAR = 16, 32, 64
_RESUMING = struct.Struct(f">{SALT_BYTES}s{PROOF_BYTES}sI")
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
    salt: bytes = b""  # new in each greeting; none from an end that cannot reconnect
    proof: bytes = b""
    steps: int = 0  # `link.steps`
    in_a_duel: bool = False
    turned_away: bool = False  # the end whose nonce it echoes is not of that duel
    far: bool = False
    position: Position | None = None  # shown only to the other pilot of that duel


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
    flags |= _NOTES * hello.notes | _IN_A_DUEL * hello.in_a_duel
    flags |= _TURNED_AWAY * hello.turned_away | _FAR * hello.far
    body = _NUMBERS.pack(
        hello.protocol, flags, hello.frame_rate, hello.baud // _BAUD_UNIT, hello.nonce, hello.echo
    )
    texts = (hello.cart, hello.version, hello.codename)
    body += _SEPARATOR.join(_text(text.encode()).encode() for text in texts)
    if hello.salt:
        body += _SEPARATOR + _RESUMING.pack(hello.salt, hello.proof, hello.steps)
        body += hello.position.pack() if hello.position else b""
    return codes.to_digits(codes.HELLO_BEGINS, body)


class HelloReader(Record):
    digits: str | None = None

    def feed(self, byte: int) -> Hello | None:
        self.digits, body = codes.read_digit(codes.HELLO_BEGINS, self.digits, byte)
        return _decode(body)


def _decode(body: bytes) -> Hello | None:
    texts = body[_NUMBERS.size :].split(_SEPARATOR, 3)
    if len(texts) < 3:
        return None
    protocol, flags, frame_rate, baud, nonce, echo = _NUMBERS.unpack_from(body)
    cart, version, codename = map(_text, texts[:3])
    host, key_damp, correction = (bool(flags & bit) for bit in (_HOST, _KEY_DAMP, _CORRECTION))
    hello = Hello(
        cart, version, codename.strip() or "STRANGER", host, key_damp, correction,
        frame_rate, baud * _BAUD_UNIT, nonce, echo, protocol, bool(flags & _NOTES),
    )  # fmt: skip
    more = b"".join(texts[3:])
    if len(more) >= _RESUMING.size:
        hello.salt, hello.proof, hello.steps = _RESUMING.unpack_from(more)
        hello.in_a_duel, hello.turned_away = bool(flags & _IN_A_DUEL), bool(flags & _TURNED_AWAY)
        hello.far = bool(flags & _FAR)
    if len(more) >= _RESUMING.size + POSITION.size:
        hello.position = Position(*POSITION.unpack_from(more, _RESUMING.size))
    return hello


def _text(data: bytes) -> str:
    return codes.only_printable(data)[:NAME_LENGTH].decode()


RETRY_TICKS = TICK_RATE // 2
BITS_A_BYTE = 10
STRANGE_BYTES = 8
STRANGER_MEMORY_TICKS = 3 * TICK_RATE
STRANGER_TIMEOUT_TICKS = 10 * TICK_RATE
STRANGER = "Something is on the line, but it is not LineWars at this baud rate."
IN_PROGRESS = "A duel is in progress at the other end, and it waits for its own pilot."
CALLER_TICKS = 4 * TICK_RATE  # for a caller to say who it is, besides the hellos' time on the line
CALLER_BITS = 6000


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
    key: bytes = b""  # of the duel that we are in, or that the other end is in
    position: Position | None = None
    noisy: bool = False  # a damaged hello has come
    caller_ticks: int = 0  # since the first byte of a caller who has not been let in

    @property
    def stranger(self) -> bool:
        return self.theirs is None and self.strange_bytes >= STRANGE_BYTES

    def update(self, link: Link, data: bytes) -> bytes:
        """Call once a tick until `done`. Returns what came after the last hello."""
        self._watch_for_strangers(data)
        self._hang_up_on_strangers(link, data)
        # A stranger cannot end a duel.
        if self.goodbye.feed(data) and (self.ours.position or not self.ours.in_a_duel):
            self.failure = "The other pilot has called the duel off."
            return b""
        for place, byte in enumerate(data):
            if byte == codes.PLAY and not self.called:
                self.called, self.retry_in = True, 0
            begun = self.reader.digits is not None
            if hello := self.reader.feed(byte):
                self._greeted(link, hello)
                if self.done or self.failure:
                    return data[place + 1 :]
            else:
                self.noisy |= begun and self.reader.digits is None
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
        if self.noisy:  # few get through, so only a triple's room is left between them
            self.retry_in = link.unsent * BITS_A_BYTE * TICK_RATE // link.baud + 3

    def _greeted(self, link: Link, hello: Hello) -> None:
        ours, before = self.ours, encode(self.ours)
        self.theirs, self.called = hello, True
        refused, answered = refusal(ours, hello), hello.echo == ours.nonce
        keys = [self.key] if ours.in_a_duel else link.keys
        known = [
            key for key in keys if hello.proof == proof(key, hello.salt, ours.salt, hello.host)
        ]
        self.key = known[0] if known else self.key
        ours.echo, ours.proof = hello.nonce, proof(self.key, ours.salt, hello.salt, ours.host)
        if ours.in_a_duel:
            ours.position = copy(self.position) if known and not refused else None
            ours.turned_away = bool(refused) or (answered and not known)
            welcome = ours.position is not None
        else:
            shut_out = answered and hello.turned_away and not known
            self.failure = refused or (IN_PROGRESS if shut_out else "")
            welcome = not self.failure
        self.done = welcome and answered and (hello.position is not None or not hello.in_a_duel)
        if encode(ours) != before:
            self._greet(link)  # after a refusal too, so that the other end learns why
            if ours.turned_away and not hello.salt:
                link.write(codes.GOODBYE)  # it does not know the flag

    def _hang_up_on_strangers(self, link: Link, data: bytes) -> None:
        self.caller_ticks = (self.caller_ticks + bool(data or self.caller_ticks)) * link.carrier
        patience = STRANGER_TIMEOUT_TICKS if self.noisy else CALLER_TICKS
        if self.caller_ticks > patience + CALLER_BITS * TICK_RATE // link.baud:
            self.caller_ticks = 0
            if link.host:
                link.hang_up()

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
        if self.strange_ticks > STRANGER_TIMEOUT_TICKS and not self.ours.in_a_duel:
            self.failure = STRANGER
