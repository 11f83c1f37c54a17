"""An AdLib log: a scope and the registers for each of nine channels, and the five drums."""

from collections.abc import Sequence
from math import exp

import numpy as np
from numpy.typing import NDArray

from vconsole.blitter import Surface
from vconsole.formats.sound.adlib_logs import AdlibLog
from vconsole.hardware.clock import SECOND
from vconsole.hardware.sound import ym3812 as opl

from . import parts
from .parts import BOTTOM, LABEL, TOP, WHITE, Signal, panel, text

_SWEEP = np.linspace(0, parts.SCOPE_SECONDS * 0.75, 102)
_RATE = opl.MODEL.hz / opl.CLOCKS_A_SAMPLE
_OFFSETS = [modulator + carrier for modulator in opl.MODULATORS for carrier in (0, 3)]
_OF_OPERATOR = (opl.CHARACTER, opl.LEVEL, opl.ATTACK_DECAY, opl.SUSTAIN_RELEASE, opl.WAVE)
_OF_CHANNEL = (opl.F_NUMBER, opl.KEY_BLOCK, opl.CONNECTION)
_MULTIPLES = (0.5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 12, 12, 15, 15)
_DRUM_MODE, _DRUM_BITS = 0x20, (0x10, 0x10, 0x01, 0x08, 0x04, 0x02)
"""For the last six operators."""
_DRUMS = {"BASS": 13, "SNARE": 15, "TOM": 16, "CYMBAL": 17, "HI-HAT": 14}
_NOISY = [14, 15, 17]
_SILENT = 511
"""In steps of 3/16 dB."""
_SINE = np.sin(np.arange(256) * np.pi / 128)
_WAVES = np.array([_SINE, _SINE.clip(0), abs(_SINE), abs(_SINE) * (np.arange(256) & 64 == 0)])
_TABLE = 96
_GROUP_INKS = (parts.GREEN, LABEL, parts.BLUE)


