"""Four-channel Amiga modules: their samples and patterns, and the order of their rows."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import ConsoleError
from ..truncation import require_bytes
from .protracker import Cell, Instrument, Tick, Tracker
from .song import Song, check_length

SIGNATURES = (b"M.K.", b"M!K!", b"M&K!", b"N.T.", b"FLT4", b"4CHN")
ROWS = 64
_INSTRUMENT = struct.Struct(">22sHBBHH")
_MOST_ROWS = 100_000
_TICK_AT_TEMPO_1 = 2_500_000_000


class Step(NamedTuple):
    """A row, or one of its repeats in a pattern delay."""

    order: int
    row: int
    fresh: bool
    speed: int
    tempo: int


@dataclass(eq=False)
class Module(Song):
    """An event is a tick."""

    home = "aga"
    samples: bytes
    """End to end, after a silent word."""
    instruments: list[Instrument]
    patterns: NDArray[np.uint16]
    """For each order, row and channel: the period, instrument, effect and its parameter."""
    steps: list[Step]
    step_of: NDArray[np.intp]
    """For each tick."""
    _ticks: list[Tick] = field(default_factory=list)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._coming = self._played()

    def place_at(self, time: int) -> tuple[int, int]:
        return self.steps[int(self.step_of[self.event_at(time)])][:2]

    def tick(self, event: int) -> Tick:
        """They are worked out as they are first needed."""
        self._ticks += islice(self._coming, max(event + 1 - len(self._ticks), 0))
        return self._ticks[event]

    def _played(self) -> Iterator[Tick]:
        periods = self.patterns[..., 0]
        tracker = Tracker(self.instruments, periods[periods > 0].tolist())
        for step in self.steps:
            if step.fresh:
                tracker.read([Cell(*cell) for cell in self.patterns[step.order, step.row].tolist()])
            for number in range(step.speed):
                yield tracker.tick(number, step.fresh and not number)


def read_mod(data: bytes) -> Module:
    """Without a signature, it is a Soundtracker's, with 15 instruments."""
    signed = data[1080:1084] in SIGNATURES
    count = 31 if signed else 15
    require_bytes(data, (start := 150 + 30 * count + 4 * signed) + 1024, "a module")
    headers = [*_INSTRUMENT.iter_unpack(data[20 : 20 + 30 * count])]
    length, restart, *orders = data[20 + 30 * count :][:130]
    plausible = signed or (max(orders) < 64 and all(each[3] <= 64 for each in headers))
    if not (1 <= length <= 128 and max(orders[:length]) < 128 and plausible):
        raise ConsoleError("truncated, or not a ProTracker module")
    sample_bytes = sum(2 * each[1] for each in headers)
    # Patterns that are named past the song's end are stored too, unless those names are rubbish.
    stored = max(each for each in orders if each < 128) + 1
    if start + 1024 * stored + sample_bytes > len(data):
        stored = max(orders[:length]) + 1
    end = start + 1024 * stored
    # A last word is often cut.
    require_bytes(data, end + sample_bytes - min(sample_bytes, 8), "the module")
    words = np.frombuffer(data, ">u2", 512 * stored, start).reshape(-1, ROWS, 4, 2)[orders[:length]]
    high, low = words[..., 0], words[..., 1]
    patterns = np.stack([high & 0xFFF, high >> 8 & 0x10 | low >> 12, low >> 8 & 15, low & 255], -1)
    steps, loop = _flow(patterns[..., 2:].tolist(), restart if signed and restart < length else 0)
    step_of = np.repeat(np.arange(len(steps)), [step.speed for step in steps])
    tempos = np.array([step.tempo for step in steps])[step_of]
    times = np.concatenate([[0], np.cumsum(_TICK_AT_TEMPO_1 / tempos)]).round().astype(np.int64)
    samples = bytes(2) + data[end : end + sample_bytes].ljust(sample_bytes, b"\0")
    title, loop = data[:20].partition(b"\0")[0].decode("latin-1"), int(step_of.searchsorted(loop))
    instruments = [*_instruments(headers, signed)]
    return Module("MOD", title, times, loop, samples, instruments, patterns, steps, step_of)


