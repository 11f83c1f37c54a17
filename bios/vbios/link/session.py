"""What the channel and automatic link play share: who is on the line, and whether they answer."""

from copy import deepcopy
from enum import Enum

import msgspec

from vconsole.errors import ConsoleError
from vconsole.runtime.contract.program import TICK_RATE

from ..state import Record
from .greeting import (
    ECHO_BYTES,
    HELLO,
    OLDEST_PROTOCOL,
    Hello,
    hello_in,
    hello_packet,
    printable,
    proof_of,
    refusal_of,
    short_hash,
)
from .packets import MAX_PAYLOAD, Deframer, framed
from .port import Link

DATA, PAUSED_DATA = b"D", b"P"
WARN_TICKS, GIVE_UP_TICKS = 3 * TICK_RATE // 4, 5 * TICK_RATE
KEEP_ALIVE_TICKS = 6
_UNKNOWN_PEER_TICKS = 3 * TICK_RATE
_RUBBISH_TICKS = 2 * TICK_RATE
_MOST_PATIENCE_TICKS = 8 * GIVE_UP_TICKS
IN_PROGRESS = "The other console has a game in progress with someone else"


def unwrapped(low_bits: int, near: int) -> int:
    """A counter from its low 16 bits, given that it is close to `near`."""
    return near + (low_bits - near + 0x8000) % 0x10000 - 0x8000


class Status(Enum):
    WAITING = "waiting"
    CONNECTED = "connected"
    PAUSED = "paused"
    QUIET = "quiet"
    LOST = "lost"
    REFUSED = "refused"


