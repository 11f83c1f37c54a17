"""The map screen's parchment, with its marks and names."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from vbios import Screen, Surface

from ..content import CAST
from ..ramps import BLACK, GOLD, WHITE, ink
from ..rules import read_map, terrain
from ..rules.geometry import TILE
from ..rules.land import Land
from ..rules.world import GONE, World
from . import catalogue as at
from . import text, tints
from .banks import bank
from .catalogue import Box
from .meters import Look, look_of
from .survey import AREA, PAPER, Survey, survey

Mark = tuple[int, int, int, int]

_NUDGES = sorted(
    ((x, y) for x in range(-24, 25, 6) for y in range(-21, 22, 3)),
    key=lambda nudge: nudge[0] ** 2 + nudge[1] ** 2,
)
_NAMED_FROM = 24
"""A region is named once this many of its tiles have been seen, or all of them."""


def draw_chart(screen: Screen, world: World, player: int) -> None:
    land, look = read_map(world.chart, CAST), look_of(screen)
    view = survey(land, world.seen, look)
    places = [view.place(body.x / TILE, body.y / TILE) for body in world.bodies]
    still = tuple(place for place, each in zip(places, world.knights, strict=True) if each.reading)
    marks = _marks(land, world.fates, world.opened)
    screen.blit(_sheet(land, world.seen, marks, still, look), 0, 0)
    for side in sorted(range(len(places)), key=player.__eq__):
        knight_mark(screen, *places[side], side)


def knight_mark(surface: Surface, x: int, y: int, side: int) -> None:
    surface.fill_circle(x, y, 8, BLACK)
    surface.circle(x, y, 7, ink(tints.LIVERIES[side], 12))
    surface.circle(x, y, 6, ink(tints.LIVERIES[side], 9))
    bank("panel")[at.HELM].draw(surface, x, y, tints.KNIGHTS[side])


@lru_cache(maxsize=2)
def _marks(land: Land, fates: bytes, opened: int) -> tuple[Mark, ...]:
    """The fates change at the other knight's every fight, but these seldom do."""
    return tuple(landmarks(land, fates, opened))


@lru_cache(maxsize=2)
def _sheet(
    land: Land,
    seen: bytes,
    marks: tuple[Mark, ...],
    readers: tuple[tuple[int, int], ...],
    look: Look,
) -> Surface:
    view, sheet = survey(land, seen, look), Surface(at.PANEL_LEFT, at.HEIGHT)
    bank("panel")[at.PARCHMENT].draw(sheet, 0, 0, None if look is Look.RICH else tints.BLEACHED)
    sheet.blit(Surface.from_array(view.pixels), AREA.x, AREA.y)
    taken: list[Box] = []
    for entry, ramp, column, row in marks:
        x, y = view.place(column + 0.5, row + 0.5)
        box = Box(x - 4, y - 4, 9, 9)
        if not view.known[row, column] or (entry == at.GATE and _clashes(box, taken[-1:], 0)):
            continue
        if entry == at.KEY:  # its keeper stands beside it
            box = _room(box, taken, 0) or box
        if look is not Look.RICH:
            sheet.fill_circle(box.x + 4, box.y + 4, 5, BLACK)
        tint = None if look is Look.PLAIN else tints.dyed(GOLD, ramp)
        bank("panel")[entry].draw(sheet, box.x + 4, box.y + 4, tint)
        taken.append(box)
    taken += [Box(x - 8, y - 8, 17, 17) for x, y in readers]
    for lines, box in labels(land, view, taken):
        for row, line in enumerate(lines):
            width = text.FONT.width * len(line) + 1
            left, top = box.x + (box.w - width) // 2, box.y + 7 * row
            sheet.fill_rect(left, top, width, 7, PAPER if look is Look.RICH else WHITE)
            sheet.text(line, left + 1, top + 1, BLACK, text.FONT)
    return sheet


def landmarks(land: Land, fates: bytes, opened: int) -> Iterator[Mark]:
    """(mark, ramp, column, row) for shrines, shut gates, living champions and untaken keys."""
    fixed = [(terrain.SHRINE, at.SHRINE, GOLD)] + [
        (letter, at.GATE, at.KEY_RAMPS[gate])
        for gate, letter in enumerate(terrain.GATES)
        if not opened >> gate & 1
    ]
    for letter, entry, ramp in fixed:
        for row, line in enumerate(land.rows):
            if letter in line:
                yield from ((entry, ramp, x, row) for x, each in enumerate(line) if each == letter)
    left = [spawn for spawn, fate in zip(land.spawns, fates, strict=True) if fate != GONE]
    for kind, tile in left:
        if kind in CAST.forms and CAST.forms[kind][0].champion:
            yield at.SKULL, GOLD, tile % 256, tile // 256
    for kind, tile in left:
        if (pickup := CAST.pickups.get(kind)) and pickup.effect == "key":
            yield at.KEY, at.KEY_RAMPS[pickup.amount - 1], tile % 256, tile // 256


def labels(land: Land, view: Survey, marks: list[Box]) -> list[tuple[list[str], Box]]:
    """The regions' names, largest first, each near its middle and clear of all else."""
    titles = list(dict.fromkeys(region.title for region in land.regions))
    owner = np.zeros(view.known.shape, np.int16)
    for _, column, row, width, height, _, title in land.regions[1:]:
        owner[row : row + height, column : column + width] = titles.index(title)
    whole = np.bincount(owner.ravel(), minlength=len(titles))
    rows, columns = np.nonzero(view.known)
    seen, x_sums, y_sums = (
        np.bincount(owner[rows, columns], weights, len(titles)) for weights in (None, columns, rows)
    )
    placed: list[tuple[list[str], Box]] = []
    taken = list(marks)
    for number in np.argsort(-seen, kind="stable"):
        if (count := seen[number]) and count >= min(_NAMED_FROM, whole[number]):
            x, y = view.place(x_sums[number] / count + 0.5, y_sums[number] / count + 0.5)
            title = titles[number].removeprefix("The ")
            lines = text.wrap(title, min(max([10, *map(len, title.split())]), 30))
            w, h = text.FONT.width * max(map(len, lines)) + 2, 7 * len(lines) + 1
            box = _room(Box(x - w // 2, y - h // 2, w, h), taken, 2)
            if box and _clashes(_middle(box), _extents(land, view, titles[number]), 0):
                placed.append((lines, box))
                taken.append(box)
    return placed


def _middle(box: Box) -> Box:
    return Box(box.x + box.w // 2, box.y + box.h // 2, 1, 1)


def _extents(land: Land, view: Survey, title: str) -> list[Box]:
    return [
        Box(*view.place(column, row), int(width * view.scale), int(height * view.scale))
        for _, column, row, width, height, _, name in land.regions
        if name == title
    ]


def _room(wanted: Box, taken: list[Box], gap: int) -> Box | None:
    """The nearest clear place."""
    x, y, w, h = wanted
    for dx, dy in _NUDGES:
        left = min(max(x + dx, AREA.x), AREA.x + AREA.w - w)
        top = min(max(y + dy, AREA.y), AREA.y + AREA.h - h)
        if not _clashes(box := Box(left, top, w, h), taken, gap):
            return box
    return None


def _clashes(box: Box, others: list[Box], gap: int) -> bool:
    x, y, w, h = box
    return any(
        x - gap < left + wide and left < x + w + gap and y - gap < top + tall and top < y + h + gap
        for left, top, wide, tall in others
    )