def _instruments(
    headers: list[tuple[bytes, int, int, int, int, int]], signed: bool
) -> Iterator[Instrument]:
    start = 2
    for name, words, finetune, volume, loop_start, loop_words in headers:
        # A Soundtracker counts the loop's start in bytes.
        loop_start //= 1 if signed and loop_start + loop_words <= words + 1 else 2
        loop_words = min(loop_words, words - loop_start)
        loop = (start + 2 * loop_start, 2 * loop_words) if loop_words > 1 else (0, 2)
        length = 2 * (loop_start + loop_words if loop_start and loop_words > 1 else words)
        text = "".join(filter(str.isprintable, name.partition(b"\0")[0].decode("latin-1")))
        yield Instrument(text, start, length, loop, (finetune + 8) % 16 - 8, min(volume, 64))
        start += 2 * words


@dataclass
class _Flow:
    """ProTracker's own variables, since tunes lean on how its jumps, loops and delays combine."""

    order: int = 0
    row: int = 0
    speed: int = 6
    tempo: int = 125
    delay: int = 0
    new_delay: int = 0
    break_row: int = 0
    jumps: bool = False
    loops: bool = False
    loop_rows: list[int] = field(default_factory=lambda: [0] * 4)
    loop_counts: list[int] = field(default_factory=lambda: [0] * 4)

    def apply(self, channel: int, effect: int, value: int) -> None:
        high, low = divmod(value, 16)
        if (effect, high) == (0xE, 6):
            self._loop(channel, low)
        elif self.delay:
            return
        elif effect == 0xB:
            self.order, self.break_row, self.jumps = (value & 127) - 1, 0, True
        elif effect == 0xD:
            self.break_row, self.jumps = 10 * high + low if 10 * high + low < ROWS else 0, True
        elif (effect, high) == (0xE, 0xE):
            self.new_delay = low + 1
        elif effect == 0xF:
            self.speed, self.tempo = (value, self.tempo) if value < 32 else (self.speed, value)

    def advance(self) -> None:
        self.delay, self.new_delay = max((self.new_delay or self.delay) - 1, 0), 0
        self.row += not self.delay
        if self.loops:
            self.row, self.break_row, self.loops = self.break_row, 0, False
        if self.row >= ROWS or self.jumps:
            self.order, self.row, self.break_row, self.jumps = (
                self.order + 1,
                self.break_row,
                0,
                False,
            )

    def _loop(self, channel: int, times: int) -> None:
        if not times:
            self.loop_rows[channel] = self.row
            return
        counts = self.loop_counts
        counts[channel] = counts[channel] - 1 if counts[channel] else times
        if counts[channel]:
            self.break_row, self.loops = self.loop_rows[channel], True


def _flow(effects: list[list[list[list[int]]]], restart: int) -> tuple[list[Step], int]:
    """One pass, until the song ends or comes to where it has been; and the step to go back to."""
    flow, steps, seen = _Flow(), list[Step](), dict[tuple[int, ...], int]()
    order = row = 0
    while flow.order < len(effects):
        if fresh := not flow.delay:
            order, row = flow.order, flow.row
            if (first := seen.setdefault((order, row, *flow.loop_counts), len(steps))) < len(steps):
                return steps, first
        for channel, (effect, value) in enumerate(effects[order][row]):
            if effect > 0xA:
                flow.apply(channel, effect, value)
        steps.append(Step(order, row, fresh, flow.speed or 1, flow.tempo))
        if not flow.speed:
            break
        if len(steps) > _MOST_ROWS:
            check_length(float("inf"))
        flow.advance()
    return steps, next((n for n, step in enumerate(steps) if step.order == restart), 0)
