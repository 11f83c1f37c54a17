"""A machine wires the chips of one profile to a clock."""

from ..errors import unknown
from .clock import Clock, cycles_at, time_of
from .profiles import PROFILES, Profile
from .video import Video

VBLANK = "vblank"


def find_profile(name: str) -> Profile:
    profile = PROFILES.get(str(name).strip().lower())
    if profile is None:
        raise unknown("machine", name, PROFILES)
    return profile


class Machine:
    def __init__(self, name: str, clock: Clock | None = None) -> None:
        profile = find_profile(name)
        self.name = profile.name
        self.title = profile.title
        self.family = profile.family
        self._clock = clock or Clock()
        self.video = Video(profile, self._clock)
        self.timers = profile.timer_chip(self._clock)
        self._last_vblank = self._clock.now

    @property
    def time(self) -> int:
        """Nanoseconds of virtual time since power-on."""
        return self._clock.now

    def vblank_after(self, time: int) -> int:
        refresh = self.video.mode.refresh
        return time_of(cycles_at(time, refresh) + 1, refresh)

    def next_interrupt(self) -> str:
        """Lets time pass until an interrupt, and returns "vblank" or the timer's name."""
        vblank = self.vblank_after(self._last_vblank)
        timer = self.timers._next()
        if timer is None or vblank < timer[0]:
            # After a change of mode, the new rate may put a blank just behind us.
            self._clock.now = self._last_vblank = max(vblank, self._clock.now)
            return VBLANK
        self._clock.now, name = timer
        self.timers._expire(name)
        return name
