"""Chooses the values of a mode's palette registers."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from vconsole.hardware.video.modes import Mode
from vconsole.hardware.video.palettes import BLACK, PaletteFormat, Register, Rgb

from .inks import Inks

Colours: TypeAlias = NDArray[np.float64]

_WEIGHTS = np.diag(np.sqrt([0.30, 0.50, 0.20]))
_BRIGHTNESS = np.array([[77], [151], [28]]) / 256
_REFINEMENTS = 4
_FEWEST_BESIDE_RASTER = 12


def perceived(colours: Sequence[Rgb], mode: Mode) -> Colours:
    """Colours as points whose distances are roughly those that the eye sees on this monitor."""
    points: Colours = np.array(colours) @ (_BRIGHTNESS if mode.mono else _WEIGHTS)
    return points


def distances(these: Colours, those: Colours) -> Colours:
    """Squared, from each of these to each of those."""
    squares = (these**2).sum(axis=1)[:, None] + (those**2).sum(axis=1) - 2 * these @ those.T
    rounded: Colours = squares.round(3)  # so that ties fall the same way on every processor
    return rounded


def registers_for_pick(colours: list[Rgb], mode: Mode) -> tuple[dict[int, Register], list[int]]:
    """The registers, and the pixel value that stands for each of the colours."""
    kind = _format(mode)
    wanted = perceived(colours, mode)
    if kind.settings:
        orders = np.array(list(permutations(range(mode.pixel_values), len(colours))))
        gaps = np.array([distances(wanted, shown) for shown in _settings_shown(mode)])
        costs = gaps[:, np.arange(len(colours)), orders].sum(axis=2)
        setting, order = np.unravel_index(costs.argmin(), costs.shape)
        return {0: kind.settings[setting]}, orders[order].tolist()
    values = _distinct(wanted, mode) if kind.gamut else [kind.encode(each) for each in colours]
    return dict(zip(_registers(mode), values, strict=False)), list(range(len(colours)))


def raster_registers(inks: Inks, mode: Mode) -> dict[int, int]:
    """The register that each raster ink has to itself, as far as the mode can spare them."""
    registers = [] if _format(mode).settings else _registers(mode)
    pick = inks._picks.get(mode.shades)
    needed = len(pick._colours) if pick else _FEWEST_BESIDE_RASTER
    return dict(zip(inks._raster, reversed(registers[needed:]), strict=False))


def own_registers(inks: Inks, mode: Mode) -> dict[int, int]:
    """A register for every ink, or none at all if the mode has too few to set freely."""
    kind = _format(mode)
    if kind.settings or kind.gamut or mode.shades in inks._picks:
        return {}
    registers = _registers(mode)
    return dict(enumerate(registers[: len(inks)])) if len(inks) <= len(registers) else {}


def registers_for_inks(inks: Inks, mode: Mode) -> dict[int, Register]:
    kind = _format(mode)
    wanted = perceived(inks._colours, mode)
    if kind.settings:
        weights = np.ones(len(inks))
        weights[inks._solid], weights[0] = 4, 4 * len(inks)
        costs = [weights @ distances(wanted, shown).min(axis=1) for shown in _settings_shown(mode)]
        return {0: kind.settings[np.argmin(costs)]}
    reserved = raster_registers(inks, mode).values()
    registers = [register for register in _registers(mode) if register not in reserved]
    chosen = _representatives(wanted, inks._solid_with(mode.shades), len(registers))
    values = [kind.encode(inks._colours[ink]) for ink in chosen]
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
            distances(wanted, wanted[chosen]).argmin(axis=1) == np.arange(len(chosen))[:, None]
        )
        centres = members @ wanted / np.maximum(members.sum(axis=1, keepdims=True), 1)
        chosen[len(fixed) :] = distances(centres[len(fixed) :], wanted).argmin(axis=1)
    return list(chosen.tolist())


def _spread(colours: Colours, chosen: list[int], count: int) -> list[int]:
    """Adds to `chosen` the colour farthest from all of them, until there are `count`."""
    chosen, gaps = list(chosen), distances(colours, colours)
    nearest = gaps[chosen].min(axis=0)
    while len(chosen) < count and nearest.max() > 0:
        chosen.append(int(nearest.argmax()))
        nearest = np.minimum(nearest, gaps[chosen[-1]])
    return chosen


def _distinct(wanted: Colours, mode: Mode) -> list[Register]:
    """A different value of the gamut for each colour; the closest pairs choose first."""
    gaps, gamut = distances(wanted, _gamut_shown(mode)), _format(mode).gamut
    values: list[Register] = [0] * len(wanted)
    for _ in wanted:
        colour, value = np.unravel_index(gaps.argmin(), gaps.shape)
        values[colour] = gamut[value]
        gaps[colour, :] = gaps[:, value] = np.inf
    return values


def _registers(mode: Mode) -> list[int]:
    """The registers that this mode shows, in order of pixel value."""
    return _shown_registers(_format(mode), mode.pixel_values)


@cache
def _shown_registers(kind: PaletteFormat, pixel_values: int) -> list[int]:
    black = kind.encode(BLACK)
    return [
        register
        for register in range(min(kind.size, max(pixel_values, 16)))
        if next(kind.shown(register, black), (256,))[0] < pixel_values
    ]


def _settings_shown(mode: Mode) -> list[Colours]:
    kind = _format(mode)
    return [perceived([rgb for _, rgb in kind.shown(0, value)], mode) for value in kind.settings]


def _gamut_shown(mode: Mode) -> Colours:
    kind = _format(mode)
    return perceived([kind.decode(value) for value in kind.gamut], mode)


def _format(mode: Mode) -> PaletteFormat:
    assert mode.palette is not None
    return mode.palette
