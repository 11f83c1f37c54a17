"""The seven colours that themes use, and their place among a cart's own inks."""

from collections.abc import Sequence
from math import dist

from vconsole.hardware.video.palettes import Rgb

from ..inks import DEFAULT_INKS, Inks, Pick
from ..inks.inks import Mix

COLOURS = BLACK, BLUE, GREEN, GREY, SLATE, SKY, WHITE = 0, 1, 2, 7, 8, 9, 15
"""As default inks. `with_widget_inks` appends them in this order."""


def with_widget_inks(inks: Inks) -> Inks:
    """The same inks followed by the widgets' seven, for a `Gui(first_ink=len(inks))`."""
    first = len(inks)
    if first + len(COLOURS) > 256:
        raise ValueError(f"the widgets need {len(COLOURS)} inks, but only {256 - first} are free")
    picks = []
    for pick in inks._picks.values():
        mixes: dict[int, Mix] = dict(pick._mixes)
        mixes |= {first + n: _stand_in(colour, pick._colours) for n, colour in enumerate(COLOURS)}
        picks.append(Pick(pick._colours, mixes))
    return Inks(
        [*inks._colours, *(DEFAULT_INKS[colour] for colour in COLOURS)],
        solid=[*inks._solid, *range(first, first + len(COLOURS))],
        picks=picks,
        raster=inks._raster,
    )


def _stand_in(colour: int, choices: Sequence[Rgb]) -> int:
    """The nearest of a Pick's colours that keeps text legible on it."""
    dark_to_light = sorted(range(len(choices)), key=lambda n: _brightness(choices[n]))
    half = len(choices) // 2
    suitable = {
        BLACK: dark_to_light[:1],
        WHITE: dark_to_light[-1:],
        BLUE: dark_to_light[:half],
        SLATE: dark_to_light[:half],
        GREY: dark_to_light[half:],
    }.get(colour, dark_to_light[max(1, half // 2) :])
    return min(suitable, key=lambda n: dist(choices[n], DEFAULT_INKS[colour]))


def _brightness(colour: Rgb) -> int:
    return 77 * colour[0] + 151 * colour[1] + 28 * colour[2]
