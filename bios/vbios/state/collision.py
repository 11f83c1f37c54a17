"""Moves a box among solid tiles, one-way ledges and slopes, for every kind of map."""

import math
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from .boxes import watchers

Place = TypeVar("Place", int, float)

SHAPES = "solid, ledge, slope_up, slope_down or slope_LEFT_RIGHT, such as slope_0_4"
_LONGEST_WALK = 1024
"""Slopes are followed a pixel at a time. To a longer move they are walls."""


class Shape(NamedTuple):
    w: int
    h: int
    ledge: bool = False
    slope: tuple[int, int] | None = None
    """The floor's height at the left and right edges."""


Block = tuple[int, int, Shape]
"""A shape with its left and top."""
Finder = Callable[[float, float, float, float], list[Block]]
"""Gives the blocks in the cells between a left, top, right and bottom."""


@lru_cache(maxsize=1024)
def shape_named(name: str, w: int, h: int) -> Shape | None:
    name = re.sub("[ -]", "_", name.lower())
    if name in ("solid", "ledge"):
        return Shape(w, h, ledge=name == "ledge")
    if heights := re.fullmatch(r"slope_(\d{1,4})_(\d{1,4})", name):
        return Shape(w, h, slope=(min(int(heights[1]), h), min(int(heights[2]), h)))
    slope = {"slope_up": (0, h), "slope_down": (h, 0)}.get(name)
    return Shape(w, h, slope=slope) if slope else None


def checked_shape(name: str, w: int, h: int) -> Shape:
    if shape := isinstance(name, str) and shape_named(name, w, h):
        return shape
    raise ValueError(f"{name!r} is not a tile's shape: use {SHAPES}")


def cells(start: float, end: float, size: int, first: int, count: int) -> range:
    """Those of `count` cells from `first` that a stretch of pixels overlaps."""
    if end <= start:
        return range(0)
    low, high = math.floor(start) // size, -(-math.ceil(end) // size)
    return range(max(low, first), min(high, first + count))


def move(
    find: Finder, x: Any, y: Any, w: float, h: float, dx: float, dy: float, drop: bool
) -> tuple[Any, Any, bool, bool]:
    """Across and then down. A block that the box is already in does not stop it."""
    hit_x = hit_y = False
    if dx:
        near = find(min(x, x + dx), y, max(x, x + dx) + w, y + h + 1) if h > 0 else []
        if abs(dx) <= _LONGEST_WALK and any(shape.slope for _, _, shape in near):
            x, y, hit_x = _walk(find, x, y, w, h, dx, stick=dy >= 0, drop=drop)
        else:
            x, hit_x = _across(near, x, y, w, h, dx)
    if dy > 0:
        below = find(x, y + h, x + w, y + dy + h)
        tops = [_top(block, x, w) for block in below if not (drop and block[2].ledge)]
        tops = [top for top in tops if y + h <= top < y + dy + h]
        y, hit_y = (min(tops) - h, True) if tops else (y + dy, False)
    elif dy < 0:
        above = find(x, y + dy, x + w, y)
        ends = [top + s.h for _, top, s in above if not s.ledge and top + s.h <= y]
        y, hit_y = (max(ends), True) if ends else (y + dy, False)
    else:
        y += dy
    for seen in watchers:
        seen.append((x, y, w, h))
    return x if dx else x + dx, y, hit_x, hit_y


def _across(
    near: list[Block], x: float, y: float, w: float, h: float, dx: float
) -> tuple[float, bool]:
    walls = [(left, left + s.w) for left, top, s in near if not s.ledge and top < y + h]
    if dx > 0:
        stops = [left - w for left, _ in walls if x + w <= left]
        return (min(stops), True) if stops else (x + dx, False)
    stops = [right for _, right in walls if right <= x]
    return (max(stops), True) if stops else (x + dx, False)


def _top(block: Block, x: float, w: float) -> int:
    """A box stands on the highest point under it, so it is level with a slope's top on arrival."""
    left, top, (width, height, _, slope) = block
    if not slope:
        return top
    start, end = slope
    along = min(max((math.ceil(x + w) if end > start else math.floor(x)) - left, 0), width)
    return top + height - start + (start - end) * along // width


def _walk(
    find: Finder, x: float, y: float, w: float, h: float, dx: float, stick: bool, drop: bool
) -> tuple[float, float, bool]:
    def inside(x: float, y: float) -> list[Block]:
        found = find(x, y, x + w, y + h)
        return [block for block in found if not block[2].ledge and _top(block, x, w) < y + h]

    def floors(x: float, y: float, depth: int) -> list[tuple[int, Block]]:
        found = find(x, y + h - 1, x + w, y + h + depth + 1)
        tops = [(_top(block, x, w), block) for block in found if not (drop and block[2].ledge)]
        return [(top, block) for top, block in tops if y + h <= top <= y + h + depth]

    within = set(inside(x, y))
    for ahead in _steps(x, dx):
        if met := [block for block in inside(ahead, y) if block not in within]:
            raised = min(_top(block, ahead, w) for block in met) - h
            if y - raised > _reach(met) or not within.issuperset(inside(ahead, raised)):
                edge, stopped = _across(met, x, y, w, h, ahead - x)
                return edge if stopped else x, y, True
            y = raised
        elif stick and (stood := [block for _, block in floors(x, y, 0)]):
            under = floors(ahead, y, max(block[2].h for block in stood))
            reach = _reach(stood + [block for _, block in under])
            if under and (floor := min(top for top, _ in under)) - h - y <= reach:
                y = floor - h
        x = ahead
    return x, y, False


def _steps(x: float, dx: float) -> Iterator[float]:
    yield from (x + (step if dx > 0 else -step) for step in range(1, math.ceil(abs(dx))))
    yield x + dx


def _reach(blocks: list[Block]) -> int:
    """How far these slopes can rise or fall in a pixel's step, with one more for rounding."""
    slopes = [(shape.slope, shape.w) for _, _, shape in blocks if shape.slope]
    return max((-(-abs(end - start) // w) + 1 for (start, end), w in slopes), default=0)
