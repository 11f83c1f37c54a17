"""A glow as each kind of machine shows it: a copper sky, raster bars, lamps or palette cycling."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vconsole.hardware.video.palette_registers import Write
from vconsole.hardware.video.palettes import PaletteFormat, Register, Rgb

Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""
Bases = tuple[tuple[int, Register], ...]
"""Palette registers, each with what it holds."""

_BAR_STEPS, _BAR_TICKS = 48, 3
"""The places that a bar takes on its way to where the next one was, and the ticks at each."""
_BAR_STRENGTH, _CYCLE_STRENGTH, _CYCLE_TICKS = 1.25, 0.6, 150


class Glow(NamedTuple):
    inks: tuple[int, ...]
    stops: tuple[Rgb, ...]
    top: int
    bottom: int


class Light(NamedTuple):
    x: float
    y: float
    radius: float
    colour: Rgb
    beyond: float
    clip: Box
    inks: tuple[int, ...] = ()
    """If any, it lights only these."""


def tinted(kind: PaletteFormat, base: Register, tints: ArrayLike) -> NDArray[np.intp]:
    colours: NDArray[np.intp] = np.minimum(np.rint(np.add(kind.decode(base), tints)), 255)
    return colours.astype(np.intp)


def sky(stops: tuple[Rgb, ...], rows: int) -> NDArray[np.float64]:
    """The tint of each row."""
    places = np.linspace(0, len(stops) - 1, rows)
    guns = [np.interp(places, range(len(stops)), gun) for gun in zip(*stops, strict=True)]
    return np.stack(guns, axis=1)


def bars(glow: Glow, kind: PaletteFormat, bases: Bases, ticks: int) -> list[Write]:
    """A bar of each colour. They drift down, and each takes the next colour as it goes."""
    return _bars(glow, kind, bases, ticks // _BAR_TICKS % _BAR_STEPS)


@lru_cache(maxsize=4 * _BAR_STEPS)
def _bars(glow: Glow, kind: PaletteFormat, bases: Bases, step: int) -> list[Write]:
    rows = glow.bottom - glow.top
    waves = np.sin(np.pi * (np.arange(rows) * 4 / rows - step / _BAR_STEPS)) ** 4
    tints = sky(glow.stops, rows) * waves[:, None] * _BAR_STRENGTH
    writes: list[Write] = []
    for register, base in bases:
        # No Atari with raster bars shows a step finer than this, and few writes are quick.
        colours = tinted(kind, base, tints // 17 * 17)
        changes = np.flatnonzero(np.diff(colours, axis=0, prepend=-1).any(axis=1))
        for row, (red, green, blue) in zip(
            changes.tolist(), colours[changes].tolist(), strict=True
        ):
            writes.append((glow.top + row, register, kind.encode((red, green, blue))))
        writes.append((glow.bottom, register, base))
    return writes


def cycled(glow: Glow, kind: PaletteFormat, bases: Bases, ticks: int) -> Iterator[Write]:
    """The colours run through the registers, so they move wherever the inks lie side by side."""
    count = len(glow.stops)
    for place, (register, base) in enumerate(bases):
        stop, share = divmod(ticks / _CYCLE_TICKS + place * count / len(bases), 1)
        ends = glow.stops[int(stop) % count], glow.stops[int(stop + 1) % count]
        red, green, blue = (
            min(round(level + _CYCLE_STRENGTH * (one + (other - one) * share)), 255)
            for level, one, other in zip(kind.decode(base), *ends, strict=True)
        )
        yield 0, register, kind.encode((red, green, blue))


def lamps(glow: Glow, width: int, ticks: int) -> Iterator[Light]:
    """A lamp of each colour wanders about its own height."""
    height = glow.bottom - glow.top
    for place, (red, green, blue) in enumerate(glow.stops):
        x = width * (0.42 + 0.34 * sin(ticks / (190 + 37 * place) + 2.4 * place))
        y = glow.top + height * ((place + 0.5) / len(glow.stops) + 0.15 * cos(ticks / 130 + place))
        colour = 2 * red, 2 * green, 2 * blue
        yield Light(x, y, width / 3, colour, 1, (0, glow.top, width, glow.bottom), glow.inks)
