"""Frames in step with the other end: its triples in order, and ours sent ahead."""

from copy import copy

from vbios import Link, Record

from ..rules.flight import TICK_RATE
from .codes import GoodbyeReader
from .pipe import Pipe
from .resuming import KEPT_TRIPLES
from .round_trip import DELAY, MOST_DELAY
from .triple import COUNTS, NO_FRAME, SEQUENCES, Triple, TripleReader, encode, fields, no_frame

LOST = b""
MOST_QUEUED = LONGEST_GAP = 2 * MOST_DELAY


class Inbox(Record):
    """The other end's frames, in order, with a placeholder for each that was lost."""

    reader: TripleReader = TripleReader()
    queue: list[bytes] = []
    expected: int = 0  # the number of the other end's next frame
    skipped: int = 0  # frames that were given up on, and are of no use if they still come
    suspect: bytes = b""  # out of sequence: either it is damaged, or frames before it are lost
    last_good: bytes = encode(Triple())
    heard: int = 0
    missed: int = 0
    peer_paused: bool = False

    @property
    def faults(self) -> int:
        return self.reader.rejected + self.missed

    def feed(self, data: bytes) -> bytes:
        """Returns the chat. The remains of a broken triple look like chat, and are left out."""
        chat = b""
        for text, raw in self.reader.feed(data):
            self.heard += 1
            suspect, self.suspect = self.suspect, b""
            triple = fields(raw)
            if self._in_sequence(triple):
                chat += text
            elif suspect and _follows(triple, fields(suspect)):
                self._bridge_gap(suspect)
            else:
                self.suspect = raw
                continue
            self._accept(raw)
        return chat

    def take(self) -> tuple[Triple, bool]:
        """The next frame, and whether it is real. If not, it has the last good controls."""
        self.skipped += not self.queue
        raw = self.queue.pop(0) if self.queue else LOST
        if raw != LOST:
            self.last_good = raw
            return fields(raw), True
        return fields(self.last_good)._replace(missile=False), False

    def _in_sequence(self, triple: Triple) -> bool:
        if triple.roll == NO_FRAME:
            return triple.dive == self.expected % COUNTS
        return triple.sequence == self.expected % SEQUENCES

    def _bridge_gap(self, raw: bytes) -> None:
        triple = fields(raw)
        number, modulus = (
            (triple.dive, COUNTS) if triple.roll == NO_FRAME else (triple.sequence, SEQUENCES)
        )
        gap = (number - self.expected) % modulus
        if gap <= LONGEST_GAP:
            for _ in range(gap):
                self._enqueue(LOST)
        else:  # noise has made us count too many
            self.expected += gap
        self.missed += 1
        self._accept(raw)

    def _accept(self, raw: bytes) -> None:
        triple = fields(raw)
        self.peer_paused = triple.paused
        if triple.roll != NO_FRAME:
            self._enqueue(raw)

    def _enqueue(self, raw: bytes) -> None:
        self.expected += 1
        if self.skipped:
            self.skipped -= 1
        else:
            self.queue = [*self.queue, raw][-MOST_QUEUED:]


def _follows(triple: Triple, earlier: Triple) -> bool:
    return triple.sequence == (earlier.sequence + (earlier.roll != NO_FRAME)) % SEQUENCES


OVERDUE_TICKS = TICK_RATE // 4
SHORT_GAP_TICKS = 3  # between triples with no frame, when they have something to tell
WARN_TICKS, GIVE_UP_TICKS = 3 * TICK_RATE // 4, 5 * TICK_RATE
NOISE_MEMORY_TICKS = 3 * TICK_RATE
CUT_TICKS = TICK_RATE // 3  # longer than a live end is silent
MOST_UNSENT_CHAT = 256


