"""Plays tones on the AdLib, with an instrument for each wave."""

from functools import lru_cache
from typing import NamedTuple

from vconsole.hardware.sound import Ym3812
from vconsole.hardware.sound import ym3812 as opl

from .drivers import Driver, drum, jumping
from .notes import DRUM_STEPS, NOISE, Tone

_SUSTAINED, _FASTEST_ATTACK, _RELEASE = 0x20, 0xF0, 0x0A
_HISS_HZ, _DRUM_BOOST = 330, 1.5


class _Instrument(NamedTuple):
    """The modulator. The carrier is always a sine at the note's pitch, with the note's volume."""

    multiple: int
    level: int
    feedback: int
    mellowing: int = 0
    """By how many steps of 3 dB it falls after the attack, as a pluck does."""


_INSTRUMENTS = {
    "square": _Instrument(2, 31, 7, 1),  # odd harmonics only
    "pulse": _Instrument(3, 33, 7, 1),
    "saw": _Instrument(1, 34, 7, 1),
    "triangle": _Instrument(2, 37, 0, 1),
    "skin": _Instrument(1, 30, 0, 8),
    "rumble": _Instrument(5, 22, 5),
    NOISE: _Instrument(15, 0, 7),
}


class AdlibDriver(Driver):
    channels = 9
    chip: Ym3812

    def _write(self, channel: int, tone: Tone | None, before: Tone | None) -> None:
        key, modulator = opl.KEY_BLOCK + channel, opl.MODULATORS[channel]
        struck = not (tone and before and tone.wave == before.wave and tone.age >= before.age)
        if tone and before and tone.steady_hz != before.steady_hz:
            struck |= tone.volume > before.volume + 1
        if struck:
            for operator in (modulator, modulator + 3):
                self._set(opl.SUSTAIN_RELEASE + operator, _RELEASE)
            self._set(key, self.chip.read(key) & ~opl.KEY_ON)
        for register, value in _registers(tone, channel, self.chip.hz) if tone else ():
            self._set(register, value)


@lru_cache(maxsize=1024)
def _registers(tone: Tone, channel: int, clock: int) -> tuple[tuple[int, int], ...]:
    wave, hz, volume = tone.wave, tone.hz, tone.volume
    if wave in DRUM_STEPS:
        skin_hz, noise_hz, volume = drum(tone)
        volume += _DRUM_BOOST
        wave, hz = (
            ("skin", skin_hz) if skin_hz and (tone.age < 2 or not noise_hz) else (NOISE, noise_hz)
        )
    elif wave == NOISE and hz < _HISS_HZ:  # feedback's noise is always white
        wave, hz = "rumble", jumping(hz, tone.age) / 2
    multiple, level, feedback, mellowing = _INSTRUMENTS[wave]
    steps = hz * opl.CLOCKS_A_SAMPLE / clock * 2**20
    block = min(max(int(steps + 0.5).bit_length() - 10, 0), 7)
    number, modulator = min(round(steps / 2**block), 1023), opl.MODULATORS[channel]
    return (
        (opl.CHARACTER + modulator, _SUSTAINED | multiple),
        (opl.LEVEL + modulator, level),
        (opl.ATTACK_DECAY + modulator, _FASTEST_ATTACK | 4),
        (opl.SUSTAIN_RELEASE + modulator, mellowing << 4 | _RELEASE),
        (opl.WAVE + modulator, 0),
        (opl.CHARACTER + modulator + 3, _SUSTAINED | 1),
        (opl.LEVEL + modulator + 3, min(max(round(4 * (14 - volume)), 0), 63)),
        (opl.ATTACK_DECAY + modulator + 3, 0xD0),
        (opl.WAVE + modulator + 3, 0),
        (opl.CONNECTION + channel, feedback << 1),
        (opl.F_NUMBER + channel, number & 255),
        (opl.KEY_BLOCK + channel, opl.KEY_ON | block << 2 | number >> 8),
    )
