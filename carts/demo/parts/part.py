"""What the running order needs to know of a part."""

from collections.abc import Callable
from typing import NamedTuple

from ..video import inks
from ..video.stage import ANY_MODES, Stage


class Part(NamedTuple):
    title: str
    show: Callable[[Stage], None]
    """Called for every frame, with an empty raster list."""
    caption: Callable[[Stage], tuple[str, str]]
    """What the hardware is doing, and where else to look."""
    modes: tuple[str, ...] = ANY_MODES
    enter: Callable[[Stage], None] = inks.load
    """Sets the palette, after the mode has been set."""
    ticks_a_frame: int = 1
    """2 for the costly parts, which then run at 30 frames a second."""
    sampled: bool = False
    """Whether the spare timer plays the drums."""
