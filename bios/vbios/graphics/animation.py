"""Frames that a cart draws by tag and tick. Load them once, as module constants."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import TYPE_CHECKING

import numpy as np

from vconsole.blitter import Surface
from vconsole.errors import unknown
from vconsole.runtime.contract.program import TICK_RATE

from ..assets import AssetPath, parsed, read_asset
from ..state import Box
from .inks import DEFAULT_INKS, Inks
from .sprites import matched_inks

if TYPE_CHECKING:
    from vconsole.formats.pictures.frames import Frames, SliceKey, Tag

Point = tuple[float, float]


class _Run:
    """A tag's frames in the order of play. Times are in milliseconds."""

    def __init__(self, tag: "Tag", durations: list[int]) -> None:
        way = list(range(tag.first, tag.last + 1))[:: -1 if tag.reverse else 1]
        bounces = tag.ping_pong and len(way) > 1
        self._cycle = way + way[-2:0:-1] if bounces else way
        self._starts = [0, *accumulate(durations[frame] for frame in self._cycle)]
        steps = tag.repeats * (len(way) - 1) + 1 if bounces else tag.repeats * len(way)
        cycles, rest = divmod(steps, len(self._cycle)) if tag.repeats else (1, 0)
        self.duration = cycles * self._starts[-1] + self._starts[rest]
        self._last = way[0] if bounces and tag.repeats % 2 == 0 else way[-1]
        self._loops = not tag.repeats

    def frame(self, ticks: float, loop: bool | None) -> int:
        time = int(ticks) * 1000 // TICK_RATE
        if not (self._loops if loop is None else loop):
            if time >= self.duration:
                return self._last
            time = max(time, 0)
        return self._cycle[bisect_right(self._starts, time % self._starts[-1]) - 1]


class Animation:
    """What `load_animation` gives. It holds no state: a cart counts the ticks."""

    def __init__(self, file: "Frames", inks: Inks) -> None:
        from vconsole.formats.pictures.frames import Tag

        count = len(file.durations)
        sheet = matched_inks(file.sheet, inks)
        self._frames = [Surface.from_array(each) for each in np.split(sheet, count)]
        self._tags: dict[str | None, Tag] = {None: Tag(0, count - 1)} | file.tags
        self._durations, self._slices = file.durations, file.slices
        self._runs: dict[str | None, _Run] = {}
        self.width, self.height = file.picture(0).size
        self.tags = tuple(file.tags)
        self.slices = tuple(file.slices)

    def frame(
        self, tag: str | None = None, ticks: float = 0, *, loop: bool | None = None
    ) -> Surface:
        """The sprite that shows `ticks` after the tag began. With no tag, all the frames play.

        It loops, unless the tag has a number of repeats or `loop` is False: then its end stays.
        """
        return self._frames[self._run(tag).frame(ticks, loop)]

    def length(self, tag: str | None = None) -> int:
        """The ticks that a tag takes to play once, with its repeats."""
        return -(-self._run(tag).duration * TICK_RATE // 1000)

    def slice(
        self,
        name: str,
        tag: str | None = None,
        ticks: float = 0,
        *,
        at: Point = (0, 0),
        flip_x: bool = False,
        loop: bool | None = None,
    ) -> Box:
        """Where a slice is when that frame is drawn `at` a place. Empty if the frame lacks it."""
        key = self._key(name, self._run(tag).frame(ticks, loop))
        x, y, w, h = key.bounds if key else (0, 0, 0, 0)
        return Box(at[0] + (self.width - x - w if flip_x else x), at[1] + y, w, h)

    def pivot(
        self,
        name: str,
        tag: str | None = None,
        ticks: float = 0,
        *,
        at: Point = (0, 0),
        flip_x: bool = False,
        loop: bool | None = None,
    ) -> Point | None:
        """The same for its pivot, or its corner if none is set. None if the frame lacks it."""
        if not (key := self._key(name, self._run(tag).frame(ticks, loop))):
            return None
        x, y = key.bounds.x + key.pivot[0], key.bounds.y + key.pivot[1]
        return at[0] + (self.width - 1 - x if flip_x else x), at[1] + y

    def _run(self, tag: str | None) -> _Run:
        if tag not in self._runs:
            if tag not in self._tags:
                raise unknown("tag", tag, self.tags)
            self._runs[tag] = _Run(self._tags[tag], self._durations)
        return self._runs[tag]

    def _key(self, name: str, frame: int) -> "SliceKey | None":
        if name not in self._slices:
            raise unknown("slice", name, self.slices)
        key = next((key for key in reversed(self._slices[name]) if key.frame <= frame), None)
        return key if key and key.bounds.w and key.bounds.h else None


def load_animation(
    path: AssetPath, inks: Inks = DEFAULT_INKS, layers: str | Iterable[str] | None = None
) -> Animation:
    """An Aseprite file or a GIF, found and given inks as by `load_sprite`.

    `layers` names the layers or groups to draw, hidden or not, in place of the visible ones.
    """
    from vconsole.formats.pictures.reading import decode_frames

    names = None if layers is None else [layers] if isinstance(layers, str) else list(layers)
    found, data = read_asset(path)
    return parsed(found, data, lambda data: Animation(decode_frames(data, found.name, names), inks))
