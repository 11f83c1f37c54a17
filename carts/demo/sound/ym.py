"""The YM2149: a square lead, a bass made of the envelope, and chords that make way for drums."""

from functools import cache

import numpy as np

from vbios import SoundChip

from . import score
from .player import Voice, square
from .score import HAT, KICK, SNARE, Moment, Wave, hertz

TONE, NOISE, MIXER, VOLUME, ENVELOPE, SHAPE = 0, 6, 7, 8, 11, 13
USE_ENVELOPE, FALLING_SAW = 0x10, 8
_LOUDNESS = np.array([0, *2 ** (np.arange(-14, 1) / 2)])
"""Of each volume: 3 dB a step."""


class Ym:
    FACT = "The bass is the volume envelope, run at audio speed"
    HINT = "F2: an Amiga plays samples in stereo; a PC beeps"
    SAMPLE_FACT = "writes a volume: 4-bit drums"
    SAMPLE_HINT = "F2: the PC speaker does this with one bit"

    def reset(self, chip: SoundChip) -> None:
        chip.write(SHAPE, FALLING_SAW)  # a write restarts the envelope, so only once

    def play(self, chip: SoundChip, now: Moment, sampled: bool) -> None:
        _write_word(chip, TONE, round(chip.hz / 16 / hertz(now.lead)))
        chip.write(VOLUME, max(13 - now.lead_age // 6, 11) - sampled)
        # With tone and noise both off, a voice is just its volume: here a saw of 256 clocks.
        _write_word(chip, ENVELOPE, round(chip.hz / 256 / hertz(now.bass)))
        chip.write(VOLUME + 1, USE_ENVELOPE if now.bass_age < 11 else 0)
        pitch, noise = 0.0, 0
        if not sampled:
            pitch, noise, volume = _third_voice(now)
            _write_word(chip, TONE + 4, round(chip.hz / 16 / pitch) if pitch else 0)
            chip.write(NOISE, noise)
            chip.write(VOLUME + 2, volume)
        chip.write(MIXER, 0b011010 | (not pitch) << 2 | (not noise) << 5)  # a set bit is off

    def put_sample(self, chip: SoundChip, place: int) -> None:
        chip.write(VOLUME + 2, _volumes()[place])

    def voices(self, chip: SoundChip, now: Moment, seconds: Wave) -> list[Voice]:
        return [_voice(chip, number, seconds) for number in range(3)]


def _third_voice(now: Moment) -> tuple[float, int, int]:
    """Its pitch and noise period, each 0 if off, and its volume."""
    age = now.drum_age
    if now.drum == KICK and age < 5:
        return 50 + 130 * 0.5**age, 0, 14 - age // 2
    if now.drum == SNARE and age < 6:
        return 220 - 30 * age if age < 2 else 0, 7, 14 - age
    if now.drum == HAT and age < 2:
        return 0, 1, 11 - 2 * age
    return hertz(now.chord[now.tick // 2 % 3] + 12), 0, 11 - age // 3


@cache
def _volumes() -> list[int]:
    """The drum loop, as the nearest of the sixteen unevenly spaced levels."""
    wanted = (score.drum_loop()[:, None] + 1) / 2
    return list(np.abs(wanted - _LOUDNESS).argmin(axis=1).tolist())


def _write_word(chip: SoundChip, register: int, value: int) -> None:
    chip.write(register, value & 255)
    chip.write(register + 1, value >> 8)


def _read_word(chip: SoundChip, register: int) -> int:
    return chip.read(register) | chip.read(register + 1) << 8


def _voice(chip: SoundChip, number: int, seconds: Wave) -> Voice:
    name = ("A  SQUARE", "B  BUZZER", "C  ARP+DRUM")[number]
    volume, off = chip.read(VOLUME + number), chip.read(MIXER) >> number
    clocks = seconds * chip.hz
    if off & 0b1001 == 0b1001:
        period, level = _read_word(chip, ENVELOPE), float(volume == USE_ENVELOPE)
        saw = 2 ** (-7.5 * (clocks / (256 * period) % 1))
        return Voice(
            name, f"ENVELOPE {period:03X}\nVOLUME {volume:02X}", (2 * saw - 1) * level, level
        )
    period = _read_word(chip, TONE + 2 * number)
    wave = np.ones_like(seconds) if off & 1 else square(clocks / (16 * period))
    if not off & 8:
        wave = np.minimum(wave, np.sign(score.noise(clocks / (16 * chip.read(NOISE)))))
    return Voice(name, f"PERIOD {period:03X}\nVOLUME {volume:02X}", wave * volume / 15, volume / 15)
