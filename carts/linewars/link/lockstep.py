"""Keeps two ends on the same frame: a frame is flown only when both triples for it are here."""

from vbios import Link, Record

from ..flight import TICK_RATE
from .inbox import Inbox
from .orders import GoodbyeWatch
from .pipe import Pipe
from .triple import SEQUENCES, Triple, encode, fields, no_frame

DELAY = 2  # frames between the sending of controls and their effect
PATIENCE_TICKS = TICK_RATE // 4
BRISK_TICKS = 3  # between triples with no frame, when they have something to tell
WARN_TICKS, GIVE_UP_TICKS = 3 * TICK_RATE // 4, 5 * TICK_RATE
NOISE_MEMORY_TICKS = 3 * TICK_RATE
MOST_UNSENT_CHAT = 256


class Lockstep(Record):
    pipe: Pipe
    inbox: Inbox = Inbox()
    goodbye: GoodbyeWatch = GoodbyeWatch()
    peer_left: bool = False
    sent: int = 0
    pending: list[bytes] = []  # our triples that have yet to take effect
    unsent_chat: bytes = b""
    said_paused: bool = False
    idle: int = PATIENCE_TICKS
    silence: int = 0
    stalled: int = 0
    noisy_for: int = 0

    @property
    def connected(self) -> bool:
        return self.inbox.heard > 0

    @property
    def quiet(self) -> bool:
        return self.connected and self.silence >= WARN_TICKS

    @property
    def lost(self) -> bool:
        # A first word may be queued behind hellos, which take seconds at 300 baud.
        return self.silence >= GIVE_UP_TICKS * (1 if self.connected else 2)

    def receive(self, data: bytes) -> bytes:
        """Call once a tick, with what the pipe has brought. Returns the chat in it."""
        heard, faults = self.inbox.heard, self.inbox.faults
        chat = self.inbox.feed(data)
        self.peer_left |= self.goodbye.hears(data)
        self.silence = self.silence + 1 if self.inbox.heard == heard else 0
        damaged = self.inbox.faults != faults
        self.noisy_for = NOISE_MEMORY_TICKS if damaged else max(0, self.noisy_for - 1)
        self.idle += 1
        return chat

    def say(self, characters: bytes) -> None:
        self.unsent_chat = (self.unsent_chat + characters)[:MOST_UNSENT_CHAT]

    def take_frame(self) -> tuple[Triple, Triple, bool] | None:
        """Our triple, theirs, and whether theirs is real; or None if the frame must wait."""
        if not self.connected:
            return None
        if self.sent < DELAY:
            return Triple(), Triple(), True
        if not self.inbox.queue and not self._out_of_patience():
            return None
        self.stalled = 0
        return fields(self.pending.pop(0)), *self.inbox.take()

    def send_frame(self, link: Link, triple: Triple, note: bytes = b"") -> None:
        triple = triple._replace(sequence=self.sent % SEQUENCES)
        self.pending.append(encode(triple))
        self.sent += 1
        self._send(link, triple, note)

    def keep_alive(self, link: Link, paused: bool) -> None:
        """Call at the end of each tick."""
        halted = paused or self.inbox.peer_paused
        chatting = halted and self.unsent_chat
        stuck = self.noisy_for and self.stalled >= BRISK_TICKS  # our count may confirm a gap
        wait = BRISK_TICKS if chatting or stuck else PATIENCE_TICKS
        clear = self.pipe.channel is not None or not link.unsent
        if paused != self.said_paused or (self.idle >= wait and clear):
            self._send(link, no_frame(self.sent, paused))

    def _out_of_patience(self) -> bool:
        """On a line that has damaged nothing, a late frame is only late, and a guess would part
        the worlds for no reason."""
        self.stalled = 0 if self.inbox.peer_paused or self.quiet else self.stalled + 1
        return self.stalled >= PATIENCE_TICKS and self.noisy_for > 0

    def _send(self, link: Link, triple: Triple, note: bytes = b"") -> None:
        character, self.unsent_chat = self.unsent_chat[:1], self.unsent_chat[1:]
        self.pipe.write(link, character + note + encode(triple))
        self.idle, self.said_paused = 0, triple.paused
