"""A contact sheet of levels, to judge their looks."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from ..rules import BOARD_SIZE, Level, letter

CELL = 20
RADIUS = 6
BOND_SPACING = 3
TILE = (BOARD_SIZE + 1) * CELL
TILES_ACROSS = 10
COLOURS = {"C": "grey", "H": "skyblue", "O": "tomato", "N": "lime", "S": "gold", "I": "violet"}


def contact_sheet(levels: Sequence[Level]) -> Image.Image:
    tiles_down = -(-len(levels) // TILES_ACROSS)
    sheet = Image.new("RGB", (TILES_ACROSS * TILE, tiles_down * TILE))
    for number, level in enumerate(levels):
        row, column = divmod(number, TILES_ACROSS)
        sheet.paste(_tile(number, level), (column * TILE, row * TILE))
    return sheet


def _tile(number: int, level: Level) -> Image.Image:
    tile = Image.new("RGB", (TILE - 1, TILE - 1), "white")
    pen = ImageDraw.Draw(tile)
    pen.text((2, 0), f"{number} {level.name}", "black")
    points = [(x * CELL + CELL, y * CELL + CELL + RADIUS) for _, x, y in level.atoms]
    for first, second, order in level.bonds:
        (x0, y0), (x1, y1) = points[first], points[second]
        for line in range(order):
            shift = BOND_SPACING * (2 * line - order + 1) // 2
            dx, dy = (shift, 0) if x0 == x1 else (0, shift)
            pen.line((x0 + dx, y0 + dy, x1 + dx, y1 + dy), "black")
    for (element, _, _), point in zip(level.atoms, points, strict=True):
        pen.circle(point, RADIUS, COLOURS[element])
        pen.text(point, letter(element), "black", anchor="mm")
    return tile
