"""How each family of machines looks, and the seven inks that those themes use."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from functools import lru_cache
from math import dist
from typing import Literal

from vconsole.hardware.video.palettes import Rgb

from ..graphics.inks import DEFAULT_INKS, Inks, Mix, Pick

COLOURS = BLACK, BLUE, GREEN, GREY, SLATE, SKY, WHITE = 0, 1, 2, 7, 8, 9, 15
"""As default inks. `with_widget_inks` appends them in this order."""


def with_widget_inks(inks: Inks) -> Inks:
    """The same inks followed by the widgets' seven, for a `Gui(first_ink=len(inks))`."""
    first, table = len(inks), inks.__table__
    if first + len(COLOURS) > 256:
        raise ValueError(f"the widgets need {len(COLOURS)} inks, but only {256 - first} are free")
    picks = []
    for pick in table.picks.values():
        mixes: dict[int, Mix] = dict(pick.mixes)
        mixes |= {first + n: _substitute(colour, pick.colours) for n, colour in enumerate(COLOURS)}
        picks.append(Pick(pick.colours, mixes))
    return Inks(
        [*table.colours, *(DEFAULT_INKS[colour] for colour in COLOURS)],
        solid=[*table.solid, *range(first, first + len(COLOURS))],
        picks=picks,
        raster=table.raster,
    )


def _substitute(colour: int, choices: Sequence[Rgb]) -> int:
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


@dataclass(frozen=True)
class ThemeInks:
    """The defaults are what stays legible in two to four colours."""

    desktop: int = SKY
    paper: int = WHITE
    text: int = BLACK
    dim: int = BLACK
    light: int = WHITE
    dark: int = BLACK
    title: int = SKY
    title_text: int = BLACK
    bar: int = WHITE
    button: int = WHITE
    button_text: int = BLACK
    field: int = WHITE
    field_text: int = BLACK
    selection: int = BLACK
    selection_text: int = WHITE


@dataclass(frozen=True)
class Theme:
    inks: ThemeInks
    edge: Literal["line", "bevel", "shadow"]
    title: Literal["hatched", "solid", "double"]
    pattern: Literal["checks", "dots"] | None
    """Dark pixels over the desktop's ink."""
    shadow: int
    """How many units a window's shadow falls."""
    ticks: tuple[str, str] | None = None
    """Text for a check box, off and on, in place of a drawn one."""
    control_key: str = ""
    """A sign in place of "Ctrl+"."""


_THEMES = {
    "atari": Theme(
        ThemeInks(desktop=GREEN, dim=SLATE, title=WHITE),
        edge="line",
        title="hatched",
        pattern=None,
        shadow=2,
        control_key="^",
    ),
    "amiga": Theme(
        ThemeInks(desktop=BLUE, paper=GREY, dim=SLATE, button=GREY, field=GREY, selection=BLUE),
        edge="bevel",
        title="solid",
        pattern=None,
        shadow=1,
    ),
    "pc": Theme(
        ThemeInks(
            desktop=BLUE,
            paper=GREY,
            dim=SLATE,
            title=GREY,
            bar=GREY,
            button=GREEN,
            button_text=WHITE,
            field=BLUE,
            field_text=WHITE,
            selection=WHITE,
            selection_text=BLACK,
        ),
        edge="shadow",
        title="double",
        pattern="dots",
        shadow=4,
        ticks=("[ ]", "[X]"),
    ),
}


@lru_cache(maxsize=64)
def theme_for(family: str, shades: int, first_ink: int | None) -> Theme:
    theme = _THEMES.get(family, _THEMES["pc"])
    if shades <= 4:
        # Without greys, a bevel's light side would vanish into the paper.
        edge = "line" if theme.edge == "bevel" else theme.edge
        theme = replace(theme, inks=ThemeInks(), edge=edge, pattern="checks")
    if first_ink is not None:
        inks = (first_ink + COLOURS.index(colour) for colour in astuple(theme.inks))
        theme = replace(theme, inks=ThemeInks(*inks))
    return theme
