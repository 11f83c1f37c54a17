"""Paula: four channels of samples. Lead and bass are on the left, chords and drums on the right."""

from functools import cache
from typing import NamedTuple

import numpy as np

from vbios import SoundChip

from . import score
from .player import Voice
from .score import HAT, KICK, REST, SNARE, Moment, Wave, hertz

DMACON, SET, ENABLE = 0x96, 0x8000, 0x0200
HIGH_LOCATION, LOCATION, LENGTH, PERIOD, VOLUME = 0xA0, 0xA2, 0xA4, 0xA6, 0xA8
"""Of channel 0; each next channel is 16 further. All samples are in the first 64 KB."""
LEAD, CHORDS, DRUMS, BASS = range(4)
_DRUM_RATE = 11_000
_CYCLE, _BASS_CYCLE, _CHORD_CYCLE = 16, 128, 64
_SWEEP = 6


class _Bank(NamedTuple):
    memory: bytes
    places: dict[str, tuple[int, int]]
    """The address and the length in words of each sample."""


class Paula:
    FACT = "Four channels fetch their own 8-bit samples, by DMA"
    HINT = "F2: an ST makes this of squares and an envelope"
    SAMPLE_FACT = "sets the level: 8-bit drums"
    SAMPLE_HINT = "F2: Paula has DMA, but an ST has no other way"

    def reset(self, chip: SoundChip) -> None:
        _store_bank(chip)
        chip.write(DMACON, 0b1111)  # or a module's samples would play to their ends
        for channel in range(4):
            chip.write(HIGH_LOCATION + 16 * channel, 0)
            _set(chip, channel, "silence", _DRUM_RATE, 0)
        chip.write(DMACON, SET | ENABLE | 0b1111)

    def play(self, chip: SoundChip, now: Moment, sampled: bool) -> None:
        if now.tick == 1:  # the BIOS may have stored its own waves as it stopped a music file
            _store_bank(chip)
        # A channel takes its next sample when the last runs out, so a filter sweep is a list.
        lead, bass = min(now.lead_age // 4, _SWEEP - 1), min(now.bass_age // 2, _SWEEP - 1)
        _set(chip, LEAD, f"lead {lead}", hertz(now.lead) * _CYCLE, max(46 - now.lead_age, 26))
        _set(chip, BASS, f"bass {bass}", hertz(now.bass) * _BASS_CYCLE, 60 - 3 * now.bass_age)
        root, third, _ = now.chord
        chord = "minor" if third - root == 3 else "major"
        _set(chip, CHORDS, chord, hertz(root) * _CHORD_CYCLE, 22 + 2 * now.bass_age)
        if sampled:
            for register, value in ((LENGTH, 1), (PERIOD, 124), (VOLUME, 64)):
                chip.write(register + 16 * DRUMS, value)
            return
        # Before a drum ends, silence is queued after it, or else it would loop.
        sounding = now.drum != REST and now.drum_age < 6
        _set(chip, DRUMS, now.drum if sounding else "silence", _DRUM_RATE, 64)
        if sounding and now.drum_age == 0:
            chip.write(DMACON, 1 << DRUMS)
            chip.write(DMACON, SET | 1 << DRUMS)

    def put_sample(self, chip: SoundChip, place: int) -> None:
        """Points a channel, which is looping one word, at the word that holds this level."""
        chip.write(LOCATION + 16 * DRUMS, _level_addresses()[place])

    def voices(self, chip: SoundChip, now: Moment, seconds: Wave) -> list[Voice]:
        memory, voices = np.frombuffer(_bank().memory, np.int8), []
        for channel, name in enumerate(("LEAD  LEFT", "CHORD RIGHT", "DRUMS RIGHT", "BASS  LEFT")):
            address, words, period, volume = (
                chip.read(register + 16 * channel)
                for register in (LOCATION, LENGTH, PERIOD, VOLUME)
            )
            samples = memory[address + (seconds * chip.hz / period).astype(int) % (2 * words)]
            wave = samples * (volume / 64 / 128)
            registers = f"PERIOD {period:03X}\nVOLUME {volume:02X}"
            voices.append(Voice(name, registers, wave, float(np.abs(wave).max())))
        return voices


def _store_bank(chip: SoundChip) -> None:
    chip.store(0, _bank().memory)  # type: ignore[attr-defined]


def _set(chip: SoundChip, channel: int, sample: str, rate: float, volume: int) -> None:
    values = (*_bank().places[sample], round(chip.hz / rate), volume)
    for register, value in zip((LOCATION, LENGTH, PERIOD, VOLUME), values, strict=True):
        chip.write(register + 16 * channel, value)


def _saw(length: int, cycles: int, harmonics: int, damping: float) -> Wave:
    numbers = np.arange(1, harmonics + 1)[:, None]
    partials = np.sin(2 * np.pi * numbers * cycles * np.arange(length) / length)
    wave = (partials / numbers * damping**numbers).sum(axis=0)
    return np.asarray(wave / np.abs(wave).max())


@cache
def _bank() -> _Bank:
    samples = {"silence": np.zeros(2), "levels": np.linspace(-1, 1, 255).repeat(2)}
    for step in range(_SWEEP):
        samples[f"lead {step}"] = _saw(_CYCLE, 1, 6, 1 - 0.07 * step)
        samples[f"bass {step}"] = _saw(_BASS_CYCLE, 1, 20, 1 - 0.06 * step)
    # A whole chord in one loop: each of its notes fits a whole number of times.
    for name, notes in (("minor", (10, 12, 15)), ("major", (4, 5, 6))):
        saws = [_saw(notes[0] * _CHORD_CYCLE, cycles, 8, 0.85) for cycles in notes]
        samples[name] = np.mean(saws, axis=0)
    samples |= {kind: score.drum_sample(kind, _DRUM_RATE) for kind in (KICK, SNARE, HAT)}
    memory, places = b"", {}
    for name, wave in samples.items():
        places[name] = len(memory), len(wave) // 2
        memory += np.rint(wave * 127).astype(np.int8).tobytes()
    return _Bank(memory, places)


@cache
def _level_addresses() -> list[int]:
    levels = np.rint((score.drum_loop() + 1) * 127).astype(int)
    return list((_bank().places["levels"][0] + 2 * levels).tolist())
