"""The three bytes of a frame, and finding them in a stream.

1:  1 E A M c c s s     enemy died, asteroid died, missile; checksum; sequence number
2:  L H r r r r r r     laser missed, laser hit; roll + 30
3:  D I d d d d d d     decrease and increase speed; dive + 30
"""

from typing import NamedTuple

from vbios import Record

from ..rules import STICK_LIMIT, Controls, Kills
from .codes import FIRST_ORDER

SIZE = 3
SEQUENCES, COUNTS = 4, 64
NO_FRAME, DIED, SURVIVED = 61, 62, 63  # the spare values of the roll field
MOST_TEXT = 64

_MARK, _ENEMY, _ASTEROID, _MISSILE = 0x80, 0x40, 0x20, 0x10
_HIGH, _LOW, _FIELD = 0x80, 0x40, 0x3F
_CHECKSUM_SHIFT, _CHECKSUM_BITS = 2, 0x0C
_POLYNOMIAL = 0b111


class Triple(NamedTuple):
    """The fields as they travel, so a centred stick is 30."""

    sequence: int = 0
    roll: int = STICK_LIMIT
    dive: int = STICK_LIMIT
    enemy_died: bool = False
    asteroid_died: bool = False
    missile: bool = False
    miss: bool = False
    hit: bool = False
    slower: bool = False
    faster: bool = False

    @property
    def flying(self) -> bool:
        return self.roll < NO_FRAME

    @property
    def paused(self) -> bool:
        return self.roll == NO_FRAME and not self.miss

    @property
    def ready(self) -> bool:
        return self.roll > NO_FRAME and self.miss

    @property
    def controls(self) -> Controls:
        if not self.flying:
            return Controls()
        roll, dive = self.roll - STICK_LIMIT, self.dive - STICK_LIMIT
        laser = self.miss or self.hit
        return Controls(roll, dive, laser, self.hit, self.missile, self.faster, self.slower)

    def reporting(self, kills: Kills) -> "Triple":
        return self._replace(enemy_died=kills.alien, asteroid_died=kills.asteroid)


def in_flight(controls: Controls) -> Triple:
    return Triple(
        roll=controls.roll + STICK_LIMIT,
        dive=controls.dive + STICK_LIMIT,
        missile=controls.missile,
        miss=controls.laser and not controls.hit,
        hit=controls.hit,
        slower=controls.slower and not controls.faster,
        faster=controls.faster and not controls.slower,
    )


def out_of_the_fight(alive: bool, ready: bool) -> Triple:
    return Triple(roll=SURVIVED if alive else DIED, miss=ready)


def no_frame(frames_sent: int, paused: bool) -> Triple:
    """Keeps the line alive, and lets the other end count the frames that it has missed."""
    return Triple(frames_sent % SEQUENCES, NO_FRAME, frames_sent % COUNTS, miss=not paused)


def encode(triple: Triple) -> bytes:
    first = _MARK | _ENEMY * triple.enemy_died | _ASTEROID * triple.asteroid_died
    first |= _MISSILE * triple.missile | triple.sequence
    second = _HIGH * triple.miss | _LOW * triple.hit | triple.roll
    third = _HIGH * triple.slower | _LOW * triple.faster | triple.dive
    return bytes([first | _checksum(first, second, third) << _CHECKSUM_SHIFT, second, third])


def fields(data: bytes) -> Triple:
    first, second, third = data
    flags = (
        first & _ENEMY, first & _ASTEROID, first & _MISSILE,
        second & _HIGH, second & _LOW, third & _HIGH, third & _LOW,
    )  # fmt: skip
    return Triple(first % SEQUENCES, second & _FIELD, third & _FIELD, *map(bool, flags))


def is_valid(data: bytes) -> bool:
    """Two bits of checksum are few, so impossible combinations are refused too."""
    triple = fields(data)
    if encode(triple) != data or data[0] >= FIRST_ORDER:
        return False
    if (triple.miss and triple.hit) or (triple.slower and triple.faster):
        return False
    if triple.roll == NO_FRAME:
        return triple == no_frame(triple.dive, triple.paused)
    return triple.dive <= 2 * STICK_LIMIT


def _checksum(first: int, second: int, third: int) -> int:
    """The remainder by x^2 + x + 1, which changes with any one bit."""
    remainder = int.from_bytes([first & ~_CHECKSUM_BITS, second, third])
    while (excess := remainder.bit_length() - _POLYNOMIAL.bit_length()) >= 0:
        remainder ^= _POLYNOMIAL << excess
    return remainder


class TripleReader(Record):
    partial: bytes = b""
    text: bytes = b""
    rejected: int = 0

    def feed(self, data: bytes) -> list[tuple[bytes, bytes]]:
        """Each valid triple that `data` completes, after the chat that came before it."""
        found = []
        for byte in data:
            if self.partial or _starts_triple(byte):
                self.partial += bytes([byte])
            elif byte < _MARK:
                self.text = (self.text + bytes([byte]))[:MOST_TEXT]
            if len(self.partial) < SIZE:
                continue
            if is_valid(self.partial):
                found.append((self.text, self.partial))
                self.partial = b""
            else:
                self._resynchronise()
            self.text = b""
        return found

    def _resynchronise(self) -> None:
        """After a lost byte, the next triple has already begun."""
        self.rejected += 1
        self.partial = self.partial[1:]
        while self.partial and not _starts_triple(self.partial[0]):
            self.partial = self.partial[1:]


def _starts_triple(byte: int) -> bool:
    return _MARK <= byte < FIRST_ORDER
