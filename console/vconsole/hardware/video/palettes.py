"""Palette register formats: what a value looks like, and which value is nearest a colour."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Rgb: TypeAlias = tuple[int, int, int]
Register: TypeAlias = int | tuple[int, int, int]
BLACK: Rgb = (0, 0, 0)
WHITE: Rgb = (255, 255, 255)
_PAIRS_AT_A_TIME = 1 << 20


def nearest(colours: ArrayLike, choices: ArrayLike) -> NDArray[np.intp]:
    """For each row of channel values, the index of the nearest choice: the first, in a tie."""
    rows, options = np.asarray(colours), np.asarray(choices, np.float32)
    squares, step = (options**2).sum(axis=1), _PAIRS_AT_A_TIME // len(options) + 1
    found = np.empty(len(rows), np.intp)
    for start in range(0, len(rows), step):
        block = rows[start : start + step].astype(np.float32, copy=False)
        (squares - 2 * block @ options.T).argmin(axis=1, out=found[start : start + step])
    return found


def widen(level: int, bits: int) -> int:
    """An n-bit level as 8 bits, by repeating its bits."""
    return (level << 2 * bits | level << bits | level) >> (3 * bits - 8)


def narrow(level: int, bits: int) -> int:
    return (level * ((1 << bits) - 1) + 127) // 255


def grey_sum(red: int, green: int, blue: int) -> int:
    """Brightness by the weights of the VGA BIOS."""
    return (77 * red + 151 * green + 28 * blue + 128) >> 8


def rgbi(index: int) -> Rgb:
    red, green, blue = (170 * (index >> bit & 1) + 85 * (index >> 3 & 1) for bit in (2, 1, 0))
    return (red, 85 if index == 6 else green, blue)  # the monitor turns dark yellow brown


def as_cell(value: Register) -> int:
    return value if isinstance(value, int) else value[0] << 12 | value[1] << 6 | value[2]


class PaletteFormat:
    """`size` registers of `bits` bits, of which register i colours pixel value i."""

    size: int
    bits: int
    mono = False
    gamut: tuple[int, ...] = ()
    """Every useful value, where there are few enough to search."""
    settings: tuple[int, ...] = ()
    """Every useful value of register 0, where that one register decides all colours."""

    def store(self, value: Register) -> Register:
        """`value` as the register keeps it."""
        if isinstance(value, tuple) or not 0 <= value < 1 << self.bits:
            top = (1 << self.bits) - 1
            raise ValueError(f"this palette's registers take 0 to {top:#x}, not {value!r}")
        return value

    def from_cell(self, cell: int) -> Register:
        return cell & (1 << self.bits) - 1

    def shown(self, register: int, value: Register) -> Iterator[tuple[int, Rgb]]:
        """The pixel values that a register colours, each with its colour."""
        yield register, self.decode(value)

    def decode(self, value: Register) -> Rgb:
        raise NotImplementedError

    def encode(self, colour: Rgb) -> Register:
        raise NotImplementedError


@dataclass(frozen=True)
class Fields(PaletteFormat):
    """Red, green and blue as bit fields of one word."""

    size: int
    bits: int
    depth: int
    shifts: tuple[int, int, int]
    rotated: bool = False
    """The STE keeps a level's lowest bit on top, so that ST values still look the same."""
    half_bright: bool = False

    @cached_property
    def _brightness(self) -> list[int]:
        """For each value of a field."""
        levels = range(1 << self.depth)
        return [widen((it & 7) << 1 | it >> 3 if self.rotated else it, self.depth) for it in levels]

    def decode(self, value: Register) -> Rgb:
        assert isinstance(value, int)
        shown, mask, (red, green, blue) = self._brightness, (1 << self.depth) - 1, self.shifts
        return shown[value >> red & mask], shown[value >> green & mask], shown[value >> blue & mask]

    def encode(self, colour: Rgb) -> Register:
        levels = [narrow(level, self.depth) for level in colour]
        if self.rotated:
            levels = [level >> 1 | (level & 1) << 3 for level in levels]
        return sum(level << shift for level, shift in zip(levels, self.shifts, strict=True))

    def shown(self, register: int, value: Register) -> Iterator[tuple[int, Rgb]]:
        yield register, self.decode(value)
        if self.half_bright:
            halved = (level >> 9 - self.depth for level in self.decode(value))
            red, green, blue = (widen(level, self.depth) for level in halved)
            yield register + 32, (red, green, blue)


@dataclass(frozen=True)
class Dac(PaletteFormat):
    """256 triples of 6 bits. With a mono monitor, a write is summed to grey as the BIOS does."""

    mono: bool = False
    size = 256
    bits = 6

    def store(self, value: Register) -> Register:
        if not isinstance(value, tuple) or len(value) != 3 or min(value) < 0 or max(value) > 63:
            raise ValueError(f"a DAC entry is (r, g, b), each 0 to 63, not {value!r}")
        grey = grey_sum(*value)
        return (grey, grey, grey) if self.mono else value

    def from_cell(self, cell: int) -> Register:
        return cell >> 12 & 63, cell >> 6 & 63, cell & 63

    def decode(self, value: Register) -> Rgb:
        assert isinstance(value, tuple)
        return widen(value[0], 6), widen(value[1], 6), widen(value[2], 6)

    def encode(self, colour: Rgb) -> Register:
        return self.store((narrow(colour[0], 6), narrow(colour[1], 6), narrow(colour[2], 6)))


