"""An animation as its file holds it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...errors import ConsoleError
from .picture import Bytes, Picture, check_size

MAX_FRAMES = 4096
MAX_PIXELS = 32 << 20


class Tag(NamedTuple):
    """A named run of frames."""

    first: int
    last: int
    reverse: bool = False
    ping_pong: bool = False
    repeats: int = 0
    """0 is for ever. Each way of a ping-pong counts as one."""


class Bounds(NamedTuple):
    x: int
    y: int
    w: int
    h: int


class SliceKey(NamedTuple):
    """Where a slice is, from this frame on."""

    frame: int
    bounds: Bounds
    pivot: tuple[int, int]
    """From the corner of the bounds."""


@dataclass(frozen=True, eq=False)
class Frames:
    sheet: Picture
    """All the frames, one below the other."""
    durations: list[int]
    """In milliseconds."""
    tags: dict[str, Tag] = field(default_factory=dict)
    slices: dict[str, list[SliceKey]] = field(default_factory=dict)

    def picture(self, frame: int) -> Picture:
        sheet, count = self.sheet, len(self.durations)
        if not 0 <= frame < count:
            raise ConsoleError(f"there is no frame {frame}: they go from 0 to {count - 1}")
        height = len(sheet.pixels) // count
        rows = slice(frame * height, (frame + 1) * height)
        alpha = None if sheet.alpha is None else sheet.alpha[rows]
        return replace(sheet, pixels=sheet.pixels[rows], alpha=alpha)


def sheet_of(name: str, rgba: Bytes, aspect: float) -> Picture:
    alpha = rgba[..., 3]
    return Picture(name, rgba[..., :3], None, aspect, alpha if alpha.min() < 255 else None)


def check_frames(count: int, width: int, height: int) -> None:
    check_size(width, height)
    if count > MAX_FRAMES or count * width * height > MAX_PIXELS:
        raise ConsoleError(
            f"{count} frames of {width}x{height} are past the limit of {MAX_FRAMES} frames "
            f"and {MAX_PIXELS:,} pixels in all"
        )
