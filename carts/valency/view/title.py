"""The title page."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin

from vbios import Display, Surface
from vbios.widgets import Box, Look

from ..strings import translator
from . import inks
from .furniture import button, middle, plate, write
from .layout import layout_for, title_buttons
from .logo import word
from .model import EMBLEM, draw_model
from .shading import centred, sphere
from .wall import wall

_SHADOW = bytes([inks.SHADOW] * 256)
_BOND_LENGTH = 27


def stamp(surface: Surface, sprite: Surface, x: float, y: float, drop: int) -> None:
    """Centres a sprite on `x`, with its top at `y` and a shadow behind it."""
    left = x - sprite.width // 2
    surface.shade(sprite, left + drop, y + drop, _SHADOW)
    surface.blit(sprite, left, y)


@lru_cache(maxsize=16)
def _backdrop(display: Display) -> Surface:
    surface = wall(display)
    across, down = display.width / 320, display.height / 200
    drop = round(2 * down)
    plate(surface, Box(-1, 186, 322, 15).pixels(display), inks.GLASS)
    stamp(
        surface,
        word("ONLY!", round(24 * down), display.aspect, False),
        72 * across,
        14 * down,
        drop,
    )
    stamp(
        surface,
        word("VALENCY", round(49 * down), display.aspect, True),
        160 * across,
        37 * down,
        drop,
    )
    return surface


def draw_title(
    look: Look, language: str, labels: Sequence[str], chosen: int, ticks: int, credited: bool
) -> None:
    screen, display = look.screen, look.screen.display
    across, down = display.width / 320, display.height / 200
    screen.copy(_backdrop(display), 0, 0)
    time = (ticks + screen.subtick) / 60
    scale = (_BOND_LENGTH * across, _BOND_LENGTH * across * display.aspect)
    tilt = 0.72 + 0.2 * sin(0.6 * time)
    draw_model(
        screen, EMBLEM, (88 * across, 133 * down), scale, 0.8 * time, tilt, layout_for(display).dot
    )
    for row, box in enumerate(title_buttons(display, len(labels))):
        button(look, box, labels[row], row == chosen)
        if row == chosen:
            pointer = sphere(inks.GOLD, round(9 * across), round(9 * across * display.aspect))
            centred(screen, pointer, box.x - (9 + 2 * sin(5 * time)) * across, middle(box)[1])
    if credited:
        credit = translator(language)("After the Atari game by Jens Schulz")
        write(look, credit, 160 * across, 193 * down, inks.SKY, "center")
