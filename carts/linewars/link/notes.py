"""Notes between the triples: checks of the world, and the calls that rejoin two that differ."""

import struct
from typing import NamedTuple

from vbios import Record

from .digits import gather, spelled
from .orders import FIRST_ORDER, HELLO_DIGITS, NOTE_BEGINS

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
    return spelled(NOTE_BEGINS, (_CHECK if isinstance(note, Check) else _CALL).pack(*note))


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
                self.digits, body = gather(NOTE_BEGINS, self.digits, byte)
                if len(body) == _CHECK.size:
                    found.append(Check(*_CHECK.unpack(body)))
                elif len(body) == _CALL.size:
                    found.append(Call(*_CALL.unpack(body)))
        return found
