"""Draws the title picture: the name in gold, and five jewels floating over a board at dusk."""

from functools import lru_cache
from math import sin

import numpy as np

from vbios import FONT_8X8, FONT_8X16, Display, Screen, Surface

from ..rules.board import BLUE, GREEN, Kind
from ..ui.strings import translator
from .backdrop import scatter
from .board import SHADOW
from .inks import BACKDROP, BLACK, FAINT, GOLD, MARBLE, PLAIN, RULE, WALNUT, WHITE, WOOD
from .pieces import grown, in_inks, jewel

_DUSK = (0x000018, 0x080848, 0x201078, 0x581888, 0xA82878, 0xF05848, 0xFFC060)
# In the widgets' units.
_HORIZON, _BAR, _NAME_TOP, _CREDIT_TOP, _BUTTONS_TOP = 112, 12, 17, 76, 150
_JEWELS = (
    (BLUE, Kind.BASIC, 44, 30),
    (GREEN, Kind.ORTHO, 97, 38),
    (BLUE, Kind.KING, 160, 54),
    (GREEN, Kind.DIAGO, 223, 40),
    (BLUE, Kind.JUMPR, 277, 32),
)
"""Each with its place across and its width."""
_STARS = 70


def draw_logo(screen: Screen, ticks: int, language: str = "en") -> None:
    display = screen.display
    screen.copy(_scenery(display), 0, 0)
    if display.shades > 4:
        screen.gradient(BACKDROP, _DUSK, _row(display, _BAR), _row(display, _HORIZON))
    _credit(screen, translator(language)("after Joona Palaste, 1998"))
    _draw_jewels(screen, ticks)
    _glint(screen, ticks)


def _credit(screen: Screen, text: str) -> None:
    font = FONT_8X16 if screen.height >= 350 else FONT_8X8
    x, y = screen.width // 2, _row(screen.display, _CREDIT_TOP)
    for step, ink in ((1, BLACK), (0, WHITE)):
        screen.text(text, x + step, y + step, ink, font, align="center")


def _draw_jewels(screen: Screen, ticks: int) -> None:
    display = screen.display
    for n, (sprite, shadow, x) in enumerate(_jewels(display)):
        ground = _row(display, 122) + sprite.height * 0.5
        lift = (5 + 2.5 * sin(ticks / 28 + n * 1.3)) * display.height / 200
        screen.shade(shadow, x, ground - shadow.height / 2, SHADOW)
        screen.blit(sprite, x, ground - sprite.height - lift)