class Lockstep(Record):
    pipe: Pipe
    inbox: Inbox = Inbox()
    goodbye: GoodbyeReader = GoodbyeReader()
    peer_left: bool = False
    sent: int = 0
    pending: list[bytes] = []  # our triples that have yet to take effect
    unsent_chat: bytes = b""
    said_paused: bool = False
    idle: int = OVERDUE_TICKS
    silence: int = 0
    stalled: int = 0
    noisy_for: int = 0
    history: list[bytes] = []  # our latest triples
    owed: int = 0  # how many of them a cut has lost

    @property
    def connected(self) -> bool:
        return self.inbox.heard > 0

    @property
    def quiet(self) -> bool:
        return self.connected and self.silence >= WARN_TICKS

    @property
    def lost(self) -> bool:
        # The first triple may be queued behind hellos, which take seconds at 300 baud.
        return self.silence >= GIVE_UP_TICKS * (1 if self.connected else 2)

    def receive(self, data: bytes) -> bytes:
        """Call once a tick, with what the pipe has brought. Returns the chat in it."""
        heard, faults = self.inbox.heard, self.inbox.faults
        chat = self.inbox.feed(data)
        self.peer_left |= self.goodbye.feed(data)
        self.silence = self.silence + 1 if self.inbox.heard == heard else 0
        damaged = self.inbox.faults != faults
        self.noisy_for = NOISE_MEMORY_TICKS if damaged else max(0, self.noisy_for - 1)
        self.idle += 1
        return chat

    def receive_unless_cut(self, data: bytes) -> bytes | None:
        """Damage after a silence, on a line that was clean, is a cut. Nothing is then taken."""
        before, faults = copy(self.inbox), self.inbox.faults
        overdue = self.silence >= CUT_TICKS and not before.peer_paused
        clean = self.connected and not (self.noisy_for or self.said_paused)
        chat = self.receive(data)
        if overdue and clean and (self.inbox.suspect or self.inbox.faults != faults):
            self.inbox = before
            return None
        return chat

    def resumed(self, pipe: Pipe, owed: int) -> "Lockstep":
        """The same frames on a new connection."""
        old = self.inbox
        inbox = Inbox(
            queue=old.queue, expected=old.expected, skipped=old.skipped, last_good=old.last_good
        )
        return Lockstep(
            pipe, inbox, sent=self.sent, pending=self.pending, unsent_chat=self.unsent_chat,
            history=self.history, owed=owed,
        )  # fmt: skip

    def resend(self, link: Link) -> None:
        if self.owed and self.connected:
            self.pipe.write(link, b"".join(self.history[-self.owed :]))
            self.owed = 0

    def frames_wanted(self, delay: int) -> int:
        """The triples to send after a frame: one, except while the delay changes."""
        return 1 if self.sent < DELAY else delay - len(self.pending)

    def say(self, characters: bytes) -> None:
        self.unsent_chat = (self.unsent_chat + characters)[:MOST_UNSENT_CHAT]

    def take_frame(self) -> tuple[Triple, Triple, bool] | None:
        """Our triple, theirs, and whether theirs is real; or None if the frame must wait."""
        if not self.connected:
            return None
        if self.sent < DELAY:
            return Triple(), Triple(), True
        if not self.inbox.queue and not self._should_guess():
            return None
        self.stalled = 0
        return fields(self.pending.pop(0)), *self.inbox.take()

    def send_frame(self, link: Link, triple: Triple, note: bytes = b"") -> None:
        triple = triple._replace(sequence=self.sent % SEQUENCES)
        self.pending.append(encode(triple))
        self.history = [*self.history, encode(triple)][-KEPT_TRIPLES:]
        self.sent += 1
        self._send(link, triple, note)

    def keep_alive(self, link: Link, paused: bool) -> None:
        """Call at the end of each tick."""
        halted = paused or self.inbox.peer_paused
        chatting = halted and self.unsent_chat
        stuck = self.noisy_for and self.stalled >= SHORT_GAP_TICKS  # our count may confirm a gap
        wait = SHORT_GAP_TICKS if chatting or stuck else OVERDUE_TICKS
        clear = not (self.pipe.raw and link.unsent)
        if paused != self.said_paused or (self.idle >= wait and clear):
            self._send(link, no_frame(self.sent - self.owed, paused))

    def _should_guess(self) -> bool:
        """On a line that has damaged nothing, a late frame is only late, and a guess would part
        the worlds for no reason."""
        self.stalled = 0 if self.inbox.peer_paused or self.quiet else self.stalled + 1
        return self.stalled >= OVERDUE_TICKS and self.noisy_for > 0

    def _send(self, link: Link, triple: Triple, note: bytes = b"") -> None:
        character, self.unsent_chat = self.unsent_chat[:1], self.unsent_chat[1:]
        self.pipe.write(link, character + note + encode(triple))
        self.idle, self.said_paused = 0, triple.paused
