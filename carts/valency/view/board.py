"""The board: the active column, the molecule, and whatever flies across it."""

from functools import lru_cache
from math import cos, pi, radians, sin

from vbios import Surface
from vbios.widgets import Look

from ..rules.board import BOARD_SIZE, Level, turned
from ..rules.game import Status
from ..ui.layout import Layout
from ..ui.play import FLIGHT_TICKS, RETURN_TICKS, Burst, LevelPlay, end_row
from . import atoms, inks
from .atoms import Point, centred
from .drawing import arrow, letter_size, write_outlined
from .figures import draw_model, flat_model

_MIDDLE = BOARD_SIZE // 2
_SPARK_TICKS, _SPARKS = 14, 10
_BLINK_TICKS = 12
_SPIN_TICKS, _GROW_TICKS = 110, 30
_LARGEST_ZOOM = 2.2
_BEAM = bytes(inks.BEAM if ink in (*inks.TILES, inks.TILE_LIGHT) else ink for ink in range(256))


def _place(x: int, y: int, rotation: int, swing: int) -> Point:
    """The column and row of an atom on a board that has `swing` degrees still to turn."""
    column, row = turned(x, y, rotation)
    if not swing:
        return column, row
    across, down = column - _MIDDLE, row - _MIDDLE
    cosine, sine = cos(radians(swing)), sin(radians(swing))
    shrink = (abs(cosine) + abs(sine)) ** -0.5
    return (
        _MIDDLE + (across * cosine + down * sine) * shrink,
        _MIDDLE + (down * cosine - across * sine) * shrink,
    )


@lru_cache(maxsize=2)
def _molecule(
    layout: Layout, level: Level, rotation: int, swing: int, solid: frozenset[int]
) -> Surface:
    picture, (width, height) = Surface(layout.board.width, layout.board.height), layout.cell
    cells = [_place(x, y, rotation, swing) for _, x, y in level.atoms]
    places = [((column + 0.5) * width, (row + 0.5) * height) for column, row in cells]
    for first, second, order in level.bonds:
        shades = (None, inks.GOLD, inks.STEEL)[(first in solid) + (second in solid)]
        atoms.stick(picture, places[first], places[second], order, layout.dot, shades)
    for n, (element, _, _) in enumerate(level.atoms):
        sprite = (atoms.docked_ball if n in solid else atoms.ring)(element, layout.cell)
        centred(picture, sprite, int(places[n][0]), int(places[n][1]))
    return picture


