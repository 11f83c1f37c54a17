"""Turns tones into register writes, for each of the three chips."""

from abc import ABC, abstractmethod
from functools import lru_cache

from vconsole.hardware.sound import Paula8364, PcSpeaker, SoundChip, Ym2149, pc_speaker, ym2149
from vconsole.hardware.sound import paula8364 as paula

from . import samples
from .notes import DRUM_STEPS, NOISE, TONES, Tone

_QUIETEST_BEEP = 3


class Driver(ABC):
    channels: int
    chip: SoundChip

    def __init__(self) -> None:
        self._tones: list[Tone | None] = []

    def play(self, tones: list[Tone | None]) -> None:
        if tones != self._tones:
            self._write(tones)
            self._tones = tones

    @abstractmethod
    def _write(self, tones: list[Tone | None]) -> None: ...


class YmDriver(Driver):
    """Every wave is a square here, and drums are made of falling tones and noise."""

    channels = 3

    def __init__(self, chip: Ym2149) -> None:
        super().__init__()
        self.chip = chip

    def _write(self, tones: list[Tone | None]) -> None:
        mixer, noise = 0x3F, 0
        for channel, tone in enumerate(tones):
            period, own_noise, volume = _ym_registers(tone, self.chip.hz) if tone else (0, 0, 0)
            if period:
                self._set(ym2149.TONE + 2 * channel, period & 255)
                self._set(ym2149.TONE + 2 * channel + 1, period >> 8)
                mixer &= ~(1 << channel)
            if own_noise:
                mixer, noise = mixer & ~(8 << channel), own_noise
            self._set(ym2149.VOLUME + channel, volume)
        if noise:
            self._set(ym2149.NOISE, noise)
        self._set(ym2149.MIXER, mixer)

    def _set(self, register: int, value: int) -> None:
        if self.chip.read(register) != value:
            self.chip.write(register, value)


class PaulaDriver(Driver):
    channels = 4
    chip: Paula8364

    def __init__(self, chip: Paula8364) -> None:
        super().__init__()
        self.chip = chip
        chip.store(0, samples.bank().memory)

    def _write(self, tones: list[Tone | None]) -> None:
        chip = self.chip
        for channel, tone in enumerate(tones):
            before = self._tones[channel] if self._tones else None
            if self._tones and tone == before:
                continue
            base = paula.CHANNEL_STRIDE * channel
            # To stop or restart in the middle of a wave would click.
            if tone is None:
                chip.write(paula.AUD0VOL + base, 0)
                continue
            restart = not (before and tone.wave == before.wave and tone.age >= before.age)
            if restart:
                chip.write(paula.DMACON, 1 << channel)
            for word, value in enumerate(_paula_registers(tone, chip.hz)):
                if value != chip.read(paula.AUD0LCH + base + 2 * word):
                    chip.write(paula.AUD0LCH + base + 2 * word, value)
            if restart:
                chip.write(paula.DMACON, paula.SET | paula.DMAEN | 1 << channel)


class SpeakerDriver(Driver):
    """It has no volume. Noise is a pitch that jumps about."""

    channels = 1

    def __init__(self, chip: PcSpeaker) -> None:
        super().__init__()
        self.chip = chip

    def _write(self, tones: list[Tone | None]) -> None:
        chip, hz = self.chip, _beep_hz(tones[0]) if tones[0] else 0
        if hz:
            if not (self._tones and self._tones[0]):
                chip.write(pc_speaker.CONTROL, pc_speaker.SQUARE_WAVE)
            count = min(round(chip.hz / hz), 0xFFFF)
            chip.write(pc_speaker.COUNTER_2, count & 255)
            chip.write(pc_speaker.COUNTER_2, count >> 8)
        chip.write(pc_speaker.PORT_B, pc_speaker.GATE | pc_speaker.CONNECT if hz else 0)


def driver_for(chip: SoundChip) -> Driver:
    if isinstance(chip, Ym2149):
        return YmDriver(chip)
    if isinstance(chip, Paula8364):
        return PaulaDriver(chip)
    assert isinstance(chip, PcSpeaker)
    return SpeakerDriver(chip)


def _drum(tone: Tone) -> tuple[float, float, float]:
    """For a chip with no samples: the pitch of the tone and of the noise, and the volume."""
    gone = tone.age / DRUM_STEPS[tone.wave]
    if tone.wave == "kick":
        return 48 + 190 * 0.8**tone.age, 0, tone.volume + 1 - 7 * gone**2
    if tone.wave == "snare":
        return 230 - 14 * tone.age if tone.age < 6 else 0, 600, tone.volume - 9 * gone
    return 0, 4000, tone.volume - 3 - 8 * gone


@lru_cache(maxsize=8192)
def _ym_registers(tone: Tone, clock: int) -> tuple[int, int, int]:
    """The periods of tone and noise, each 0 if it is off, and the volume."""
    if tone.wave in DRUM_STEPS:
        hz, noise_hz, volume = _drum(tone)
    else:
        hz, noise_hz = (0, tone.hz) if tone.wave == NOISE else (tone.hz, 0)
        volume = tone.volume
    period = min(round(clock / 16 / hz), 0xFFF) if hz else 0
    noise = min(max(round((4200 / noise_hz) ** 0.8), 1), 31) if noise_hz else 0
    return period, noise, min(max(round(volume), 0), 15)


@lru_cache(maxsize=8192)
def _paula_registers(tone: Tone, clock: int) -> tuple[int, int, int, int, int]:
    address, length, rate = samples.sample_for(tone)
    period = min(max(round(clock / rate), 124), 0xFFFF)
    return 0, address, length // 2, period, round(64 * 2 ** ((tone.volume - 15) / 2))


def _beep_hz(tone: Tone) -> float:
    if tone.wave in TONES:
        return tone.hz
    hz, noise_hz, volume = (0, tone.hz, tone.volume) if tone.wave == NOISE else _drum(tone)
    jump = (tone.age * tone.age * 2_654_435_761 >> 13 & 255) / 128 - 1
    return 0 if volume < _QUIETEST_BEEP else hz or max(noise_hz, 120) * 3**jump