@dataclass(frozen=True)
class Attributes(PaletteFormat):
    """The EGA's 16 registers, each of which drives the six digital lines to the monitor."""

    monitor: Callable[[int], Rgb]
    gamut: tuple[int, ...]
    wiring: tuple[int, ...] = tuple(range(16))
    """The register of each pixel value. With planes 0 and 2 only, it is 0, 1, 4, 5."""
    mono: bool = False
    size = 16
    bits = 6

    def shown(self, register: int, value: Register) -> Iterator[tuple[int, Rgb]]:
        if register in self.wiring:
            yield self.wiring.index(register), self.decode(value)

    def decode(self, value: Register) -> Rgb:
        assert isinstance(value, int)
        return self.monitor(value)

    def encode(self, colour: Rgb) -> Register:
        return self._encoder(tuple(colour))

    @cached_property
    def _encoder(self) -> Callable[[tuple[int, ...]], int]:
        shown = np.array([self.monitor(value) for value in self.gamut], np.float32)
        return lru_cache(8192)(lambda colour: self.gamut[nearest([colour], shown)[0]])


@dataclass(frozen=True)
class Switched(PaletteFormat):
    """A palette that register 0 alone selects."""

    colours: Callable[[int], list[Rgb]]
    settings: tuple[int, ...]
    size: int = 1
    bits: int = 8
    mono: bool = False

    def shown(self, register: int, value: Register) -> Iterator[tuple[int, Rgb]]:
        assert isinstance(value, int)
        if register == 0:
            yield from enumerate(self.colours(value))


def _enhanced_monitor(value: int) -> Rgb:
    red, green, blue = (170 * (value >> bit & 1) + 85 * (value >> bit + 3 & 1) for bit in (2, 1, 0))
    return red, green, blue


def _mono_monitor(value: int) -> Rgb:
    level = (0, 170, 85, 255)[value >> 3 & 3]  # unverified: intensity without video
    return level, level, level


def _cga_colours(select: int, trio: tuple[int, int, int]) -> list[Rgb]:
    return [rgbi(select & 15), *(rgbi(index | select >> 1 & 8) for index in trio)]


ST = Fields(16, 16, 3, (8, 4, 0))
STE = Fields(16, 16, 4, (8, 4, 0), rotated=True)
TT = Fields(256, 16, 4, (8, 4, 0))
FALCON = Fields(256, 32, 6, (26, 18, 2))
ATARI_MONO = Switched(
    lambda value: [WHITE, BLACK] if value & 1 else [BLACK, WHITE], (0x777, 0), 16, 16, mono=True
)
ECS = Fields(32, 16, 4, (8, 4, 0))
ECS_HALF_BRIGHT = Fields(32, 16, 4, (8, 4, 0), half_bright=True)
AGA = Fields(256, 24, 8, (16, 8, 0))
AGA_HALF_BRIGHT = Fields(32, 24, 8, (16, 8, 0), half_bright=True)
CGA_04H = Switched(
    lambda select: _cga_colours(select, (3, 5, 7) if select & 0x20 else (2, 4, 6)),
    (0x30, *range(0x30), *range(0x31, 0x40)),
)
CGA_05H = Switched(lambda select: _cga_colours(select, (3, 4, 7)), (*range(0x10, 0x20), *range(16)))
CGA_06H = Switched(lambda select: [BLACK, rgbi(select & 15)], tuple(range(15, 0, -1)))
CGA_TEXT = Switched(lambda _: [*map(rgbi, range(16))], (0x30,))
EGA_200 = Attributes(lambda value: rgbi(value & 7 | value >> 1 & 8), (*range(8), *range(16, 24)))
EGA_350 = Attributes(_enhanced_monitor, tuple(range(64)))
EGA_64K = Attributes(_enhanced_monitor, tuple(range(64)), (0, 1, 4, 5))
EGA_MONO = Attributes(_mono_monitor, (0x00, 0x08, 0x18), (0, 1, 4, 5), mono=True)
DAC = Dac()
GREY_DAC = Dac(mono=True)


@dataclass(frozen=True)
class Greyed(PaletteFormat):
    """The palette of a CGA or EGA mode, as a VGA shows it on a mono monitor."""

    colour: PaletteFormat
    mono = True

    def __post_init__(self) -> None:
        for name in ("size", "bits", "gamut", "settings"):
            object.__setattr__(self, name, getattr(self.colour, name))

    def shown(self, register: int, value: Register) -> Iterator[tuple[int, Rgb]]:
        for pixel, (red, green, blue) in self.colour.shown(register, value):
            level = widen(grey_sum(red >> 2, green >> 2, blue >> 2), 6)
            yield pixel, (level, level, level)

    def decode(self, value: Register) -> Rgb:
        return next(self.shown(0, value))[1]

    def encode(self, colour: Rgb) -> Register:
        return min(self.gamut, key=lambda value: abs(self.decode(value)[0] - grey_sum(*colour)))
