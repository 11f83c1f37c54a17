"""Turns tones into register writes, for the YM2149, Paula and the PC speaker."""

import math
from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any

from vconsole.hardware.sound import Paula8364, pc_speaker, ym2149
from vconsole.hardware.sound import paula8364 as paula

from . import samples
from .notes import DRUM_STEPS, NOISE, TONES, Tone

_QUIETEST_BEEP = 3


class Driver(ABC):
    channels: int

    def __init__(self, chip: Any) -> None:
        self.chip = chip
        self._tones: dict[int, Tone | None] = {}

    def play(self, tones: dict[int, Tone | None]) -> None:
        """By channel. It leaves the other channels alone."""
        if tones != (before := self._tones):
            for channel, tone in tones.items():
                if channel not in before or tone != before[channel]:
                    self._write(channel, tone, before.get(channel))
            self._tones = tones

    def silence(self) -> None:
        self.play(dict.fromkeys(range(self.channels)))

    @abstractmethod
    def _write(self, channel: int, tone: Tone | None, before: Tone | None) -> None: ...

    def _set(self, register: int, value: int) -> None:
        if self.chip.read(register) != value:
            self.chip.write(register, value)


class YmDriver(Driver):
    """Every wave is a square here, and drums are made of falling tones and noise."""

    channels = 3

    def _write(self, channel: int, tone: Tone | None, before: Tone | None) -> None:
        period, noise, volume = _ym_registers(tone, self.chip.hz) if tone else (0, 0, 0)
        if period:
            self._set(ym2149.TONE + 2 * channel, period & 255)
            self._set(ym2149.TONE + 2 * channel + 1, period >> 8)
        if noise:
            self._set(ym2149.NOISE, noise)
        others, off = (
            self.chip.read(ym2149.MIXER) & 0x3F & ~(9 << channel),
            (not period) + 8 * (not noise),
        )
        self._set(ym2149.VOLUME + channel, volume)
        self._set(ym2149.MIXER, others | off << channel)


class PaulaDriver(Driver):
    channels = 4

    def __init__(self, chip: Paula8364) -> None:
        super().__init__(chip)
        chip.store(0, samples.bank().memory)

    def _write(self, channel: int, tone: Tone | None, before: Tone | None) -> None:
        chip, base = self.chip, paula.CHANNEL_STRIDE * channel
        # To stop or restart in the middle of a wave would click.
        if tone is None:
            chip.write(paula.AUD0VOL + base, 0)
            return
        restart = not (before and tone.wave == before.wave and tone.age >= before.age)
        if restart:
            chip.write(paula.DMACON, 1 << channel)
            chip.write(paula.AUD0LCH + base, 0)
        for word, value in enumerate(_paula_registers(tone, chip.hz), 1):
            self._set(paula.AUD0LCH + base + 2 * word, value)
        if restart:
            chip.write(paula.DMACON, paula.SET | paula.DMAEN | 1 << channel)


class SpeakerDriver(Driver):
    """It has no volume."""

    channels = 1

    def _write(self, channel: int, tone: Tone | None, before: Tone | None) -> None:
        chip, hz = self.chip, _beep_hz(tone) if tone else 0
        if hz:
            if not before:
                chip.write(pc_speaker.CONTROL, pc_speaker.SQUARE_WAVE)
            count = min(round(chip.hz / hz), 0xFFFF)
            chip.write(pc_speaker.COUNTER_2, count & 255)
            chip.write(pc_speaker.COUNTER_2, count >> 8)
        chip.write(pc_speaker.PORT_B, pc_speaker.GATE | pc_speaker.CONNECT if hz else 0)


def drum(tone: Tone) -> tuple[float, float, float]:
    """For a chip with no samples: the pitch of the tone and of the noise, and the volume."""
    gone = tone.age / DRUM_STEPS[tone.wave]
    if tone.wave == "kick":
        return 48 + 190 * 0.8**tone.age, 0, tone.volume + 1 - 7 * gone**2
    if tone.wave == "snare":
        return 230 - 14 * tone.age if tone.age < 6 else 0, 600, tone.volume - 9 * gone
    return 0, 4000, tone.volume - 3 - 8 * gone


@lru_cache(maxsize=1024)
def _ym_registers(tone: Tone, clock: int) -> tuple[int, int, int]:
    """The periods of tone and noise, each 0 if it is off, and the volume."""
    if tone.wave in DRUM_STEPS:
        hz, noise_hz, volume = drum(tone)
    else:
        hz, noise_hz = (0, tone.hz) if tone.wave == NOISE else (tone.hz, 0)
        volume = tone.volume
    period = min(round(clock / 16 / hz), 0xFFF) if hz else 0
    noise = min(max(round((4200 / noise_hz) ** 0.8), 1), 31) if noise_hz else 0
    return period, noise, min(max(round(volume), 0), 15)


@lru_cache(maxsize=1024)
def _paula_registers(tone: Tone, clock: int) -> tuple[int, int, int, int]:
    address, length, rate = samples.sample_for(tone)
    period = min(max(round(clock / rate), 124), 0xFFFF)
    return address, length // 2, period, round(64 * 2 ** ((tone.volume - 15) / 2))


def _beep_hz(tone: Tone) -> float:
    if tone.wave in TONES:
        return tone.hz
    hz, noise_hz, volume = (0, tone.hz, tone.volume) if tone.wave == NOISE else drum(tone)
    return 0 if volume < _QUIETEST_BEEP else hz or jumping(noise_hz, tone.age)


def jumping(hz: float, age: int) -> float:
    """Noise, as a pitch that jumps about."""
    return max(hz, 120) * math.pow(3, (age * age * 2_654_435_761 >> 13 & 255) / 128 - 1)