class AdlibPage:
    def __init__(self, song: AdlibLog) -> None:
        self._song, self._order = song, song.registers.argsort(kind="stable")
        self._writes = song.registers[self._order].astype(np.int64) << 32 | self._order
        """Sorted by register and then by event, so that one search finds every register's value."""
        keys = [self._edges(opl.KEY_BLOCK + n // 2, opl.KEY_ON) for n in range(18)]
        drums = [self._edges(opl.RHYTHM, _DRUM_MODE | bit) for bit in _DRUM_BITS]
        self._keys = {False: keys, True: keys[:12] + drums}

    def draw(self, screen: Surface, time: int) -> None:
        values = self._registers(time)
        drums = bool(values[opl.RHYTHM] & _DRUM_MODE)
        gains = [_gain(values, n, edges, time) for n, edges in enumerate(self._keys[drums])]
        signals = _signals(values, np.array(gains), drums, time)
        panel(screen, 0, TOP, 320, BOTTOM - TOP)
        panel(screen, 4, _TABLE, 312, 77, sunk=True)
        screen.fill_rect(5, _TABLE + 1, 310, 9, parts.BAR)
        _draw_row(screen, "  KEY", _OF_CHANNEL, _OF_OPERATOR, _OF_OPERATOR, y=_TABLE + 3)
        text(screen, "VOL", 292, _TABLE + 3, parts.BLACK)
        for n, signal in enumerate(signals):
            # The root of the level, since nine channels must each be quiet.
            peak, y = max(abs(signal).max(), 1e-9), _TABLE + 12 + 7 * n
            parts.scope(screen, 4 + 104 * (n % 3), TOP + 3 + 19 * (n // 3), 19, signal / peak**0.6)
            parts.meter(screen, 288, y, 13, peak**0.4)
            keyed = bool(values[opl.KEY_BLOCK + n] & opl.KEY_ON)
            note = "DRM" if drums and n > 5 else parts.note_at(_hz(values, n) * keyed)
            own = [values[group + n] for group in _OF_CHANNEL]
            pair = ([values[group + _OFFSETS[2 * n + k]] for group in _OF_OPERATOR] for k in (0, 1))
            _draw_row(screen, f"{n + 1} {note}", own, *pair, y=y, keyed=keyed)
        text(screen, "Drums" if drums else "No drums", 6, BOTTOM - 10, LABEL)
        for place, (name, n) in enumerate(_DRUMS.items()):
            edges = self._keys[True][n].searchsorted([time - SECOND // 10, time], "right")
            hits_before, hits = ((edges + 1) // 2).tolist()
            parts.lamp(screen, name, 62 + 51 * place, BOTTOM - 12, 49, hits > hits_before)

    def _edges(self, register: int, bits: int) -> NDArray[np.int64]:
        """The times at which a key went down and up, in turn."""
        first, end = self._writes.searchsorted([register << 32, register + 1 << 32])
        events = self._order[first:end]
        down = self._song.values[events] & bits == bits
        return np.asarray(self._song.times[events[np.diff(down, prepend=False)]])

    def _registers(self, time: int) -> list[int]:
        registers = np.arange(256, dtype=np.int64)
        last = self._writes.searchsorted((registers << 32) + self._song.event_at(time), "right") - 1
        written = (last >= 0) & (self._writes[last] >> 32 == registers)
        unwritten = 0x20 * (registers == 1)  # the player turns the waves on
        values: list[int] = np.where(
            written, self._song.values[self._order[last]], unwritten
        ).tolist()
        return values


def _draw_row(
    screen: Surface, name: str, *groups: Sequence[int], y: int, keyed: bool | None = None
) -> None:
    """The heading has no key."""
    inks = [parts.BLACK] * 4 if keyed is None else [WHITE if keyed else LABEL, *_GROUP_INKS]
    columns = [name, *(bytes(group).hex(" ").upper() for group in groups)]
    for x, words, ink in zip((8, 46, 104, 198), columns, inks, strict=True):
        text(screen, words, x, y, ink)


def _hz(values: list[int], channel: int) -> float:
    high = values[opl.KEY_BLOCK + channel]
    return ((values[opl.F_NUMBER + channel] | (high & 3) << 8) << (high >> 2 & 7)) * _RATE / 2**20


def _gain(values: list[int], operator: int, edges: NDArray[np.int64], time: int) -> float:
    """As if the operator had had its present settings since its key went down."""
    if not (count := int(edges.searchsorted(time, "right"))):
        return 0
    character, level, first, second, _ = (values[at + _OFFSETS[operator]] for at in _OF_OPERATOR)
    scaling = (values[opl.KEY_BLOCK + operator // 2] >> 1 & 15) >> (0 if character & 0x10 else 2)
    attack, decay, release = (
        _RATE * 2 ** (min(4 * rate + scaling, 60) / 4 - 13) if rate else 1e-9
        for rate in (first >> 4, first & 15, second & 15)
    )
    down, up = (int(edges[count - 1]), time) if count % 2 else edges[count - 2 : count].tolist()
    held, sustain = (up - down) / SECOND, 16 * (second >> 4)
    if (decaying := held - 36 / attack) < 0:
        steps = _SILENT * exp(-attack * held / 8)
    else:
        fading = 0 if character & 0x20 else max(decaying - sustain / decay, 0)
        steps = min(decay * decaying, sustain) + release * fading
    steps += release * (time - up) / SECOND + 4 * (level & 63)
    return 2 ** (-steps / 32) if steps < _SILENT else 0


def _signals(values: list[int], gains: Signal, drums: bool, time: int) -> Signal:
    """Without key scaling of levels, tremolo or vibrato."""
    hz = [
        _hz(values, n // 2) * _MULTIPLES[values[opl.CHARACTER + at] & 15]
        for n, at in enumerate(_OFFSETS)
    ]
    waves = np.array([[values[opl.WAVE + at] & 3 * (values[1] >> 5 & 1)] for at in _OFFSETS])
    connections = np.array(values[opl.CONNECTION :][:9])[:, None]
    phases, added = np.outer(hz, _SWEEP), connections & 1

    def operators(which: slice, bend: Signal | float) -> Signal:
        steps = ((phases[which] + bend) * 256).astype(np.int64) & 255
        return np.asarray(_WAVES[waves[which], steps] * gains[which, None])

    modulators, carriers = slice(0, 18, 2), slice(1, 18, 2)
    feedback = (2 ** (connections >> 1 & 7) & ~1) / 64
    # One round stands for the chip's endless feedback.
    first = operators(modulators, feedback * operators(modulators, 0))
    signals = operators(carriers, 4 * first * (1 - added)) + first * added
    if drums:
        alone = operators(slice(18), 0)
        alone[_NOISY] = np.outer(gains[_NOISY], parts.noise((time / SECOND + _SWEEP) * _RATE / 8))
        signals[7:] = alone[14::2] + alone[15::2]
    return np.asarray(signals)
