"""Messages between the triples, which compare the two worlds and rejoin them if they differ."""

import struct
from typing import NamedTuple
from zlib import crc32

from vbios import Link, Record

from .codes import FIRST_ORDER, HELLO_DIGITS, NOTE_BEGINS, read_digit, to_digits
from .handshake import Terms

_CHECK, _CALL = struct.Struct(">HI"), struct.Struct(">BHHHI")
_TEXT_BELOW = 0x80


class Check(NamedTuple):
    frame: int  # modulo 65536
    crc: int


class Call(NamedTuple):
    number: int  # counts the duel's rejoinings, modulo 256
    round: int
    host_wins: int
    guest_wins: int
    flown: int  # frames, in the whole duel


def encode(note: Check | Call) -> bytes:
    return to_digits(NOTE_BEGINS, (_CHECK if isinstance(note, Check) else _CALL).pack(*note))


class NoteReader(Record):
    digits: str | None = None
    after_digit: bool = False

    def feed(self, data: bytes) -> list[bytes | Check | Call]:
        """The notes, in their places among the other bytes. A note may be spread over frames."""
        found: list[bytes | Check | Call] = []
        for byte in data:
            # No chat follows a digit, so that is a digit that has lost its top bit.
            damaged = self.after_digit and byte < _TEXT_BELOW
            self.after_digit = byte >= HELLO_DIGITS or byte == NOTE_BEGINS
            if not damaged:
                found.append(bytes([byte]))
            if byte >= FIRST_ORDER:
                self.digits, body = read_digit(NOTE_BEGINS, self.digits, byte)
                if len(body) == _CHECK.size:
                    found.append(Check(*_CHECK.unpack(body)))
                elif len(body) == _CALL.size:
                    found.append(Call(*_CALL.unpack(body)))
        return found


CHECK_BYTES = len(encode(Check(0, 0)))
LINE_SHARE = 15  # checks take at most one byte in this many of what the line can carry
MOST_KEPT = 8
FRAME_NUMBERS = 1 << 16
_BUSY_BYTES = 4  # of a frame's time: the triple and a character
_CORRECTED_ROOM = 3  # the channel's own bytes take the rest


class Comparison(Record):
    """Covers the frames since the duel began, or since it was last rejoined."""

    frames: int = 0
    crc: int = 0
    ours: list[tuple[int, int, int]] = []  # a check, and the link step that it was made at
    theirs: list[tuple[int, int]] = []
    unsent: bytes = b""
    parted: bool = False

    def add(self, link: Link, terms: Terms, state: bytes, chatting: bool) -> bytes:
        """Call after each frame. Returns the part of a check that is to go with its triple."""
        self.frames, self.crc = self.frames + 1, crc32(state, self.crc)
        room = _CORRECTED_ROOM if terms.corrected else terms.baud // 10 // terms.pace
        if self.frames % max(terms.pace, CHECK_BYTES * LINE_SHARE // room) == 0:
            check = Check(self.frames % FRAME_NUMBERS, self.crc)
            self.ours = [*self.ours, (*check, link.steps)][-MOST_KEPT:]
            self.unsent = encode(check)
        self._compare(link)
        most = max((room - _BUSY_BYTES) // 3, not chatting)  # more would hold up the triples
        part, self.unsent = self.unsent[:most], self.unsent[most:]
        return part

    def hear(self, link: Link, check: Check) -> None:
        self.theirs = [*self.theirs, (check.frame, check.crc)][-MOST_KEPT:]
        self._compare(link)

    def _compare(self, link: Link) -> None:
        theirs = dict(self.theirs)
        for frame, crc, step in self.ours:
            if frame in theirs:
                self.parted |= theirs[frame] != crc
                link.compared(link.steps if self.parted else step, same=not self.parted)
