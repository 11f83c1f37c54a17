"""What ProTracker's effects do to each channel, tick by tick. `mod` has those that jump."""

from collections.abc import Sequence
from math import log2, pi, sin
from typing import NamedTuple

_PERIODS = (
    *(856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453),
    *(428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240, 226),
    *(214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113),
)
_SINE = [int(255 * sin(pi * step / 32)) for step in range(32)]
_INVERT_SPEEDS = (0, 5, 6, 7, 8, 10, 11, 13, 16, 19, 22, 26, 32, 43, 64, 128)
SILENCE = (0, 2)

Span = tuple[int, int]
"""An address among the samples, and a length in bytes."""


class Instrument(NamedTuple):
    name: str
    start: int
    length: int
    loop: Span
    finetune: int
    volume: int


class Cell(NamedTuple):
    period: int = 0
    instrument: int = 0
    effect: int = 0
    value: int = 0


class Channel(NamedTuple):
    """What Paula is given."""

    starts: Span | None
    loop: Span
    period: int
    volume: int


class Tick(NamedTuple):
    channels: tuple[Channel, ...]
    filtered: bool
    inverted: tuple[int, ...]
    """The bytes of the samples that EFx turns over."""


def note_of(period: float, finetune: int = 0) -> int:
    """In semitones from C-1."""
    return round(12 * log2(_PERIODS[0] / max(period, 1)) - finetune / 8)


def period_of(note: int, finetune: int) -> int:
    if not finetune and 0 <= note < len(_PERIODS):
        return _PERIODS[note]
    return max(round(_PERIODS[0] / 2 ** ((note + finetune / 8) / 12)), 1)


class Tracker:
    def __init__(self, instruments: Sequence[Instrument], periods: Sequence[int]) -> None:
        """A module that a PC wrote may have notes beyond the Amiga's three octaves."""
        narrow = min(periods, default=113) >= 108 and max(periods, default=0) <= 907
        self._voices = [_Voice(instruments, narrow) for _ in range(4)]
        self._filtered = False

    def read(self, cells: Sequence[Cell]) -> None:
        for voice, cell in zip(self._voices, cells, strict=True):
            voice.cell = cell
            if cell.effect == 0xE and cell.value < 16:
                self._filtered = not cell.value & 1

    def tick(self, number: int, fresh: bool) -> Tick:
        channels = tuple(voice.tick(number, fresh) for voice in self._voices)
        inverted = tuple(
            at for voice in self._voices if voice.inverting for at in voice.invert(fresh)
        )
        return Tick(channels, self._filtered, inverted)


class _Wobble:
    """A vibrato or a tremolo."""

    speed = depth = place = wave = 0

    def restart(self) -> None:
        self.place *= bool(self.wave & 4)

    def next(self, value: int, divisor: int) -> int:
        self.speed, self.depth = value >> 4 or self.speed, value & 15 or self.depth
        step, falling = self.place & 31, self.place >= 32
        height = (_SINE[step], 255 - 8 * step if falling else 8 * step, 255, 255)[self.wave & 3]
        self.place = (self.place + self.speed) % 64
        return height * self.depth // divisor * (-1 if falling else 1)