class Session(Record):
    """It waits for the other end for ever, and is LOST when that has started again."""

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
    playing: bool = False
    """While it is, only a console that has `key` is let in. Meeting one sets it."""
    key: bytes = b""
    _run: bytes = b""
    _carrier: bool = False
    _caller: Hello | None = None
    """Who is on the line now, which need not be `theirs`."""
    _trusted: bool = False
    _other_game: bool = False
    _greet_at: int = 0
    _rubbish: int = 0
    _waited: int = 0
    _patience: int = GIVE_UP_TICKS

    @property
    def game_key(self) -> bytes:
        """For a later session of the same game; empty if none has begun."""
        return self.key if self.playing else b""

    @property
    def live(self) -> bool:
        return self.status in (Status.CONNECTED, Status.PAUSED, Status.QUIET)

    def poll(self, link: Link) -> list[bytes]:
        """Call once a tick. Returns the payloads that have arrived."""
        if self._run != short_hash(link.nonce) or not link.plugged:
            self._leave_cable(link)
        if link.carrier and not self._carrier:
            self._greet_again()
        self._carrier = link.carrier
        data, payloads = link.read(), []
        self.silence, self.idle = self.silence + 1, self.idle + 1
        self.noise_age += bool(data or self.noise_age)
        self._rubbish += bool(data or self._rubbish)
        for packet in self.deframer.feed(data):
            self.noise_age = 0
            if self._ended:
                continue
            if packet[:1] == HELLO:
                self._take_hello(link, packet[1:])
            elif packet[:1] in (DATA, PAUSED_DATA) and self._trusted:
                self._meet()
                self.answered = True
                self.status = Status.PAUSED if packet[:1] == PAUSED_DATA else Status.CONNECTED
                payloads.append(packet[1:])
        if not self._ended:
            self._check_timeouts(link)
        if not self.answered and not link.unsent:
            self._greet(link)
        self.age += 1
        return payloads

    def send(self, link: Link, payload: bytes) -> None:
        """It is dropped unless the right console is on the line."""
        if self._trusted and link.carrier:
            link.write(framed((PAUSED_DATA if link.paused else DATA) + payload))
        self.idle = 0

    def end(self, status: Status, message: str) -> None:
        self.status, self.message = status, message
        # Only a console that was refused for what it runs has yet to hear from us.
        self.answered |= status is Status.LOST or message == IN_PROGRESS

    @property
    def _ended(self) -> bool:
        return self.status in (Status.LOST, Status.REFUSED)

    @property
    def _protocol_1(self) -> bool:
        """Such a peer greets only once, so it cannot come back."""
        return bool(self.theirs and not self.theirs.nonce)

    def _leave_cable(self, link: Link) -> None:
        """After Continue, the other end may have gone on from another moment."""
        if link.plugged:
            self.end(Status.LOST, "This console has started again")
        elif self.live:
            self.end(Status.LOST, "The cable was unplugged")

    def _greet(self, link: Link) -> None:
        # A stalled console has to read all that it was sent, at the speed of the line.
        stalled = self.theirs and not (self._caller or self._rubbish)
        if self.age >= self._greet_at + (TICK_RATE + _slack(link) if stalled else 0):
            self._greet_at = self.age + KEEP_ALIVE_TICKS
            proof = proof_of(self.key, self.ours, self._caller) if self._caller else b""
            hello = msgspec.structs.replace(self.ours, playing=self.playing, proof=proof)
            link.write(hello_packet(hello, heard=self._trusted))

    def _greet_again(self) -> None:
        if not (self._protocol_1 or self._ended):
            self._caller, self._trusted, self.answered = None, False, False
            self._rubbish = self._waited = self._greet_at = 0

    def _take_hello(self, link: Link, body: bytes) -> None:
        if body[:1] != bytes([OLDEST_PROTOCOL]):
            if not self.playing:
                self.end(Status.REFUSED, "The other console is another version of vconsole")
        elif not (hello := hello_in(body)):
            return
        elif self._protocol_1:
            # It sent data, so it had heard us. If it now has not, it is a new start.
            if hello != self.theirs or (self.answered and not body[1]):
                self.end(Status.LOST, "The other console has started again")
            self.silence = 0
        elif refusal := refusal_of(self.ours, hello):
            self._distrust()
            if not self.playing:
                self.end(Status.REFUSED, refusal)
                self.other_cart = printable(hello.cart) if hello.cart != self.ours.cart else ""
        elif hello.nonce:
            self._check_caller(link, hello, heard=bool(body[1]))
        elif not (self.playing or self.theirs):
            self._caller, self._trusted, self.playing = hello, True, False
            self._meet()

    def _distrust(self) -> None:
        if self._trusted:
            self._greet_again()

    def _check_caller(self, link: Link, hello: Hello, heard: bool) -> None:
        if not (self._caller and self._caller.nonce == hello.nonce):
            self._distrust()
            if not self._caller:
                self._waited = self._greet_at = 0
        self._caller = hello
        if not self._trusted:
            if hello.proof[:ECHO_BYTES] != proof_of(b"", hello, self.ours)[:ECHO_BYTES]:
                self._rubbish = 0  # it has yet to hear us
                return
            if (self.playing or hello.playing) and not self._find_key(link, hello):
                self._other_game = hello.playing
                if not self.playing:
                    self.end(Status.REFUSED, IN_PROGRESS)
                return
            if self.theirs and self.theirs.nonce != hello.nonce:
                self.end(Status.LOST, "The other console has started again")
                return
            if not (self.playing or hello.playing):
                self.key = short_hash(*sorted((self.ours.nonce, hello.nonce)))
                link.keep_key(self.key)
            self._trusted, self._greet_at, self._waited = True, 0, 0
        self.answered = heard
        if heard:
            self._meet()

    def _find_key(self, link: Link, hello: Hello) -> bool:
        """A console with no game in progress can go back to any that it has played in."""
        for key in [self.key] if self.playing else link.keys:
            if hello.proof == proof_of(key, hello, self.ours):
                self.key = key
                return True
        return False

    def _meet(self) -> None:
        """Each end now knows that the other has the key."""
        if not self.theirs:
            self.theirs = deepcopy(self._caller)
            self.playing = not self._protocol_1
        if self.status is not Status.PAUSED:
            self.status = Status.CONNECTED
        self.silence = self._rubbish = self._waited = 0
        self._patience, self._other_game = GIVE_UP_TICKS, False

    def _check_timeouts(self, link: Link) -> None:
        if not self._protocol_1:
            self._clear_line(link)
        if self._other_game and self.status is Status.WAITING:
            self.message = "The other console is in another game. Start one of them afresh"
        elif self.status is Status.WAITING:
            strange = self.noise_age > _UNKNOWN_PEER_TICKS
            self.message = (
                "Something is on the line, but it is not this game"
                if strange
                else "Waiting for the other console"
            )
        elif self.silence >= GIVE_UP_TICKS and self._protocol_1:
            self.end(Status.LOST, "The link is lost: no answer for 5 seconds")
        elif self.silence >= WARN_TICKS or not self._trusted:
            self.status, self.message = Status.QUIET, "No answer. Waiting for the other console"
        else:
            self.message = "The other player has paused" if self.status is Status.PAUSED else ""

    def _clear_line(self, link: Link) -> None:
        """Hangs up after a timeout or on noise. A listener itself replaces a silent caller."""
        self._waited += link.carrier and bool(self._caller or not link.host)
        slack = _slack(link)
        if self._waited >= self._patience + slack:
            # The line may only be slow, or there may be callers ahead of us.
            self._patience = min(2 * self._patience, _MOST_PATIENCE_TICKS)
            if not (link.host and self._trusted):
                link.hang_up()
            self._greet_again()
        elif link.host and not self._trusted and self._rubbish >= _RUBBISH_TICKS + slack:
            link.hang_up()
            self._greet_again()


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
            hello = hello_in(packet[1:]) if packet[:1] == HELLO else None
            if hello and hello.cart != link.identity[0]:
                self.name, self._silence = printable(hello.cart), 0
                if not link.unsent:
                    link.write(hello_packet(new_session(link, {}).ours, heard=False))
        if self._silence > _UNKNOWN_PEER_TICKS:
            self.name = ""


def new_session(link: Link, settings: dict[str, str], key: bytes = b"") -> Session:
    """With a game's `key`, the other place is kept for the console that played it."""
    port = link.__port__
    # The time of the last byte sent tells this session from earlier ones on the same cable.
    nonce = short_hash(link.nonce, port.uart.state.sent_at.to_bytes(8))
    offer = (port.seed, settings) if link.host else (0, {})
    hello = Hello(link.host, *port.identity, *offer, nonce)
    if len(msgspec.msgpack.encode(hello)) + 3 + len(proof_of(b"", hello, hello)) > MAX_PAYLOAD:
        raise ConsoleError(
            f"the cart's settings are too long to link: the limit is {MAX_PAYLOAD} bytes"
        )
    return Session(hello, playing=bool(key), key=key, _run=short_hash(link.nonce))


def _slack(link: Link) -> int:
    """The ticks that 1000 bytes take. A slow line needs longer to get a greeting through."""
    return 10_000 * TICK_RATE // max(link.baud, 1)
