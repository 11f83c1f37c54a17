"""Fits inks to a mode: what goes in the palette registers, and each ink's dither pattern."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vconsole.blitter.dither import BAYER
from vconsole.hardware.video.kernels import Decoding
from vconsole.hardware.video.modes import Mode
from vconsole.hardware.video.palettes import Register
from vconsole.hardware.video.registers import Palette

from . import registers as choosing
from .inks import Inks
from .registers import Colours, distances, perceived

_GRAIN = 0.08
"""How much the roughness of a dither counts against the error that it removes."""


@dataclass(frozen=True)
class Fitting:
    registers: dict[int, Register]
    patterns: NDArray[np.uint16]
    owned: dict[int, int]
    """The inks that have a register to themselves, each with its register."""

    def load(self, palette: Palette) -> None:
        for register, value in self.registers.items():
            palette[register] = value


def rgb565(colours: ArrayLike) -> NDArray[np.intp]:
    words: NDArray[np.intp] = (np.array(colours) * (31, 63, 31) + 127) // 255 @ (1 << 11, 1 << 5, 1)
    return words


@lru_cache(maxsize=64)
def fit(inks: Inks, mode: Mode) -> Fitting:
    if mode.palette is None:
        words = rgb565(inks._colours)
        return Fitting({}, _patterns(words, words, np.zeros(len(inks))), {})

    owned = choosing.own_registers(inks, mode)
    if owned:
        registers: dict[int, Register] = {}
        first, second, share = *np.zeros((2, len(inks)), np.intp), np.zeros(len(inks))
    else:
        owned = choosing.raster_registers(inks, mode)
        registers, first, second, share = _shared(inks, mode)
    for ink, register in owned.items():
        value = registers[register] = mode.palette.encode(inks[ink])
        first[ink], share[ink] = next(mode.palette.shown(register, value))[0], 0
    shift = 2 * (mode.decoding is Decoding.HAM8)  # its control bits are the lowest two
    return Fitting(registers, _patterns(first << shift, second << shift, share), owned)


def _shared(
    inks: Inks, mode: Mode
) -> tuple[dict[int, Register], NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]:
    """Registers for the inks to share, and each ink as two pixel values and the second's share."""
    assert mode.palette is not None
    pick = inks._picks.get(mode.shades)
    if pick:
        registers, pixels = choosing.registers_for_pick(pick._colours, mode)
    else:
        registers, pixels = choosing.registers_for_inks(inks, mode), []
    shown = {
        pixel: colour
        for register, value in registers.items()
        for pixel, colour in mode.palette.shown(register, value)
    }
    wanted, values = perceived(inks._colours, mode), np.array(list(shown))
    first, second, share = _mix(wanted, perceived(list(shown.values()), mode))
    share[inks._solid_with(mode.shades)] = 0
    if not (mode.palette.gamut or mode.palette.settings or pick) and len(inks) <= mode.shades:
        share[:] = 0  # half-bright has a colour near enough for every ink
    first, second = values[first], values[second]
    for ink, (one, other, part) in pick._mixes.items() if pick else ():
        first[ink], second[ink], share[ink] = pixels[one], pixels[other], part
    return registers, first, second, share


def _mix(
    wanted: Colours, shown: Colours
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]:
    """For each wanted colour: the nearest shown, the best one to mix in, and how much of it."""
    first = distances(wanted, shown).argmin(axis=1)
    miss = wanted - shown[first]
    spans = distances(shown, shown)[first]
    along = miss @ shown.T - (miss * shown[first]).sum(axis=1, keepdims=True)
    ideal = (along / np.maximum(spans, 1) - _GRAIN / 2) / (1 - _GRAIN)
    shares = np.clip(np.round(16 * ideal), 0, 8) / 16
    costs = shares * (spans * (shares + _GRAIN * (1 - shares)) - 2 * along)
    second = costs.argmin(axis=1)
    return first, second, shares[np.arange(len(wanted)), second]


def _patterns(
    first: NDArray[np.intp], second: NDArray[np.intp], share: NDArray[np.float64]
) -> NDArray[np.uint16]:
    patterns = np.full((4, 4, 256), first[0], np.uint16)
    patterns[:, :, : len(first)] = np.where(BAYER[:, :, None] + 0.5 < share * 16, second, first)
    return patterns
