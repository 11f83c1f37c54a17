"""A recording: a scope, and the whole waveform under a cursor."""

import numpy as np

from vconsole.blitter import Surface
from vconsole.formats.sound.song import Recording
from vconsole.hardware.clock import SECOND

from . import parts
from .parts import BOTTOM, TOP, panel

_COLUMNS = 310
_SWEEP = np.linspace(0, parts.SCOPE_SECONDS, _COLUMNS)
_WHOLE, _HEIGHT = 108, 77


class RecordingPage:
    def __init__(self, recording: Recording) -> None:
        self._recording, frames, columns = recording, recording.frames, np.arange(_COLUMNS)
        starts = columns.astype(np.int64) * len(frames) // _COLUMNS
        highs, lows = (each.reduceat(frames, starts) * 1.0 for each in (np.maximum, np.minimum))
        self._peak = max(highs.max(), -lows.min(), 1)
        """Full height, so that a quiet recording can be seen."""
        middle, scale = _WHOLE + _HEIGHT // 2, (_HEIGHT // 2 - 2) / self._peak
        top, bottom = (middle - (each * scale).round() for each in (highs, lows))
        self._lines = np.column_stack([5 + columns, top, 5 + columns, bottom])

    def draw(self, screen: Surface, time: int) -> None:
        frames, rate = self._recording.frames, self._recording.rate
        at = ((time / SECOND + _SWEEP) * rate).astype(np.int64)
        signal = frames.take(at, mode="clip") * (at < len(frames)) / self._peak
        panel(screen, 0, TOP, 320, BOTTOM - TOP)
        parts.scope(screen, 4, TOP + 3, _WHOLE - TOP - 5, signal)
        panel(screen, 4, _WHOLE, _COLUMNS + 2, _HEIGHT, sunk=True)
        cursor = min(_COLUMNS * time // self._recording.length, _COLUMNS - 1)
        screen.line_many(self._lines, parts.BLUE)
        screen.line_many(self._lines[:cursor], parts.GREEN)
        # A gap on each side, for machines where white is hardly brighter than the wave.
        screen.line_many(self._lines[max(cursor - 2, 0) : cursor + 3], parts.BLACK)
        screen.fill_rect(5 + cursor, _WHOLE + 1, 1, _HEIGHT - 2, parts.WHITE)
