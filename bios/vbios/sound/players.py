"""Plays a song on its own kind of chip. Where it has got to follows from the time alone."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

import numpy as np

from vconsole.formats.sound.adlib_logs import AdlibLog
from vconsole.formats.sound.mod import Module
from vconsole.formats.sound.protracker import Span
from vconsole.formats.sound.song import Song
from vconsole.formats.sound.ym import YmSong
from vconsole.hardware.clock import SECOND
from vconsole.hardware.sound import Paula8364, Ym2149, Ym3812, ym2149, ym3812
from vconsole.hardware.sound import paula8364 as paula
from vconsole.hardware.sound.chip import SoundDevice, SoundModel

from .pieces import Cue

_JUST_BEGUN = SECOND // 100
_FURTHEST_BACK = 3000
"""Ticks, in looking for the note that a channel is playing."""


class Player(ABC):
    MODEL: ClassVar[SoundModel]
    channels: list[int]
    """Its channels, the most important first."""

    def __init__(self, song: Any, cue: Cue, device: SoundDevice) -> None:
        self.song, self._cue, self._device, self.chip = song, cue, device, device.chip
        self._own: set[int] = set()
        self._next, self._origin, self._time = 0, cue.began, cue.began

    def play(self, own: set[int]) -> None:
        """Makes the writes that have fallen due, each at its own time, on these channels."""
        now, times, device = self._device.clock.now, self.song.times, self._device
        if not 0 <= now - self._time <= _JUST_BEGUN * 8:
            self._seek(now)
        regained, self._own, self._time = own - self._own, own, now
        if regained:
            self._resume(self._next - 1, now - self._origin, regained)
        while (time := self._origin + int(times[self._next])) <= now:
            if self._next + 1 < len(times):
                device.lag = now - time
                self._write(self._next, own)
                self._next += 1
            elif self._cue.loop:
                self._next, self._origin = self.song.loop, self._origin + self.song.lap
            else:
                break
        device.lag = 0

    def stop(self) -> None:  # noqa: B027
        """Undoes what a driver would not, when it silences the channels."""

    def _seek(self, now: int) -> None:
        song: Song = self.song
        place = song.wrapped(max(now - self._cue.began, 0))
        self._next, self._origin, self._own = song.event_at(place) + 1, now - place, set()

    @abstractmethod
    def _write(self, event: int, channels: set[int]) -> None: ...

    @abstractmethod
    def _resume(self, event: int, place: int, channels: set[int]) -> None:
        """Puts channels as they would be at `place`, after that event, which may be -1."""


class ModulePlayer(Player):
    MODEL = paula.MODEL
    song: Module
    chip: Paula8364

    def __init__(self, song: Module, cue: Cue, device: SoundDevice) -> None:
        super().__init__(song, cue, device)
        self.channels, self._samples = [0, 1, 2, 3], bytearray(song.samples)
        self._written: dict[int, object] = {}
        self.chip.attach(self._samples)

    def stop(self) -> None:
        self.chip.filter(False)

    def _write(self, event: int, channels: set[int]) -> None:
        tick = self.song.tick(event)
        self.chip.filter(tick.filtered)
        for address in tick.inverted:
            self._samples[address] ^= 255
        for number in channels:
            channel = tick.channels[number]
            if channel.starts or channel is not self._written.get(number):
                self._set(number, *channel)
                self._written[number] = channel

    def _set(self, number: int, starts: Span | None, loop: Span, period: int, volume: int) -> None:
        chip, base = self.chip, paula.CHANNEL_STRIDE * number
        chip.write(paula.AUD0PER + base, min(period, 0xFFFF))
        chip.write(paula.AUD0VOL + base, volume)
        if starts:
            chip.write(paula.DMACON, 1 << number)
            chip.point(number, *starts)
            chip.write(paula.DMACON, paula.SET | paula.DMAEN | 1 << number)
        chip.point(number, *loop)

    def _resume(self, event: int, place: int, channels: set[int]) -> None:
        for number in channels:
            self._written.pop(number, None)
            if event < 0:
                self._set(number, (0, 2), (0, 2), 0, 0)
            else:
                channel = self.song.tick(event).channels[number]
                self._set(number, self._rest_of_note(number, event, place), *channel[1:])

    def _rest_of_note(self, number: int, event: int, place: int) -> Span:
        loop, played = self.song.tick(event).channels[number].loop, 0.0
        for earlier in range(event, max(event - _FURTHEST_BACK, -1), -1):
            channel, began = self.song.tick(earlier).channels[number], int(self.song.times[earlier])
            played += (place - began) * self.chip.hz / SECOND / (channel.period or 65536)
            place = began
            if channel.starts:
                (start, length), done = channel.starts, int(played) & ~1
                if done >= length:
                    (start, length), done = loop, (done - length) % loop[1]
                return start + done, length - done
        return loop if event >= _FURTHEST_BACK else (0, 2)


class YmPlayer(Player):
    MODEL = ym2149.MODEL
    song: YmSong
    chip: Ym2149

    def __init__(self, song: YmSong, cue: Cue, device: SoundDevice) -> None:
        super().__init__(song, cue, device)
        self.channels = [0, 1, 2]
        self._ratio = ratio if abs((ratio := self.chip.hz / song.clock) - 1) > 0.01 else 1

    def play(self, own: set[int]) -> None:
        if self._own - own:
            self.chip.run_timers([], self._own - own, drums_too=True)
        super().play(own)

    def stop(self) -> None:
        self.chip.run_timers([], self._own, drums_too=True)

    def _write(self, event: int, channels: set[int]) -> None:
        frame, chip = self.song.frames[event].tolist(), self.chip
        writes = self._period(ym2149.ENVELOPE, frame, 0xFFFF)
        for voice in channels:
            writes |= self._period(ym2149.TONE + 2 * voice, frame, 0xFFF)
            writes[ym2149.VOLUME + voice] = frame[ym2149.VOLUME + voice] & 31
        bits, mixer = sum(9 << voice for voice in channels), chip.read(ym2149.MIXER)
        writes[ym2149.MIXER] = mixer & ~bits | frame[ym2149.MIXER] & bits
        if not ~mixer & ~bits & 0x38:  # or an effect has the noise
            writes[ym2149.NOISE] = min(round((frame[ym2149.NOISE] & 31) * self._ratio), 31)
        for register, value in writes.items():
            if chip.read(register) != value:
                chip.write(register, value)
        if frame[ym2149.SHAPE] != 255:
            chip.write(ym2149.SHAPE, frame[ym2149.SHAPE])
        chip.run_timers(self.song.effects(frame), channels)

    def _period(self, register: int, frame: list[int], most: int) -> dict[int, int]:
        period = min(
            round(((frame[register] | frame[register + 1] << 8) & most) * self._ratio), most
        )
        return {register: period & 255, register + 1: period >> 8}

    def _resume(self, event: int, place: int, channels: set[int]) -> None:
        shapes = self.song.frames[: event + 1, ym2149.SHAPE]
        shapes = shapes[shapes != 255]
        if len(shapes) and self.chip.read(ym2149.SHAPE) != shapes[-1] & 15:
            self.chip.write(ym2149.SHAPE, shapes[-1])
        if event >= 0:
            self._write(event, self._own)


_CHANNEL_OF = {
    register: channel
    for channel, modulator in enumerate(ym3812.MODULATORS)
    for register in (
        *(
            group + modulator + carrier
            for group in (0x20, 0x40, 0x60, 0x80, 0xE0)
            for carrier in (0, 3)
        ),
        *(group + channel for group in (ym3812.F_NUMBER, ym3812.KEY_BLOCK, ym3812.CONNECTION)),
    )
}


class AdlibPlayer(Player):
    MODEL = ym3812.MODEL
    song: AdlibLog
    chip: Ym3812

    def __init__(self, song: AdlibLog, cue: Cue, device: SoundDevice) -> None:
        super().__init__(song, cue, device)
        self.channels = sorted(range(9), key=lambda channel: -song.notes[channel])

    def stop(self) -> None:
        self.chip.write(ym3812.RHYTHM, 0)

    def _write(self, event: int, channels: set[int]) -> None:
        register = int(self.song.registers[event])
        if register not in _CHANNEL_OF or _CHANNEL_OF[register] in channels:
            self.chip.write(register, int(self.song.values[event]))

    def _resume(self, event: int, place: int, channels: set[int]) -> None:
        values = np.zeros(256, np.uint8)
        values[1] = 0x20  # games turned the waves on before any tune, so an IMF does not
        values[self.song.registers[: event + 1]] = self.song.values[: event + 1]
        for register in sorted(range(256), key=lambda each: each & 0xF0 == ym3812.KEY_BLOCK):
            mine = register not in _CHANNEL_OF or _CHANNEL_OF[register] in channels
            if mine and self.chip.read(register) != values[register]:
                self.chip.write(register, int(values[register]))


PLAYERS: dict[type, type[Player]] = {Module: ModulePlayer, YmSong: YmPlayer, AdlibLog: AdlibPlayer}