@lru_cache(maxsize=16)
def _scenery(display: Display) -> Surface:
    picture = Surface(display.width, display.height)
    picture.clear(BACKDROP)
    stars = scatter(2, _STARS) * (display.width, _row(display, 80))
    picture.pixel_many(stars, [(WHITE, FAINT, FAINT)[n % 3] for n in range(len(stars))])
    _floor(picture, display)
    word = _lettering(display, display.width * 3 // 4)
    picture.blit(word, (display.width - word.width) // 2, _row(display, _NAME_TOP))
    return picture


def _row(display: Display, units: int) -> int:
    return units * display.height // 200


def _floor(picture: Surface, display: Display) -> None:
    """A board in perspective, which sinks into shadow where the buttons go."""
    top = _row(display, _HORIZON)
    units = np.linspace(_HORIZON, 200, display.height - top, dtype=np.float32)[:, None]
    depth = 150 / (units - _HORIZON + 14)
    across = np.linspace(-1.25, 1.25, display.width, dtype=np.float32)
    files, ranks = (across * depth + 64.5).astype(np.uint8), depth.astype(np.uint8)
    light = (files + ranks) & 1 == 0
    lines = np.diff(files, axis=1, prepend=files[:, :1]) != 0
    lines |= np.diff(ranks, axis=0, prepend=0) != 0
    glow = np.interp(units, (_HORIZON, _BUTTONS_TOP - 6, _BUTTONS_TOP + 22, 200), (1.4, 1, 0.35, 0))
    grain = (glow * PLAIN).astype(np.uint8)
    floor = picture.pixels[top:]
    if display.shades <= 4:
        floor[:] = BLACK
        floor[::2, ::2][light[::2, ::2]] = FAINT
        floor[lines] = RULE
        floor[_row(display, _BUTTONS_TOP) - top :] = BLACK
    else:
        floor[:] = np.where(light, MARBLE[0] + grain, WOOD[0] + grain)
        np.copyto(floor, GOLD[0] + (np.minimum(glow, 1) * 18).astype(np.uint8), where=lines)


@lru_cache(maxsize=16)
def _jewels(display: Display) -> list[tuple[Surface, Surface, int]]:
    """Each with its shadow and its left edge."""
    jewels = []
    for player, kind, centre, size in _JEWELS:
        width = size * display.width // 320
        sprite = jewel(display, player, kind, width, round(width * display.aspect))
        across, down = sprite.width // 2, sprite.height // 12
        shadow = Surface(2 * across + 1, 2 * down + 1)
        shadow.fill_ellipse(across, down, across * 0.8, down, BLACK)
        jewels.append((sprite, shadow, centre * display.width // 320 - across))
    return jewels


_GLEAM = bytes(
    GOLD[min(ink - GOLD[0] + 9, len(GOLD) - 1)] if ink in GOLD else ink for ink in range(256)
)


def _glint(screen: Screen, ticks: int) -> None:
    """A slanting band of light that crosses the name now and then."""
    display = screen.display
    left, width = (ticks % 240 * 5 - 40) * display.width // 320, display.width // 24
    if left < 2 * display.width:
        top = _row(display, _NAME_TOP)
        for row in range(top, _row(display, _CREDIT_TOP), 2):
            screen.remap_rect(left - (row - top) / display.aspect / 2, row, width, 2, _GLEAM)


# Clockwise outlines, 12 units high.
_OUTLINES = {
    "X": [
        (-1, -1.5), (4, -1.5), (7, 3), (10, -1.5), (15, -1.5), (9.5, 6),
        (15, 13.5), (10, 13.5), (7, 9), (4, 13.5), (-1, 13.5), (4.5, 6),
    ],
    "H": [
        (0, 0), (3.2, 0), (3.2, 4.6), (6.8, 4.6), (6.8, 0), (10, 0),
        (10, 12), (6.8, 12), (6.8, 7.4), (3.2, 7.4), (3.2, 12), (0, 12),
    ],
    "E": [
        (0, 0), (9, 0), (8, 2.8), (3.2, 2.8), (3.2, 4.6), (7.4, 4.6),
        (6.4, 7.4), (3.2, 7.4), (3.2, 9.2), (8, 9.2), (9, 12), (0, 12),
    ],
    "S": [
        (2, 0), (9.4, 0), (8.4, 2.8), (3.2, 2.8), (3.2, 4.6), (7.4, 4.6), (9.4, 6.6), (9.4, 10),
        (7.4, 12), (0, 12), (1, 9.2), (6.2, 9.2), (6.2, 7.4), (2, 7.4), (0, 5.4), (0, 2),
    ],
}  # fmt: skip
_LEFTS = (1.5, 17.3, 28.6, 38.5, 48.8)
_WIDTH, _HEIGHT, _TOP, _BEVEL = 59.5, 16.6, 1.9, 0.62
_SHEEN = (0.98, 0.82, 0.7, 0.3, 0.55, 0.8), (0.05, 0.3, 0.5, 0.53, 0.7, 0.9)
"""A polished face's brightness, at shares of its height: it mirrors a horizon."""


@lru_cache(maxsize=16)
def _lettering(display: Display, width: int) -> Surface:
    scale = np.array([1, display.aspect]) * width / _WIDTH
    height = round(_HEIGHT * scale[1])
    letters, face = Surface(width, height), 1
    for letter, left in zip("XHESS", _LEFTS, strict=True):
        outer = np.array(_OUTLINES[letter]) + np.array([left, _TOP])
        along = np.roll(outer, -1, axis=0) - outer
        inward = along[:, ::-1] * (-1, 1) / np.hypot(*along.T)[:, None]
        before = np.roll(inward, 1, axis=0)
        mitre = (inward + before) / (1 + (inward * before).sum(axis=1, keepdims=True))
        rim, inner = outer * scale, (outer + _BEVEL * mitre) * scale
        inks = in_inks(0.58 + 0.42 * inward @ (0.55, 0.83), GOLD, display.shades)
        for n, ink in enumerate(inks):
            letters.fill_polygon(
                [rim[n - len(rim) + 1], rim[n], inner[n], inner[n - len(rim) + 1]], ink
            )
        letters.fill_polygon(inner, face)
    sheen = np.interp(np.linspace(0, 1, height), _SHEEN[1], _SHEEN[0]).astype(np.float32)
    np.copyto(letters.pixels, in_inks(sheen, GOLD, 256)[:, None], where=letters.pixels == face)
    return _raised(letters, round(0.6 * scale[1]))


def _raised(letters: Surface, depth: int) -> Surface:
    picture = Surface(letters.width, letters.height)
    for step in range(depth, 0, -1):
        picture.blit(letters, step * 0.7, step, remap=bytes([WALNUT]) * 256)
    picture.blit(letters, 0, 0)
    solid = picture.pixels > 0
    picture.pixels[grown(solid) & ~solid] = BLACK
    return picture
