"""Fits inks to a mode: what goes in the palette registers, and each ink's dither pattern."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vconsole.blitter.dither import BAYER
from vconsole.hardware.video.kernels import Decoding
from vconsole.hardware.video.modes import Mode
from vconsole.hardware.video.palette_registers import Palette
from vconsole.hardware.video.palettes import BLACK, PaletteFormat, Register, Rgb

from .inks import InkTable

Colours: TypeAlias = NDArray[np.float64]

_WEIGHTS = np.diag(np.sqrt([0.30, 0.50, 0.20]))
_BRIGHTNESS = np.array([[77], [151], [28]]) / 256
_REFINEMENTS = 4
_FEWEST_BESIDE_RASTER = 12
_GRAIN = 0.08
"""How much the roughness of a dither counts against the error that it removes."""


@dataclass(frozen=True)
class Fitting:
    registers: dict[int, Register]
    patterns: NDArray[np.uint16]
    owned: dict[int, int]
    """The inks that have a register to themselves, each with its register."""

    def register_of(self, ink: int, mode: Mode) -> int | None:
        """The one that most of an ink's pixels show, unless they are half-bright."""
        pixel, registers = np.bincount(self.patterns[:, :, ink].ravel()).argmax(), _registers(mode)
        return registers[pixel] if pixel < len(registers) else None

    def load(self, palette: Palette) -> None:
        for register, value in self.registers.items():
            palette[register] = value


def rgb565(colours: ArrayLike) -> NDArray[np.intp]:
    words: NDArray[np.intp] = (np.array(colours) * (31, 63, 31) + 127) // 255 @ (1 << 11, 1 << 5, 1)
    return words


@lru_cache(maxsize=64)
def fit(inks: InkTable, mode: Mode) -> Fitting:
    if mode.palette is None:
        words = rgb565(inks.colours)
        return Fitting({}, _patterns(words, words, np.zeros(len(inks.colours))), {})

    owned = _own_registers(inks, mode)
    if owned:
        registers: dict[int, Register] = {}
        first, second, share = (
            *np.zeros((2, len(inks.colours)), np.intp),
            np.zeros(len(inks.colours)),
        )
    else:
        owned = _raster_registers(inks, mode)
        registers, first, second, share = _shared(inks, mode)
    for ink, register in owned.items():
        value = registers[register] = mode.palette.encode(inks.colours[ink])
        first[ink], share[ink] = next(mode.palette.shown(register, value))[0], 0
    shift = 2 * (mode.decoding is Decoding.HAM8)  # its control bits are the lowest two
    return Fitting(registers, _patterns(first << shift, second << shift, share), owned)


def _shared(
    inks: InkTable, mode: Mode
) -> tuple[dict[int, Register], NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]:
    """Registers for the inks to share, and each ink as two pixel values and the second's share."""
    assert mode.palette is not None
    pick = inks.picks.get(mode.shades)
    if pick:
        registers, pixels = _registers_for_pick(pick.colours, mode)
    else:
        registers, pixels = _registers_for_inks(inks, mode), []
    shown = {
        pixel: colour
        for register, value in registers.items()
        for pixel, colour in mode.palette.shown(register, value)
    }
    wanted, values = _perceived(inks.colours, mode), np.array(list(shown))
    first, second, share = _mix(wanted, _perceived(list(shown.values()), mode))
    share[inks.solid_with(mode.shades)] = 0
    if (
        not (mode.palette.gamut or mode.palette.settings or pick)
        and len(inks.colours) <= mode.shades
    ):
        share[:] = 0  # half-bright has a colour near enough for every ink
    first, second = values[first], values[second]
    for ink, (one, other, part) in pick.mixes.items() if pick else ():
        first[ink], second[ink], share[ink] = pixels[one], pixels[other], part
    return registers, first, second, share


def _mix(
    wanted: Colours, shown: Colours
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]:
    """For each wanted colour: the nearest shown, the best one to mix in, and how much of it."""
    first = _distances(wanted, shown).argmin(axis=1)
    miss = wanted - shown[first]
    spans = _distances(shown, shown)[first]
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


def _perceived(colours: Sequence[Rgb], mode: Mode) -> Colours:
    """Colours as points whose distances are roughly those that the eye sees on this monitor."""
    points: Colours = np.array(colours) @ (_BRIGHTNESS if mode.mono else _WEIGHTS)
    return points


def _distances(these: Colours, those: Colours) -> Colours:
    """Squared, from each of these to each of those."""
    squares = (these**2).sum(axis=1)[:, None] + (those**2).sum(axis=1) - 2 * these @ those.T
    rounded: Colours = squares.round(3)  # so that ties fall the same way on every processor
    return rounded


