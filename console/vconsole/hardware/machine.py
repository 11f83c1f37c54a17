"""A machine wires the chips of one profile to a clock."""

from copy import deepcopy
from fractions import Fraction
from typing import Annotated

import msgspec

from ..errors import unknown
from .clock import Clock, cycles_at, time_of
from .profiles import PROFILES, Profile
from .sound import SoundState
from .timers.chip import Counter
from .uart import Uart, UartState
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
    sound: SoundState | None = None


class Machine:
    def __init__(self, name: str, _replacing: "Machine | None" = None) -> None:
        profile = find_profile(name)
        self.name = profile.name
        self.title = profile.title
        self.family = profile.family
        self._clock: Clock = _replacing._clock if _replacing else Clock()
        self.video = Video(profile.name, profile.modes, profile.vram_bytes, self._clock)
        self.timers = profile.timer_chip(self._clock)
        self.sound = profile.sound_chip(self._clock)
        self.uart: Uart = _replacing.uart if _replacing else Uart(self._clock)
        self._refresh: Fraction | None = None
        self._vblank = 0

    @property
    def time(self) -> int:
        """Nanoseconds of virtual time since power-on."""
        return self._clock.now

    def next_interrupt(self) -> str:
        """Lets time pass until an interrupt, and returns "vblank", "serial" or the timer's name."""
        refresh = self.video.mode.refresh
        if refresh is not self._refresh:
            self._refresh, self._vblank = refresh, _frame_after(self._clock.now, refresh)
        if self.uart._state.ier and self.uart._advance(min(self._vblank, self.timers._next()[0])):
            return SERIAL
        timer = self.timers._advance(self._vblank)
        if timer:
            return timer
        self._clock.now = self._vblank
        self._vblank = _frame_after(self._vblank, refresh)
        return VBLANK

    def _save(self, with_vram: bool) -> MachineState:
        video, uart = self.video._save(with_vram), deepcopy(self.uart._catch_up())
        timers, sound = self.timers._save(), self.sound._save()
        return MachineState(self.name, self.time, video, timers, uart, sound)

    def _load(self, state: MachineState) -> None:
        self._clock.now, self._refresh = state.time, None
        self.video._load(state.video)
        self.timers._load(state.timers)
        self.uart._load(deepcopy(state.uart))
        if state.sound:
            self.sound._load(state.sound)


def _frame_after(time: int, refresh: Fraction) -> int:
    return time_of(cycles_at(time, refresh) + 1, refresh)
