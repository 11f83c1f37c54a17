"""A YM file: three scopes, the 14 registers, and what each voice is doing."""

import numpy as np

from vconsole.blitter import Surface
from vconsole.blitter.fonts import FONT_8X16
from vconsole.formats.sound.ym import YmSong
from vconsole.hardware.clock import SECOND
from vconsole.hardware.sound import ym2149 as ym

from . import parts
from .parts import BOTTOM, LABEL, TOP, WHITE, YELLOW, Signal, panel, text

_SWEEP = np.linspace(0, parts.SCOPE_SECONDS, 102)
_NAMES = (
    *(f"Tone {voice} {half}" for voice in "ABC" for half in ("lo", "hi")),
    *("Noise", "Mixer", "Volume A", "Volume B", "Volume C", "Period lo", "Period hi", "Shape"),
)
_LONGEST_DRUM = 100
"""Frames."""
_TABLES = 83


class YmPage:
    def __init__(self, song: YmSong) -> None:
        self._song = song
        self._shaped = np.append(0, np.flatnonzero(song.frames[:, ym.SHAPE] != 255))
        """The frames that start the envelope."""

    def draw(self, screen: Surface, time: int) -> None:
        song, event = self._song, self._song.event_at(time)
        frame, before = song.frames[event].tolist(), song.frames[max(event - 1, 0)].tolist()
        changed = [now != then for now, then in zip(frame, before, strict=True)]
        shaped = self._shaped[self._shaped.searchsorted(event, "right") - 1]
        frame[ym.SHAPE] = int(song.frames[shaped, ym.SHAPE]) % 255
        changed[ym.SHAPE] = shaped == event
        effects = self._effects(event, time)
        seconds, shape = (time - song.times[shaped]) / SECOND + _SWEEP, frame[ym.SHAPE]
        for effect, _ in effects.values():
            if effect.kind == "buzzer":
                seconds, shape = _SWEEP % (1 / effect.hz), effect.value
        ramps = song.clock / 256 / (frame[ym.ENVELOPE] | frame[ym.ENVELOPE + 1] << 8 or 1)
        envelope = _envelope(shape, seconds * ramps)
        buzz = ramps / (2 if shape & 2 else 1) * (shape & 9 == 8)  # a bass's pitch, if it repeats

        panel(screen, 0, TOP, 320, BOTTOM - TOP)
        _draw_registers(screen, frame, changed)
        for voice in range(3):
            self._draw_voice(screen, voice, frame, time, envelope, buzz, effects.get(voice))
        used = any(volume & ym.USE_ENVELOPE for volume in frame[ym.VOLUME :][:3])
        text(
            screen,
            "Envelope\n\n" + (f"{ramps:.1f} Hz" if used else "not in use"),
            166,
            _TABLES + 82,
            LABEL,
        )
        outline = 2 * _envelope(shape, np.arange(76) / 19) - 1
        parts.scope(screen, 238, _TABLES + 78, 24, outline * used, parts.GREEN)

    def _effects(self, event: int, time: int) -> dict[int, tuple[ym.TimerEffect, float]]:
        """For each voice, with the seconds since it began. A drum outlasts its frame."""
        song, effects = self._song, {}
        first = max(event - _LONGEST_DRUM * bool(song.drums), 0)
        for earlier, frame in enumerate(song.frames[first : event + 1].tolist(), first):
            for effect in song.effects(frame):
                since = (time - int(song.times[earlier])) / SECOND
                if since * effect.hz < len(effect.drum):
                    effects[effect.voice] = effect, since
                elif earlier == event and effect.kind != "drum":
                    effects.setdefault(effect.voice, (effect, since))
        return effects

    def _draw_voice(
        self,
        screen: Surface,
        voice: int,
        frame: list[int],
        time: int,
        envelope: Signal,
        buzz: float,
        running: tuple[ym.TimerEffect, float] | None,
    ) -> None:
        clock, volume, seconds = self._song.clock / 16, frame[ym.VOLUME + voice], time / SECOND
        hz = clock / ((frame[2 * voice] | frame[2 * voice + 1] << 8) & 0xFFF or 1)
        tone, noisy = (not frame[ym.MIXER] >> voice & bit for bit in (1, 8))
        enveloped = bool(volume & ym.USE_ENVELOPE)
        # Volumes are drawn as they are numbered: in decibels, most would be too small to see.
        level = envelope if enveloped else np.full(len(_SWEEP), (volume & 15) / 15)
        pitched = tone and hz < 20_000
        high = (_SWEEP * hz % 1 < 0.5) | (not pitched)
        if noisy:
            high &= parts.noise((seconds + _SWEEP) * clock / (frame[ym.NOISE] & 31 or 1)) > 0
        effect, since = running or (None, 0)
        if effect and effect.kind == "sid":  # its drift against the tone is what is heard
            high &= (_SWEEP * effect.hz / 2 + seconds * (effect.hz / 2 - hz)) % 1 < 0.5
        signal = level * high
        if effect and effect.drum:
            at = ((since + _SWEEP) * effect.hz).astype(np.int64)
            signal = np.frombuffer(effect.drum, np.uint8).take(at, mode="clip") / 255
        parts.scope(screen, 4 + 104 * voice, TOP + 3, 43, 2 * signal - signal.max() - signal.min())

        y = _TABLES + 26 * voice
        panel(screen, 162, y, 154, 25, sunk=True)
        screen.text("ABC"[voice], 166, y + 5, LABEL, FONT_8X16)
        note = parts.note_at(hz * level.any() if pitched else buzz * enveloped)
        screen.text(note, 180, y + 5, WHITE, FONT_8X16)
        parts.meter(screen, 210, y + 4, 30, signal.max())
        parts.lamp(screen, effect.kind.upper() if effect else "", 273, y + 2, 41, bool(effect))
        parts.lamp(screen, "TONE", 210, y + 13, 30, tone)
        parts.lamp(screen, "NOISE", 242, y + 13, 37, noisy)
        parts.lamp(screen, "ENV", 281, y + 13, 33, enveloped)


def _draw_registers(screen: Surface, frame: list[int], changed: list[bool]) -> None:
    panel(screen, 4, _TABLES, 156, 102, sunk=True)
    for register, name in enumerate(_NAMES):
        y, value = _TABLES + 3 + 7 * register, frame[register]
        text(screen, f"{register:2}", 7, y, LABEL)
        text(screen, name, 25, y, parts.BLUE)
        text(screen, f"{value:02X}", 88, y, YELLOW if changed[register] else LABEL)
        for bit in range(8):
            ink = parts.GREEN if value << bit & 128 else parts.GRID
            screen.fill_rect(107 + 6 * bit + bit // 4, y, 5, 5, ink)


def _envelope(shape: int, ramps: Signal) -> Signal:
    """From 0 to 1, after that many ramps."""
    repeats, rises, alternates, holds = (bool(shape & bit) for bit in (8, 4, 2, 1))
    rising = (alternates & (ramps % 2 >= 1)) != rises
    level = np.where(rising, ramps % 1, 1 - ramps % 1)
    if repeats and not holds:
        return level
    return np.where(ramps < 1, level, repeats and rises != alternates)
