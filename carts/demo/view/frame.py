"""What a part provides, and what it draws a frame with: the hardware, the time and the size."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import NamedTuple, TypeVar

from vbios import System, Video

from ..sound.tracks import BEAT_TICKS, TRACKS, describe
from . import layouts
from .layouts import Packed, Pixels

T = TypeVar("T")

WIDTH, HEIGHT = 320, 172
"""Parts are laid out in these units, which `Frame.across` and `Frame.down` turn into pixels."""
PALETTE_MODES = ("tt-low", "modex", "13h", "lores", "low", "0dh", "04h", "0fh")
"""Every machine has one of these. The best come first."""
ANY_MODES = ("truecolor", *PALETTE_MODES)


class Frame:
    def __init__(
        self,
        system: System,
        part: int,
        age: int,
        played: int,
        interrupts: int,
        fresh: bool,
        light: float,
    ) -> None:
        self.machine = system.machine
        self.video = system.machine.video
        self.mode = self.video.mode
        self.part = part
        self.pulse = (1 - played % BEAT_TICKS / BEAT_TICKS) ** 2
        """1 on each beat of a music file, which has `played` for so many ticks; then it falls."""
        self.age = age
        """Ticks since the part began."""
        self.interrupts = interrupts
        self.fresh = fresh
        """Whether to write the whole picture. If not, VRAM still has the last tick's."""
        self.light = light
        """From 0 to 1: a part with `chips` fades in and out by this, in place of the blinds."""
        self.width = self.mode.width
        self.rows = self.mode.height * HEIGHT // 400 * 2
        self.across, self.down = self.width // WIDTH, self.rows / HEIGHT
        self.one_register = len(self.video.palette) == 1
        """A CGA's colours come in fixed sets; only pixel value 0 can be any of the sixteen."""

    def music_caption(self) -> str:
        return describe(TRACKS[self.part], [*self.machine.sound_chips])

    def pack(self, pixels: Pixels) -> Packed:
        return layouts.pack(self.video, pixels)

    def put(self, packed: Packed, top: int = 0, start: int | None = None) -> None:
        layouts.put(self.video, packed, top, start)


def choose_mode(video: Video, wanted: Sequence[str]) -> str:
    """The first that the machine has. Mode 10h is only worth it with all four planes."""
    usable = [name for name, mode in video.modes.items() if name != "10h" or mode.shades == 16]
    return next(name for name in wanted if name in usable)


def per_mode(build: Callable[[Frame], T]) -> Callable[[Frame], T]:
    """Builds a table or picture once for each mode of each machine. It must not depend on time."""
    built: dict[tuple[str, str], T] = {}

    @wraps(build)
    def cached(frame: Frame) -> T:
        key = frame.machine.title, frame.mode.name
        if key not in built:
            built[key] = build(frame)
        return built[key]

    return cached


class Chips(NamedTuple):
    """Hardware that only some machines have. A part that programs it lays out the whole screen."""

    machine: str
    """For the card that the others show."""
    found: Callable[[System], bool]
    put_caption: Callable[[Frame, str, str, str], None]
    """Called after `Part.enter`, with the title, the fact and the hint."""
    interrupt: Callable[[System, str, int, float], None] | None = None
    """Called with the source, the age and the light."""


class Part(NamedTuple):
    title: str
    show: Callable[[Frame], None]
    """Called for every frame, with an empty raster list."""
    caption: Callable[[Frame], tuple[str, str]]
    """What the hardware is doing, and which other machine to try."""
    modes: tuple[str, ...] = ANY_MODES
    enter: Callable[[Frame], None] | None = None
    """Sets the palette, after the mode has been set. The default is `colours.load_inks`."""
    ticks_per_frame: int = 1
    """2 for the costly parts, which then run at 30 frames a second."""
    sampled: bool = False
    """Whether the spare timer plays the drums."""
    chips: Chips | None = None
    chip: str = ""
    """What the chip on its card is labelled."""
