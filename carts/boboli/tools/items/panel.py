"""The side panel's gilded oak, and the parchment that the map is drawn on."""

import numpy as np

from vbios import Surface

from ...assets.formats import Pixels
from ...view import catalogue as at
from ...view.catalogue import HEIGHT, PANEL_LEFT, PANEL_WIDTH, Box
from ...view.ramps import BLACK, BLUE, GOLD, RED, SKIN, WOOD, ink
from ..banks import Anchored
from . import pickups
from .brush import drawn

_SPRIG = """
    .4.......
    43.......
    3.4......
    433......
    3.4......
    433......
    .3.4.....
    .433.4...
    ..3433.4.
    ....33433
"""


def entries() -> dict[int, Anchored]:
    sheets = {at.BOARD: _board(), at.LEGEND_BOARD: _legend_board(), at.PARCHMENT: _parchment()}
    sheets |= dict(enumerate(pickups.spells(), at.SPELL_ICONS))
    keys = (pickups.key(ramp) for ramp in at.KEY_RAMPS)
    sheets |= dict(enumerate(keys, at.KEY_ICONS))
    return {entry: (pixels, 0, 0) for entry, pixels in sheets.items()} | {
        entry: (pixels, pixels.shape[1] // 2, pixels.shape[0] // 2)
        for entry, pixels in pickups.marks().items()
    }


def _oak() -> Surface:
    y, x = np.mgrid[:HEIGHT, :PANEL_WIDTH]
    grain = np.sin(y * 1.9 + 2.5 * np.sin(x / 11 + y / 7)) + np.sin(x / 5 + y * y)
    board = Surface.from_array(16 * WOOD + (6 + grain).round().astype(int))
    twist = np.array([ink(GOLD, shade) for shade in (4, 9, 13, 11, 7)])
    board.pixels[:, 1:4] = twist[(x + y) % 5][:, 1:4]
    board.pixels[:, 78:] = twist[(y - x) % 5][:, 78:]
    board.line(0, 0, 0, HEIGHT, BLACK)
    _banner(board)
    return board


def _banner(board: Surface) -> None:
    for left, tail in ((5, 5), (64, 76)):
        board.fill_rect(left, 4, 13, 9, ink(BLUE, 5))
        board.line(left, 4, left + 12, 4, ink(BLUE, 8))
        notch = 9 if tail == 5 else 72
        board.fill_triangle(tail, 5, tail, 11, notch, 8, ink(WOOD, 3))
    board.fill_rect(13, 0, 56, 13, BLACK)
    for row, shade in enumerate((9, 8, 7, 7, 6, 6, 5, 5, 4)):
        board.line(14, 2 + row, 67, 2 + row, ink(BLUE, shade))
    board.line(14, 1, 67, 1, ink(GOLD, 13))
    board.line(14, 11, 67, 11, ink(GOLD, 8))


def _well(board: Surface, box: Box) -> None:
    """Sunk into the wood, so its lower and right edges catch the light."""
    x, y, w, h = box
    board.fill_rect(x - 1, y - 1, w + 2, h + 2, ink(GOLD, 10))
    board.fill_rect(x - 1, y - 1, w + 1, h + 1, ink(GOLD, 5))
    board.fill_rect(x, y, w, h, BLACK)
    for corner in ((x - 1, y - 1), (x + w, y - 1), (x - 1, y + h), (x + w, y + h)):
        board.pixel(*corner, ink(GOLD, 14))


def _scroll(board: Surface, box: Box) -> None:
    x, y, w, h = box
    board.fill_rect(x - 1, y - 2, w + 2, h + 4, BLACK)
    board.fill_rect(x, y, w, h, ink(SKIN, 14))
    for top in (y - 2, y + h):
        board.line(x - 1, top, x + w, top, ink(SKIN, 12))
        board.line(x - 1, top + 1, x + w, top + 1, ink(SKIN, 8))
        for end in (x - 2, x + w):
            board.fill_rect(end, top, 2, 2, ink(RED, 9))


def _board() -> Pixels:
    board = _oak()
    for box in (at.PORTRAIT, at.LEVEL, at.METERS, at.SPELL, at.KEYS, at.FOOT):
        _well(board, box)
    x, y, w, h = at.PORTRAIT
    for row in range(h):
        board.line(x, y + row, x + w - 1, y + row, ink(BLUE, 1 + row // 9))
    _laurels(board, at.LEVEL)
    _scroll(board, at.SCROLL)
    return board.pixels.copy()


def _laurels(board: Surface, box: Box) -> None:
    sprig = Surface.from_array(drawn(_SPRIG, GOLD))
    top = box.y + box.h - sprig.height - 1
    board.blit(sprig, box.x + 1, top)
    board.blit(sprig, box.x + box.w - sprig.width - 1, top, flip_x=True)


def _legend_board() -> Pixels:
    board = _oak()
    for box in (at.LEGEND, at.CONTROLS):
        _well(board, box)
    _scroll(board, at.DEEDS)
    return board.pixels.copy()


def _parchment() -> Pixels:
    y, x = np.mgrid[:HEIGHT, :PANEL_LEFT]
    speckle = np.random.default_rng(1996).random(x.shape)
    inside = np.minimum(np.minimum(x, PANEL_LEFT - 1 - x), np.minimum(y, HEIGHT - 1 - y))
    torn = inside - 1 + 0.8 * np.sin((x + y) / 3.1) * np.sin((x - y) / 7.3)
    stains = np.sin(x / 23 + np.sin(y / 17)) * np.sin(y / 19 + np.sin(x / 29))
    shade = 12.6 + 0.5 * stains + 0.7 * speckle - 6 * np.exp(-torn.clip(0) / 2.4)
    shade -= 0.8 * ((x % 80 == 79) | (y == HEIGHT // 2))
    sheet = Surface.from_array(np.where(torn < 0, BLACK, 16 * SKIN + shade.astype(int)))
    sheet.rect(5, 5, PANEL_LEFT - 10, HEIGHT - 10, ink(WOOD, 5))
    for left in (4, PANEL_LEFT - 7):
        for top in (4, HEIGHT - 7):
            sheet.fill_rect(left, top, 3, 3, ink(RED, 6))
    return sheet.pixels.copy()
