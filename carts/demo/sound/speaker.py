"""The PC speaker: one square wave, which plays the tune, chords, bass and drums in turn."""

from functools import cache

import numpy as np

from vbios import SoundChip

from . import score
from .player import Voice, square
from .score import KICK, SNARE, Moment, Wave, hertz, moment_at

COUNTER, CONTROL, PORT_B = 0x42, 0x43, 0x61
SQUARE_WAVE = 0xB6
GATE, CONNECT = 1, 2


class Speaker:
    FACT = "One voice: chords are notes in turn, 30 a second"
    HINT = "F2: an ST has three voices, and an Amiga four"
    SAMPLE_FACT = "moves the cone: 1-bit drums"
    SAMPLE_HINT = "F2: an ST has 4 bits, and plays the tune as well"

    def reset(self, chip: SoundChip) -> None:
        chip.write(CONTROL, SQUARE_WAVE)

    def play(self, chip: SoundChip, now: Moment, sampled: bool) -> None:
        if not sampled:
            count = _count(chip, now)
            chip.write(COUNTER, count & 255)
            chip.write(COUNTER, count >> 8)
            chip.write(PORT_B, GATE | CONNECT)

    def put_sample(self, chip: SoundChip, place: int) -> None:
        """With the gate shut, the other bit pushes and pulls the cone by itself."""
        chip.write(PORT_B, _drum_bits()[place])

    def voices(self, chip: SoundChip, now: Moment, seconds: Wave) -> list[Voice]:
        """The count cannot be read back, so this goes by the score. Each role fades out."""
        roles = ("TUNE", "ARPEGGIO", "BASS+DRUMS")
        voices = {role: Voice(role, "WAITING", np.zeros_like(seconds), 0) for role in roles}
        past = [moment_at(now.part, tick) for tick in range(max(now.tick - 24, 0), now.tick + 1)]
        for role, latest in {_role(moment)[0]: moment for moment in past}.items():
            count, level = _count(chip, latest), 0.9 ** (now.tick - latest.tick)
            registers = f"COUNT {count:04X}\n{'SOUNDING' if latest == now else 'WAITING'}"
            wave = square(seconds * chip.hz / count) * 0.8 * level
            voices[role] = Voice(role, registers, wave, level)
        return list(voices.values())


def _count(chip: SoundChip, now: Moment) -> int:
    return round(chip.hz / _role(now)[1])


def _role(now: Moment) -> tuple[str, float]:
    """The role that sounds now, and its pitch."""
    if now.drum in (KICK, SNARE) and now.drum_age < 2:
        return "BASS+DRUMS", (150 if now.drum == KICK else 420) / (1 + now.drum_age)
    if now.lead_age < 10 or 14 <= now.lead_age < 18:
        return "TUNE", hertz(now.lead)
    if now.lead_age >= 28 and now.bass_age < 4:
        return "BASS+DRUMS", hertz(now.bass + 12)
    return "ARPEGGIO", hertz(now.chord[now.tick // 2 % 3])


@cache
def _drum_bits() -> list[int]:
    """The threshold keeps quiet tails from being as loud as the hits."""
    return list(np.where(score.drum_loop() > 0.12, CONNECT, 0).tolist())
