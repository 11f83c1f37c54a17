"""How each family of machines looks, as data."""

from dataclasses import astuple, dataclass, replace
from functools import lru_cache
from typing import Literal

from .palette import BLACK, BLUE, COLOURS, GREEN, GREY, SKY, SLATE, WHITE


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
    weave: Literal["checks", "dots"] | None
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
        weave=None,
        shadow=2,
        control_key="^",
    ),
    "amiga": Theme(
        ThemeInks(desktop=BLUE, paper=GREY, dim=SLATE, button=GREY, field=GREY, selection=BLUE),
        edge="bevel",
        title="solid",
        weave=None,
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
        ),
        edge="shadow",
        title="double",
        weave="dots",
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
        theme = replace(theme, inks=ThemeInks(), edge=edge, weave="checks")
    if first_ink is not None:
        inks = (first_ink + COLOURS.index(colour) for colour in astuple(theme.inks))
        theme = replace(theme, inks=ThemeInks(*inks))
    return theme
