"""Chooses the colours that a picture gets, from those that a mode's registers can hold."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..picture import Bytes, packed, unpacked

Points: TypeAlias = NDArray[np.float32]

_GREY = np.array([0.30, 0.59, 0.11])
_TO_PERCEIVED = np.column_stack([_GREY, 0.5 * (np.eye(3) - _GREY[:, None])[:, [0, 2]] * (1, 0.7)])
"""Brightness, and two differences of colour, which are weighted less."""
_GRAIN = 0.12
"""How much the roughness of a dither counts against the error that it removes."""
_FIXED_GRAIN = 0.025
"""Less among the CGA's fixed sets, or a grey background would win and hide every shadow."""
_SAMPLE_SIDE, _ROUNDS = 256, 8


def perceived(rgb: Bytes) -> Points:
    points: Points = rgb.astype(np.float32) @ _TO_PERCEIVED.astype(np.float32)
    return points


def greyed(rgb: Bytes) -> Bytes:
    grey: Bytes = (rgb @ _GREY).round().astype(np.uint8)[..., None].repeat(3, axis=-1)
    return grey


class Sample:
    """At most `most` colours that stand for a picture's, each with its importance."""

    def __init__(self, rgb: Bytes, most: int) -> None:
        flat = rgb.reshape(-1, 3)
        flat = flat[:: len(flat) // _SAMPLE_SIDE**2 | 1]
        for dropped in range(8):
            _, _, cell, counts = np.unique_all(packed(flat >> np.uint8(dropped)))
            if len(counts) <= most:
                break
        means = np.column_stack([np.bincount(cell, channel) / counts for channel in flat.T])
        self.rgb: Bytes = means.round().astype(np.uint8)
        self.points = _points(self.rgb)
        self.weights = (counts**0.75).astype(np.float32)  # so that small, bright things count too

    def cost(self, palette: Bytes) -> float:
        """The error left by dithering the picture between pairs of these colours."""
        shown = perceived(palette)
        return float(
            _pair_errors(self.points, shown, shown, _FIXED_GRAIN).min(axis=(0, 1)) @ self.weights
        )


def clustered(sample: Sample, count: int, snap: Callable[[Bytes], Bytes]) -> Bytes:
    """Up to `count` different colours by k-means, darkest first. `snap` rounds to the mode's."""
    options = snap(sample.rgb)
    chosen = _filled(sample, options, options[[sample.weights.argmax()]], count)
    for _ in range(_ROUNDS):
        members = _nearest(sample.points, _points(chosen))
        mass = np.bincount(members, sample.weights)
        sums = np.column_stack(
            [np.bincount(members, sample.weights * channel) for channel in sample.rgb.T]
        )
        centres = (sums[mass > 0] / mass[mass > 0, None]).round().astype(np.uint8)
        chosen = _filled(sample, options, distinct(snap(centres)), count)
    return darkest_first(chosen)


def spread_for_dither(sample: Sample, chosen: Bytes, options: Bytes, fixed: int) -> Bytes:
    """Swaps all but the first `fixed` for better options: dither reaches only between colours."""
    chosen, options = chosen.copy(), distinct(np.concatenate([chosen, options]))
    offered = perceived(options)
    for slot in [*range(fixed, len(chosen))] * (2 if len(chosen) <= 4 else 1):
        others = perceived(np.delete(chosen, slot, axis=0))
        without = _pair_errors(sample.points, others, others).min(axis=(0, 1))
        errors = np.minimum(_pair_errors(sample.points, offered, others).min(axis=1), without)
        chosen[slot] = options[(errors @ sample.weights).argmin()]
    return darkest_first(distinct(chosen))


def distinct(colours: Bytes) -> Bytes:
    return unpacked(np.unique(packed(colours)).astype(np.intp))


def darkest_first(colours: Bytes) -> Bytes:
    def brightness(colour: list[int]) -> float:
        total = 0.0
        for gun in (1, 0, 2):  # rounded as in `_dot`, and in the order that has always broken ties
            total = float(colour[gun] * Fraction(_GREY[gun]) + Fraction(total))
        return total

    return np.array(sorted(colours.tolist(), key=brightness), np.uint8).reshape(-1, 3)


def _dot(these: Points | Bytes, those: Points) -> Points:
    """Rounds once a term. `@` does so only on some processors, and a cart's inks must not vary."""
    total = np.zeros(1, np.float32)
    for term in range(3):
        total = (these[..., term].astype(np.float64) * those[..., term] + total).astype(np.float32)
    return total


def _points(rgb: Bytes) -> Points:
    """`perceived`, slower but the same everywhere."""
    return _dot(rgb[:, None], _TO_PERCEIVED.T.astype(np.float32))


def _nearest(points: Points, shown: Points) -> NDArray[np.intp]:
    squares = (shown**2).sum(axis=1)
    gaps = squares - 2 * points @ shown.T
    close = np.flatnonzero(gaps < gaps.min(axis=1, keepdims=True) + 1)  # rounding could decide
    rows, columns = np.divmod(close, len(shown))
    gaps[rows, columns] = squares[columns] - 2 * _dot(points[rows], shown[columns])
    return np.asarray(gaps.argmin(axis=1))


def _filled(sample: Sample, options: Bytes, chosen: Bytes, count: int) -> Bytes:
    """Adds the option of whichever colour it improves most, until there are `count`."""
    offered, shown = _points(options), _points(chosen)
    least = ((sample.points - offered) ** 2).sum(axis=1)
    errors = ((sample.points - shown[_nearest(sample.points, shown)]) ** 2).sum(axis=1)
    added: list[int] = []
    while len(chosen) + len(added) < count and (errors - least).max() > 0.01:
        added.append(int(((errors - least) * sample.weights).argmax()))
        errors = np.minimum(errors, ((sample.points - offered[added[-1]]) ** 2).sum(axis=1))
    return np.concatenate([chosen, options[added]])


def _pair_errors(points: Points, firsts: Points, seconds: Points, grain: float = _GRAIN) -> Points:
    """(first, second, point): the error of the best mix of the two for the point."""
    spans = seconds - firsts[:, None]
    lengths = (spans**2).sum(axis=2, keepdims=True)
    misses = points - firsts[:, None]
    along = spans @ misses.swapaxes(1, 2)
    shares = np.clip((along / np.maximum(lengths, 1) - grain / 2) / (1 - grain), 0, 1)
    gains = shares * (2 * along - lengths * (grain + (1 - grain) * shares))
    errors: Points = (misses**2).sum(axis=2)[:, None] - gains
    return errors
