"""The other end's frames, in order, with a stand-in for each that the line has lost."""

from vbios import Record

from .triple import COUNTS, NO_FRAME, SEQUENCES, Triple, TripleReader, encode, fields

LOST = b""
MOST_QUEUED = 16
LONGEST_GAP = 8


class Inbox(Record):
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
