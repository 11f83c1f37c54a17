"""A module as ProTracker shows it: four scopes, the instruments, and the pattern."""

from typing import NamedTuple

import numpy as np

from vconsole.blitter import Surface
from vconsole.blitter.fonts import FONT_6X6
from vconsole.formats.sound.mod import ROWS, Module
from vconsole.formats.sound.protracker import SILENCE, Channel, Span, note_of
from vconsole.hardware.clock import SECOND
from vconsole.hardware.sound import paula8364

from . import parts
from .parts import BOTTOM, LABEL, TOP, WHITE, YELLOW, Signal, panel, text

_SWEEP = np.linspace(0, parts.SCOPE_SECONDS, 76)
_LISTS, _PATTERN, _CURRENT = 74, 105, 141


class _Voice(NamedTuple):
    """At the start of a tick."""

    instrument: int = 0
    span: Span = SILENCE
    played: float = 0


class ModulePage:
    def __init__(self, song: Module) -> None:
        self._song, self._samples = song, np.frombuffer(song.samples, np.int8)
        self._voices: list[list[_Voice]] = []
        """For each tick so far."""

    def draw(self, screen: Surface, time: int) -> None:
        song, event = self._song, self._song.event_at(time)
        while len(self._voices) <= event:
            self._voices.append([self._next_voice(n) for n in range(4)])
        step, since = song.steps[song.step_of[event]], (time - song.times[event]) / SECOND
        panel(screen, 0, TOP, 320, BOTTOM - TOP)
        self._draw_pattern(screen, step.order, step.row)
        panel(screen, 4, _LISTS, 198, 30, sunk=True)
        for n, voice in enumerate(self._voices[event]):
            channel, y = song.tick(event).channels[n], _LISTS + 2 + 7 * n
            signal = self._signal(voice, channel, since)
            parts.scope(screen, 4 + 78 * n, TOP + 3, 35, signal)
            parts.meter(screen, 89 + 73 * n, _CURRENT - 2, 16, abs(signal).max(), up=True)
            text(screen, f"{n + 1}", 7, y, LABEL)
            if 0 < voice.instrument <= len(song.instruments):
                text(screen, f"{voice.instrument:02X}", 19, y, YELLOW)
                text(screen, song.instruments[voice.instrument - 1].name, 37, y, WHITE)
            text(screen, f"{channel.volume:02X}", 187, y, parts.GREEN)
        position = f"{step.order}/{len(song.patterns) - 1}"
        values = {"POSITION": position, "ROW": step.row, "SPEED": step.speed, "TEMPO": step.tempo}
        for n, (label, value) in enumerate(values.items()):
            text(screen, label, 208, _LISTS + 2 + 7 * n, LABEL)
            text(screen, f"{value}", 315, _LISTS + 2 + 7 * n, WHITE, "right")

    def _draw_pattern(self, screen: Surface, order: int, current: int) -> None:
        panel(screen, 4, _PATTERN, 312, BOTTOM - _PATTERN - 1, sunk=True)
        screen.fill_rect(5, _CURRENT, 310, 11 + 1, parts.BAR)
        for row in range(max(current - 5, 0), min(current + 5, ROWS)):
            away = row - current
            y = _CURRENT + 1 + 7 * away + (7 if away > 0 else 0)
            ink, scale = (parts.BLUE, (1, 1)) if away else (parts.BLACK, (1, 2))
            screen.text(f"{row:02}", 8, y, LABEL if away else ink, FONT_6X6, scale=scale)
            for n, (period, number, effect, value) in enumerate(
                self._song.patterns[order, row].tolist()
            ):
                note = parts.note_name(note_of(period) + 12 if period else -1)
                words = f"{note} {number:02X} {effect:X}{value:02X}"
                cell = WHITE if away and period else ink
                screen.text(words, 27 + 73 * n, y, cell, FONT_6X6, scale=scale)

    def _next_voice(self, n: int) -> _Voice:
        song, event = self._song, len(self._voices)
        instrument, span, played = self._voices[-1][n] if event else _Voice()
        if event:
            before = song.tick(event - 1).channels[n]
            played += _rate(before) * int(song.times[event] - song.times[event - 1]) / SECOND
            if played >= span[1]:
                span, played = before.loop, (played - span[1]) % before.loop[1]
        if starts := song.tick(event).channels[n].starts:
            span, played = starts, 0
        step = song.steps[song.step_of[event]]
        return _Voice(int(song.patterns[step.order, step.row, n, 1]) or instrument, span, played)

    def _signal(self, voice: _Voice, channel: Channel, since: float) -> Signal:
        (start, length), (loop, loop_length) = voice.span, channel.loop
        played = (voice.played + (since + _SWEEP) * _rate(channel)).astype(np.int64)
        at = np.where(played < length, start + played, loop + (played - length) % loop_length)
        return np.asarray(self._samples.take(at, mode="clip") * (channel.volume / 64 / 128))


def _rate(channel: Channel) -> float:
    return paula8364.MODEL.hz / (channel.period or 65536)
