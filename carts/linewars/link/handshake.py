"""Waiting for the connection: 238 every half second, and then an exchange of hellos."""

from vbios import Link, Record

from ..flight import TICK_RATE
from .hello import Hello, HelloReader, encode, refusal
from .orders import FIRST_ORDER, PLAY, GoodbyeWatch

RETRY_TICKS = TICK_RATE // 2
BITS_A_BYTE = 10
STRANGE_BYTES = 8
STRANGER_MEMORY_TICKS = 3 * TICK_RATE
STRANGER_PATIENCE_TICKS = 10 * TICK_RATE
STRANGER = "Something is on the line, but it is not LineWars at this baud rate."


class Handshake(Record):
    ours: Hello
    called: bool = False  # a 238 has come
    theirs: Hello | None = None
    done: bool = False
    failure: str = ""
    retry_in: int = RETRY_TICKS
    reader: HelloReader = HelloReader()
    goodbye: GoodbyeWatch = GoodbyeWatch()
    strange_bytes: int = 0
    strange_ticks: int = 0
    silence: int = 0

    @property
    def stranger(self) -> bool:
        return self.theirs is None and self.strange_bytes >= STRANGE_BYTES

    def update(self, link: Link, data: bytes) -> bytes:
        """Call once a tick until `done`. Returns what came after the last hello."""
        self._watch_for_strangers(data)
        if self.goodbye.hears(data):
            self.failure = "The other pilot has called the duel off."
            return b""
        for place, byte in enumerate(data):
            if byte == PLAY and not self.called:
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
        greeting = bytes([PLAY]) + (encode(self.ours) if self.called else b"")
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
        strange = sum(byte < FIRST_ORDER for byte in data)
        self.silence = 0 if strange else self.silence + 1
        self.strange_bytes += strange
        if self.silence > STRANGER_MEMORY_TICKS:
            self.strange_bytes = self.strange_ticks = 0
        # Plain text may be a door's logo, which takes its time at 300 baud.
        if self.stranger and (self.strange_ticks or any(0x80 <= b < FIRST_ORDER for b in data)):
            self.strange_ticks += 1
        if self.strange_ticks > STRANGER_PATIENCE_TICKS:
            self.failure = STRANGER