def draw_board(look: Look, layout: Layout, play: LevelPlay, ticks: int) -> None:
    screen, game, animations = look.screen, play.game, play.animations
    if game.status is Status.SOLVED and play.ticks_over:
        _celebrate(screen, layout, play)
        return
    solid = frozenset(game.solid) - {flight.shot.atom for flight in animations.flights}
    _column(screen, layout, play)
    molecule = _molecule(layout, game.level, game.rotation, animations.swing, solid)
    screen.blit(molecule, layout.board.x, layout.board.y)
    if not animations.swing:
        _marks(screen, layout, play, flash=ticks // _BLINK_TICKS % 2 == 1)


def draw_animations(look: Look, layout: Layout, play: LevelPlay) -> None:
    """Shots, falling atoms, sparks and penalties. They go over the window as well."""
    screen, start = look.screen, layout.window_row
    for flight in play.animations.flights:
        shot = flight.shot
        row = start + (end_row(shot) - start) * (flight.age + screen.subtick) / FLIGHT_TICKS
        x, y = layout.centre(shot.column, row)
        for offset, length in ((-2, 1.1), (0, 1.7), (2, 1.1)):
            trail = min(length, start - row - 0.5) * layout.cell[1]
            ink = inks.ELEMENT_INKS[shot.element].ring
            screen.fill_rect(x + offset * layout.dot[0], y, 1, trail, ink)
        centred(screen, atoms.lettered_ball(shot.element, layout.cell, screen.display.shades), x, y)
    for fall in play.animations.falls:
        row = fall.row + (start - fall.row) * ((fall.age + screen.subtick) / RETURN_TICKS) ** 2
        sprite = atoms.lettered_ball(fall.element, layout.cell, screen.display.shades)
        centred(screen, sprite, *layout.centre(fall.column, row))
    for burst in play.animations.bursts:
        _burst(look, layout, burst)


def _column(screen: Surface, layout: Layout, play: LevelPlay) -> None:
    """Lights the active column as far as a shot would get, between its two arrows."""
    game, column, board = play.game, play.picker.column, layout.board
    (width, height), (dot_x, _) = layout.cell, layout.dot
    stop = max((row + 1 for x, row in map(game.cell, game.solid) if x == column), default=0)
    left, top = board.x + column * width, board.y + stop * height
    if not play.animations.swing:
        screen.remap_rect(left, top, width, board.bottom - top, _BEAM)
        for x in (left, left + width - 1):
            screen.fill_rect(x, top, 1, board.bottom - top, inks.BEAM_EDGE)
    reach = (4 * dot_x, (board.y - layout.frame.y - 2) // 2)
    ink = inks.SILVER if layout.display.shades > 4 else inks.WHITE
    arrow(screen, left + width // 2, board.y - reach[1] - 1, reach, (0, 1), ink)
    arrow(screen, left + width // 2, board.bottom + reach[1], reach, (0, -1), ink)


def _marks(screen: Surface, layout: Layout, play: LevelPlay, flash: bool) -> None:
    """A cross on each walled-in place, and a halo around the hinted one."""
    across, down = layout.cell[0] // 2, layout.cell[1] // 2
    for atom in play.walled_in if flash else ():
        x, y = layout.centre(*play.game.cell(atom))
        for offset in range(-layout.dot[0], layout.dot[0] + 1):
            ink = inks.RED if abs(offset) == layout.dot[0] else inks.WHITE
            for lean in (-0.7 * across, 0.7 * across):
                screen.line(
                    x + offset - lean, y - 0.7 * down, x + offset + lean, y + 0.7 * down, ink
                )
    if play.advice:
        x, y = layout.centre(*play.game.cell(play.advice.atom))
        for grow in range(layout.dot[0] * (1 + flash) + 1):
            screen.ellipse(
                x, y, across + grow, down + grow * layout.dot[1] // layout.dot[0], inks.YELLOW
            )


def _sparks(screen: Surface, layout: Layout, centre: Point, age: int, reach: float) -> None:
    spread = reach * (age / _SPARK_TICKS) ** 0.6
    ink = (inks.WHITE, inks.YELLOW, inks.OCHRE)[3 * age // _SPARK_TICKS]
    for n in range(_SPARKS):
        angle = 2 * pi * n / _SPARKS
        across, down = cos(angle) * layout.cell[0], sin(angle) * layout.cell[1]
        inner, outer = 0.4 + 0.8 * spread, 0.55 + 0.7 * spread
        x, y = centre
        screen.line(x + inner * across, y + inner * down, x + outer * across, y + outer * down, ink)


def _burst(look: Look, layout: Layout, burst: Burst) -> None:
    if not burst.penalty:
        if burst.age < _SPARK_TICKS:
            _sparks(look.screen, layout, layout.centre(burst.column, burst.row), burst.age, 0.8)
        return
    text, (width, height), board = f"+{burst.penalty}", letter_size(look), layout.board
    x, y = layout.centre(burst.column, burst.row - burst.age / 40)
    half = len(text) * width // 2 + 1
    x, y = min(max(x, board.x + half), board.right - half), max(y, board.y + height)
    write_outlined(look, text, x, y, inks.YELLOW)


def _celebrate(screen: Surface, layout: Layout, play: LevelPlay) -> None:
    """The finished molecule lifts off the board and turns once, among fireworks."""
    game, age = play.game, play.ticks_over
    screen.clip(*layout.board)
    for n in range(age // 5 - 2, age // 5 + 1) if age < _SPIN_TICKS else ():
        if 0 <= (since := age - 5 * n) < _SPARK_TICKS:
            _sparks(screen, layout, layout.centre(n * 5 % 9, n * n * 2 % 7 + 1), since, 1.4)
    cells = [game.cell(atom) for atom in range(len(game.level.atoms))]
    model = flat_model([(game.element(n), *cell) for n, cell in enumerate(cells)], game.level.bonds)
    grown = min(1, age / _GROW_TICKS)
    zoom = 1 + (min(_LARGEST_ZOOM, 0.44 * BOARD_SIZE / model.radius) - 1) * grown
    start = (cells[0][0] - model.atoms[0][1], cells[0][1] - model.atoms[0][2])
    centre = layout.centre(*(each + (_MIDDLE - each) * grown for each in start))
    yaw = pi * (1 - cos(pi * min(1, age / _SPIN_TICKS)))
    scale = (layout.cell[0] * zoom, layout.cell[1] * zoom)
    draw_model(screen, model, centre, scale, yaw, 0.3 * sin(yaw / 2), layout.dot)
    screen.clip()