class _Voice:
    cell, loop, span = Cell(), SILENCE, SILENCE
    period = volume = finetune = target = slide_speed = offset = 0
    inverting = invert_count = invert_place = 0
    glissando = False

    def __init__(self, instruments: Sequence[Instrument], narrow: bool) -> None:
        self._instruments, self._narrow = instruments, narrow
        self._vibrato, self._tremolo = _Wobble(), _Wobble()
        self._last = Channel(None, SILENCE, 0, 0)

    def tick(self, number: int, fresh: bool) -> Channel:
        _, _, effect, value = self.cell
        self._starts: Span | None = None
        self._bend = self._swell = 0
        if fresh:
            self._begin_row()
        elif effect != 0xE and (effect or value):
            self._continue(effect, value, number)
        if effect == 0xE:
            self._extended(value >> 4, value & 15, number, fresh)
        period = self.period and max(self.period + self._bend, 1)
        # A delayed note leaves the one before it as it was.
        if effect == 0xE and value >> 4 == 0xD and self.cell.period and number < value & 15:
            period = self._last.period
        channel = Channel(
            self._starts, self.loop, period, min(max(self.volume + self._swell, 0), 64)
        )
        self._last = self._last if channel == self._last else channel
        return self._last

    def invert(self, fresh: bool) -> list[int]:
        due = not fresh or (self.cell.effect, self.cell.value >> 4) == (0xE, 0xF)
        self.invert_count += _INVERT_SPEEDS[self.inverting] * due
        if self.invert_count < 128 or self.loop == SILENCE:
            return []
        self.invert_count, self.invert_place = 0, (self.invert_place + 1) % self.loop[1]
        return [self.loop[0] + self.invert_place]

    def _begin_row(self) -> None:
        period, number, effect, value = self.cell
        if 0 < number <= len(self._instruments):
            _, start, length, self.loop, self.finetune, self.volume = self._instruments[number - 1]
            self.span, self.invert_place = (start, length) if length else SILENCE, 0
        if effect == 0xE and value >> 4 == 5:
            self.finetune = (value + 8) % 16 - 8
        if effect == 9:
            self._skip(value)
        if period and effect in (3, 5):
            self.target = period_of(note_of(period), self.finetune)
        elif period:
            self.period = period_of(note_of(period), self.finetune)
            if not (effect == 0xE and value >> 4 == 0xD):
                self._vibrato.restart()
                self._tremolo.restart()
                self._starts = self.span
            if effect == 9:  # ProTracker does it again, for a later note with no instrument
                self._skip(value)
        if effect == 0xC:
            self.volume = min(value, 64)

    def _skip(self, value: int) -> None:
        self.offset, (start, length) = 256 * value or self.offset, self.span
        self.span = (start + self.offset, length - self.offset) if self.offset < length else SILENCE

    def _continue(self, effect: int, value: int, number: int) -> None:
        if effect == 0 and (semitones := (0, value >> 4, value & 15)[number % 3]):
            note = note_of(self.period, self.finetune) + semitones
            self._bend = period_of(note, self.finetune) - self.period
        elif effect in (1, 2):
            self._slide(value if effect == 2 else -value)
        elif effect in (3, 5):
            self._approach(value if effect == 3 else 0)
        elif effect in (4, 6):
            self._bend = self._vibrato.next(value if effect == 4 else 0, 128)
        elif effect == 7:
            self._swell = self._tremolo.next(value, 64)
        if effect in (5, 6, 0xA):
            self._fade(value >> 4 or -(value & 15))

    def _extended(self, command: int, value: int, number: int, fresh: bool) -> None:
        if command == 9 and value and not number % value and (number or not self.cell.period):
            self._starts = self.span
        elif command == 0xC and number == value:
            self.volume = 0
        elif command == 0xD and number == value and self.cell.period:
            self._starts = self.span
        elif number == 0:
            self._on_first_tick(command, value)

    def _on_first_tick(self, command: int, value: int) -> None:
        if command in (1, 2):
            self._slide(value if command == 2 else -value)
        elif command in (0xA, 0xB):
            self._fade(value if command == 0xA else -value)
        elif command == 3:
            self.glissando = bool(value)
        elif command in (4, 7):
            (self._vibrato if command == 4 else self._tremolo).wave = value
        elif command == 0xF:
            self.inverting = value

    def _slide(self, change: int) -> None:
        lowest, highest = (113, 856) if self._narrow else (28, 3424)
        moved = self.period + change
        self.period = self.period and (max(moved, lowest) if change < 0 else min(moved, highest))

    def _approach(self, speed: int) -> None:
        self.slide_speed = speed or self.slide_speed
        if not (self.target and self.period):
            return
        self.period += min(max(self.target - self.period, -self.slide_speed), self.slide_speed)
        self.target *= self.period != self.target
        if self.glissando:
            self._bend = period_of(note_of(self.period, self.finetune), self.finetune) - self.period

    def _fade(self, change: int) -> None:
        self.volume = min(max(self.volume + change, 0), 64)
