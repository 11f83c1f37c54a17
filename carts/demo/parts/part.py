"""What the running order needs to know of a part."""

from collections.abc import Callable
from typing import NamedTuple

from ..video import inks
from ..video.stage import ANY_MODES, Stage


class Part(NamedTuple):
    title: str
    show: Callable[[Stage], None]
    """Called every tick, with an empty raster list."""
    caption: Callable[[Stage], tuple[str, str]]
    """What the hardware is doing, and where else to look."""
    modes: tuple[str, ...] = ANY_MODES
    enter: Callable[[Stage], None] = inks.load
    """Sets the palette, after the mode has been set."""
    sampled: bool = False
    """Whether the spare timer plays the drums."""
