"""The title page and its logo, which has tubes for strokes and atoms at the joints."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from math import sin

from vbios import Display, Surface
from vbios.widgets import Box, Look

from ..ui.layout import layout_for, title_buttons
from ..ui.strings import translator
from . import inks
from .atoms import Point, centred, outlined, sphere, tubes
from .drawing import background, button, middle, plate, write
from .figures import TITLE_MODEL, draw_model
from .inks import ELEMENT_INKS, GOLD, STEEL

# Each letter is 4 units wide and 6 high.
_STROKES: dict[str, list[list[Point]]] = {
    "A": [[(0, 6), (2, 0), (4, 6)], [(0.7, 4.2), (3.3, 4.2)]],
    "C": [[(3.8, 0.7), (2, 0), (0, 1.5), (0, 4.5), (2, 6), (3.8, 5.3)]],
    "E": [[(3.6, 0), (0, 0), (0, 6), (3.6, 6)], [(0, 3), (2.6, 3)]],
    "L": [[(0.3, 0), (0.3, 6), (3.7, 6)]],
    "N": [[(0, 6), (0, 0), (4, 6), (4, 0)]],
    "O": [[(2, 0), (0, 1.5), (0, 4.5), (2, 6), (4, 4.5), (4, 1.5), (2, 0)]],
    "V": [[(0, 0), (2, 6), (4, 0)]],
    "Y": [[(0, 0), (2, 3.2), (4, 0)], [(2, 3.2), (2, 6)]],
    "!": [[(1, 0), (1, 3.6)], [(1, 5.9), (1, 6)]],
}
_MARGIN, _HEIGHT = 1.2, 8.4
_TUBE, _JOINT = 0.68, 1.9
_PITCH = {"V": 5.0, "L": 5.9, "E": 5.9, "C": 5.9, "N": 6.3, "!": 2.0}
_USUAL_PITCH = 6.0


@lru_cache(maxsize=32)
def word(text: str, height: int, aspect: float, atoms: bool) -> Surface:
    """Gold with `atoms` on the ends of its strokes, or plain steel. `height` is in pixels."""
    down = height / _HEIGHT
    across = down / aspect
    pitches = [_PITCH.get(letter, _USUAL_PITCH) for letter in text]
    picture = Surface(round((sum(pitches[:-1]) + 4 + 2 * _MARGIN) * across) + 2, height + 2)
    elements, left = cycle("OHNI"), 0
    for letter, pitch in zip(text, pitches, strict=True):
        strokes = [[(x + _MARGIN, y + _MARGIN) for x, y in line] for line in _STROKES[letter]]
        size = (round((4 + 2 * _MARGIN) * across), height)
        inks = tubes(strokes, _TUBE, size, (across, down), GOLD if atoms else STEEL[6:])
        picture.blit(outlined(inks), left, 0)
        for x, y in (strokes[0][0], strokes[0][-1]) if atoms else ():
            shades = ELEMENT_INKS[next(elements)].shades
            joint = sphere(shades, round(_JOINT * across), round(_JOINT * down))
            centred(picture, joint, left + x * across + 1, y * down + 1)
        left += round(pitch * across)
    return picture


_SHADOW = bytes([inks.SHADOW] * 256)
_BOND_LENGTH = 27


def blit_with_shadow(surface: Surface, sprite: Surface, x: float, y: float, drop: int) -> None:
    """Centres a sprite on `x`, with its top at `y` and a shadow behind it."""
    left = x - sprite.width // 2
    surface.shade(sprite, left + drop, y + drop, _SHADOW)
    surface.blit(sprite, left, y)


@lru_cache(maxsize=16)
def _backdrop(display: Display) -> Surface:
    surface = background(display)
    across, down = display.width / 320, display.height / 200
    drop = round(2 * down)
    plate(surface, Box(-1, 186, 322, 15).pixels(display), inks.GLASS)
    for text, height, x, y in (("ONLY!", 24, 72, 14), ("VALENCY", 49, 160, 37)):
        sprite = word(text, round(height * down), display.aspect, atoms=text == "VALENCY")
        blit_with_shadow(surface, sprite, x * across, y * down, drop)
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
        screen,
        TITLE_MODEL,
        (88 * across, 133 * down),
        scale,
        0.8 * time,
        tilt,
        layout_for(display).dot,
    )
    for row, box in enumerate(title_buttons(display, len(labels))):
        button(look, box, labels[row], row == chosen)
        if row == chosen:
            pointer = sphere(inks.GOLD, round(9 * across), round(9 * across * display.aspect))
            centred(screen, pointer, box.x - (9 + 2 * sin(5 * time)) * across, middle(box)[1])
    if credited:
        credit = translator(language)("After the Atari game by Jens Schulz")
        write(look, credit, 160 * across, 193 * down, inks.SKY, "center")