def _registers_for_pick(colours: list[Rgb], mode: Mode) -> tuple[dict[int, Register], list[int]]:
    """The registers, and the pixel value that stands for each of the colours."""
    kind = _format(mode)
    wanted = _perceived(colours, mode)
    if kind.settings:
        orders = np.array(list(permutations(range(mode.pixel_values), len(colours))))
        gaps = np.array([_distances(wanted, shown) for shown in _settings_shown(mode)])
        costs = gaps[:, np.arange(len(colours)), orders].sum(axis=2)
        setting, order = np.unravel_index(costs.argmin(), costs.shape)
        return {0: kind.settings[setting]}, orders[order].tolist()
    values = _distinct(wanted, mode) if kind.gamut else [kind.encode(each) for each in colours]
    return dict(zip(_registers(mode), values, strict=False)), list(range(len(colours)))


def _raster_registers(inks: InkTable, mode: Mode) -> dict[int, int]:
    """The register that each raster ink has to itself, as far as the mode can spare them."""
    registers = [] if _format(mode).settings else _registers(mode)
    pick = inks.picks.get(mode.shades)
    needed = len(pick.colours) if pick else _FEWEST_BESIDE_RASTER
    return dict(zip(inks.raster, reversed(registers[needed:]), strict=False))


def _own_registers(inks: InkTable, mode: Mode) -> dict[int, int]:
    """A register for every ink, or none at all if the mode has too few to set freely."""
    kind = _format(mode)
    if kind.settings or kind.gamut or mode.shades in inks.picks:
        return {}
    registers = _registers(mode)
    return (
        dict(enumerate(registers[: len(inks.colours)]))
        if len(inks.colours) <= len(registers)
        else {}
    )


def _registers_for_inks(inks: InkTable, mode: Mode) -> dict[int, Register]:
    kind = _format(mode)
    wanted = _perceived(inks.colours, mode)
    if kind.settings:
        weights = np.ones(len(inks.colours))
        weights[inks.solid], weights[0] = 4, 4 * len(inks.colours)
        costs = [weights @ _distances(wanted, shown).min(axis=1) for shown in _settings_shown(mode)]
        return {0: kind.settings[np.argmin(costs)]}
    reserved = _raster_registers(inks, mode).values()
    registers = [register for register in _registers(mode) if register not in reserved]
    chosen = _representatives(wanted, inks.solid_with(mode.shades), len(registers))
    values = [kind.encode(inks.colours[ink]) for ink in chosen]
    if kind.gamut:
        # Registers to spare take the most different colours left, to dither with.
        taken = [kind.gamut.index(value) for value in dict.fromkeys(values)]
        values = [kind.gamut[each] for each in _spread(_gamut_shown(mode), taken, len(registers))]
    return dict(zip(registers, values, strict=False))


def _representatives(wanted: Colours, solid: list[int], count: int) -> list[int]:
    """The inks that get a register: the solid ones first, then the centres of the rest."""
    if len(wanted) <= count:
        return list(range(len(wanted)))
    fixed = [solid[each] for each in _spread(wanted[solid], [0], count * 3 // 4)]
    chosen = np.array(_spread(wanted, fixed, count))
    # With very few colours the extremes serve best, since dither reaches what lies between.
    for _ in range(_REFINEMENTS if count >= _FEWEST_BESIDE_RASTER else 0):
        members = (
            _distances(wanted, wanted[chosen]).argmin(axis=1) == np.arange(len(chosen))[:, None]
        )
        centres = members @ wanted / np.maximum(members.sum(axis=1, keepdims=True), 1)
        chosen[len(fixed) :] = _distances(centres[len(fixed) :], wanted).argmin(axis=1)
    return list(chosen.tolist())


def _spread(colours: Colours, chosen: list[int], count: int) -> list[int]:
    """Adds to `chosen` the colour farthest from all of them, until there are `count`."""
    chosen, gaps = list(chosen), _distances(colours, colours)
    nearest = gaps[chosen].min(axis=0)
    while len(chosen) < count and nearest.max() > 0:
        chosen.append(int(nearest.argmax()))
        nearest = np.minimum(nearest, gaps[chosen[-1]])
    return chosen


def _distinct(wanted: Colours, mode: Mode) -> list[Register]:
    """A different value of the gamut for each colour; the closest pairs choose first."""
    gaps, gamut = _distances(wanted, _gamut_shown(mode)), _format(mode).gamut
    values: list[Register] = [0] * len(wanted)
    for _ in wanted:
        colour, value = np.unravel_index(gaps.argmin(), gaps.shape)
        values[colour] = gamut[value]
        gaps[colour, :] = gaps[:, value] = np.inf
    return values


@cache
def _registers(mode: Mode) -> list[int]:
    """The registers that this mode shows, in order of pixel value."""
    kind, pixel_values = _format(mode), mode.pixel_values
    black = kind.encode(BLACK)
    return [
        register
        for register in range(min(kind.size, max(pixel_values, 16)))
        if next(kind.shown(register, black), (256,))[0] < pixel_values
    ]


def _settings_shown(mode: Mode) -> list[Colours]:
    kind = _format(mode)
    return [_perceived([rgb for _, rgb in kind.shown(0, value)], mode) for value in kind.settings]


def _gamut_shown(mode: Mode) -> Colours:
    kind = _format(mode)
    return _perceived([kind.decode(value) for value in kind.gamut], mode)


def _format(mode: Mode) -> PaletteFormat:
    assert mode.palette is not None
    return mode.palette
