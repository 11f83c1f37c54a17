"""A `Board` wires the chips of one profile to a clock. A `Machine` is what a cart sees of it."""

from collections.abc import Callable
from functools import cache
from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import NDArray

from ..errors import unknown
from .bus import Bus
from .clock import Clock
from .profiles import PROFILES, Profile
from .serial_wiring import wire_serial
from .sound.chip import SoundDevice, SoundState
from .sound.paula8364 import Paula8364
from .timers.chip import Counter, TimerChip
from .uart import Uart, UartChip, UartState
from .video.amiga import Chipset
from .video.chip import VideoChip, VideoState
from .video.view import Video
from .wiring import Wiring

SERIAL = "serial"


def find_profile(name: str) -> Profile:
    profile = PROFILES.get(str(name).strip().lower())
    if profile is None:
        raise unknown("machine", name, PROFILES)
    return profile


class MachineState(msgspec.Struct):
    name: str
    time: Annotated[int, msgspec.Meta(ge=0, le=1 << 60)]
    video: VideoState
    timers: dict[str, Counter]
    uart: UartState
    sound: list[SoundState] = []
    """In the order of the profile. Chips past its end keep their state at power-on."""


class Board:
    """The side of a machine that the console and the BIOS drive."""

    def __init__(self, name: str, replacing: "Board | None" = None) -> None:
        self.profile = profile = find_profile(name)
        self.clock: Clock = replacing.clock if replacing else Clock()
        self.uart: UartChip = replacing.uart if replacing else UartChip(self.clock)
        self.memory: Callable[[int], bytearray] = (
            replacing.memory if replacing else cache(bytearray)
        )
        """VRAM of each size is handed on, since an old board may wait long for the collector."""
        self.video = profile.video_chip(
            profile.name, profile.all_modes, self.memory(profile.vram_bytes), self.clock
        )
        self.timers = profile.timer_chip(self.clock, self.video.beam)
        self.video.beam.counters = self.timers.counters
        self.sound = [SoundDevice(model, self.clock) for model in profile.sound_chips]
        self.speaker_only: bool = replacing.speaker_only if replacing else False
        """Whether the player does without a PC's sound cards."""
        for device in self.sound:
            device.chip_ram = self.video.memory_pointer
        if isinstance(self.video, Chipset) and isinstance(self.sound[0].chip, Paula8364):
            self.video.audio_dma = self.sound[0].chip.control_dma
        self.interrupts = _Interrupts(self.video, self.timers, self.uart)
        self.machine = Machine(name, self)

    def wire(self, wiring: Wiring) -> None:
        """Puts all but the video on the bus."""
        for device in self.sound:
            device.chip.wire(wiring)
        self.timers.wire(wiring)
        wire_serial(self.uart, self.profile.family, wiring)

    @property
    def fitted_sound(self) -> list[SoundDevice]:
        return [each for each in self.sound if not (each.model.card and self.speaker_only)]

    def render(self, rate: int) -> NDArray[np.float32]:
        """As a sound chip's `render`, for all of them together."""
        first, *others = self.sound
        mix = first.chip.render(rate)
        for device in others:
            samples = device.chip.render(rate)[: len(mix)]
            if device in self.fitted_sound:
                mix[len(mix) - len(samples) :] += samples
        return mix

    def save(self, with_vram: bool) -> MachineState:
        chips = self.video.save(with_vram), self.timers.save(), self.uart.save()
        sound = [device.save() for device in self.sound]
        return MachineState(self.profile.name, self.clock.now, *chips, sound)

    def load(self, state: MachineState) -> None:
        """Raises ValueError or IndexError if this machine could not have been in that state."""
        if len(state.sound) > len(self.sound):
            raise ValueError(
                f"the {self.profile.title} does not have {len(state.sound)} sound chips"
            )
        self.clock.now = state.time
        self.video.load(state.video)
        self.timers.load(state.timers)
        self.video.beam.follow(self.video.mode)
        self.uart.load(state.uart)
        for device, saved in zip(self.sound, state.sound, strict=False):
            device.load(saved)


class Machine:
    def __init__(self, name: str, _board: Board | None = None) -> None:
        board = _board or Board(name)
        profile, self._clock = board.profile, board.clock
        self.name, self.title, self.family = profile.name, profile.title, profile.family
        self.video, self.timers = Video(board.video), board.timers.registers
        self.bus = Bus(profile, board.video, board.wire)
        self.sound, self.uart = board.sound[0].chip, Uart(board.uart)
        self.sound_chips = {device.chip.title: device.chip for device in board.sound}
        self.render, self.__board__ = board.render, board
        self.next_interrupt = board.interrupts.next

    @property
    def time(self) -> int:
        """Nanoseconds of virtual time since power-on."""
        return self._clock.now


class DrawnMachine:
    """What `draw` can reach of a machine: its video."""

    def __init__(self, board: Board) -> None:
        profile = board.profile
        self.name, self.title, self.family = profile.name, profile.title, profile.family
        self.video, self.bus = board.machine.video, Bus(profile, board.video, None)


class _Interrupts:
    def __init__(self, video: VideoChip, timers: TimerChip, uart: UartChip) -> None:
        self._beam, self._cells, self._timers, self._uart = video.beam, video.cells, timers, uart

    def next(self) -> str:
        """Lets time pass until an interrupt, and returns its source.

        That is "vblank", "scanline", "copper", "serial" or a timer's name.
        """
        beam, timers = self._beam, self._timers
        while True:
            self._cells.row = None
            if self._uart.state.ier and self._uart.advance(min(beam.due, timers.next()[0])):
                return SERIAL
            if timer := timers.advance(beam.due):
                if not timers.counters[timer].masked:
                    return timer
            elif source := beam.arrive():
                return source
