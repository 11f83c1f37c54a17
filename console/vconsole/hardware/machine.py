"""A `Board` wires the chips of one profile to a clock. A `Machine` is what a cart sees of it."""

from fractions import Fraction
from typing import Annotated

import msgspec

from ..errors import unknown
from .clock import Clock, cycles_at, time_of
from .profiles import PROFILES, Profile
from .sound.chip import SoundDevice, SoundState
from .timers.chip import Counter, TimerChip
from .uart import Uart, UartChip, UartState
from .video.chip import Video, VideoState

VBLANK, SERIAL = "vblank", "serial"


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
        self.video = profile.video_chip(profile.name, profile.modes, profile.vram_bytes, self.clock)
        self.timers = profile.timer_chip(self.clock)
        self.sound = [SoundDevice(model, self.clock) for model in profile.sound_chips]
        self.sound_registers = [device.model.registers(device) for device in self.sound]
        self.interrupts = _Interrupts(self.clock, self.video.registers, self.timers, self.uart)
        self.machine = Machine(name, self)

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
        self.clock.now, self.interrupts.refresh = state.time, None
        self.video.load(state.video)
        self.timers.load(state.timers)
        self.uart.load(state.uart)
        for device, saved in zip(self.sound, state.sound, strict=False):
            device.load(saved)


class Machine:
    def __init__(self, name: str, _board: Board | None = None) -> None:
        board = _board or Board(name)
        profile, self._clock = board.profile, board.clock
        self.name, self.title, self.family = profile.name, profile.title, profile.family
        self.video, self.timers = board.video.registers, board.timers.registers
        self.sound, self.uart = board.sound_registers[0], Uart(board.uart)
        self.next_interrupt = board.interrupts.next

    @property
    def time(self) -> int:
        """Nanoseconds of virtual time since power-on."""
        return self._clock.now


class _Interrupts:
    def __init__(self, clock: Clock, video: Video, timers: TimerChip, uart: UartChip) -> None:
        self._clock, self._video, self._timers, self._uart = clock, video, timers, uart
        self.refresh: Fraction | None = None
        self._vblank = 0

    def next(self) -> str:
        """Lets time pass until an interrupt, and returns "vblank", "serial" or the timer's name."""
        refresh = self._video.mode.refresh
        if refresh is not self.refresh:
            self.refresh, self._vblank = refresh, _frame_after(self._clock.now, refresh)
        if self._uart.state.ier and self._uart.advance(min(self._vblank, self._timers.next()[0])):
            return SERIAL
        if timer := self._timers.advance(self._vblank):
            return timer
        self._clock.now = self._vblank
        self._vblank = _frame_after(self._vblank, refresh)
        return VBLANK


def _frame_after(time: int, refresh: Fraction) -> int:
    return time_of(cycles_at(time, refresh) + 1, refresh)
