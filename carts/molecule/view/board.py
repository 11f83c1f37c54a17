"""The board: tiles, atoms, lasers, sensors and rays."""

from functools import lru_cache
from string import ascii_uppercase

from vbios import Surface
from vbios.widgets import Box

from ..rules.game import Puzzle, Shot, Verdict, contradicted
from ..rules.rays import CELLS, LASERS, PORTS, Cell
from ..ui.layout import BOARD_FRAME, BUTTONS, FIELD, SENSOR_LINE, SENSORS, tile_box
from ..ui.state import UiState
from . import inks
from .pen import Pen, Point, Scale, centre
from .shapes import ball, draw_beam, draw_dotted, draw_spark, ring, route

ATOM_RADIUS = 6.5
_FLASH_TICKS = 16
_GROW_TICKS = 6
_SWEEP_TICKS = 2  # for each diagonal of tiles
_U_TURN = [(-3, -1), (-3, 2), (-1, 3.5), (1, 3.5), (3, 2), (3, -3.5)]
_U_TURN_HEAD = [(1, -1.5), (3, -3.5), (5, -1.5)]


def draw_tile(pen: Pen, box: Box) -> None:
    pen.bevel(box, inks.TILE, inks.TILE_LIGHT, inks.SHADOW, rim=None)


def draw_empty_board(pen: Pen) -> None:
    """The part that never changes."""
    pen.raised(BOARD_FRAME)
    pen.fill(SENSOR_LINE, inks.BLACK)
    pen.fill(FIELD.inset(-1, -1), inks.TILE_LIGHT)
    for cell in CELLS:
        draw_tile(pen, tile_box(cell))
    for x in (BOARD_FRAME.x + 11, BOARD_FRAME.right - 11):
        for y in (BOARD_FRAME.y + 10, BOARD_FRAME.bottom - 10):
            pen.blit(ball(pen.scale, 4, inks.CHROME), (x, y))
            pen.stroke([(x - 2.5, y + 2), (x + 2.5, y - 2)], inks.BLACK)
    for port in PORTS:
        pen.bevel(BUTTONS[port], inks.KEY, inks.WHITE, inks.SLATE)
        _draw_arrow(pen, centre(BUTTONS[port]), LASERS[port].heading, inks.SHADOW, 2.5)
        pen.blit(ring(pen.scale, 1.2, 2, inks.SLATE), centre(SENSORS[port]))


def _draw_arrow(pen: Pen, at: Point, heading: Cell, ink: int, size: float) -> None:
    sprite = _arrow(pen.scale, heading, ink, size)
    x, y = int(at[0] * pen.scale.x), int(at[1] * pen.scale.y)
    pen.surface.blit(sprite, x - sprite.width // 2, y - sprite.height // 2)


@lru_cache(maxsize=128)
def _arrow(scale: Scale, heading: Cell, ink: int, size: float) -> Surface:
    """A triangle, built row by row so that it is symmetrical at any size."""
    dx, dy = heading
    along, across = (scale.x * 1.2, scale.y) if dx else (scale.y, scale.x * 1.2)
    length = round(1.6 * size * along)
    middle = round(1.6 * size * max(along, across))
    sprite = Surface(2 * middle + 1, 2 * middle + 1)
    for step in range(length):
        half, offset = round(size * across * 1.2 * (1 - (step + 1) / length)), step - length // 2
        if dx:
            sprite.fill_rect(middle + dx * offset - (dx < 0), middle - half, 1, 2 * half + 1, ink)
        else:
            sprite.fill_rect(middle - half, middle + dy * offset - (dy < 0), 2 * half + 1, 1, ink)
    return sprite


def draw_sensors(pen: Pen, shot: Shot, entry: Point, end: Point) -> None:
    """A red arrow in and a green ring out; the ring alone if they meet; nothing if absorbed."""
    port, exit_port = shot
    if exit_port is None:
        return
    if exit_port != port:
        _draw_arrow(pen, entry, LASERS[port].heading, inks.RED, 3.5)
    pen.blit(ring(pen.scale, 4.6, 5, inks.BLACK), end)
    pen.blit(ring(pen.scale, 3.8, 2, inks.GREEN), end)


def draw_notes(pen: Pen, shots: tuple[Shot, ...]) -> None:
    for port, note in notes(shots).items():
        _draw_laser(pen, port, inks.KEY_NOTED, note)


@lru_cache(maxsize=8)
def notes(shots: tuple[Shot, ...]) -> dict[int, str]:
    """For each port that has been read: "absorbed", "reflected", or the letter of its pair."""
    letters, found = iter(ascii_uppercase), {}
    for port, end in shots:
        if end is None or end == port:
            found[port] = "absorbed" if end is None else "reflected"
        else:
            found[port] = found[end] = next(letters)
    return found


def _draw_laser(pen: Pen, port: int, face: range, note: str | None) -> None:
    box = BUTTONS[port]
    x, y = at = centre(box)
    pen.bevel(box, face, inks.SHADOW, inks.WHITE)
    if note is None:
        _draw_arrow(pen, at, LASERS[port].heading, inks.BLACK, 2.5)
    elif note == "absorbed":
        pen.blit(ring(pen.scale, 3.2, 4, inks.BLACK), at)
    elif note == "reflected":
        for line in (_U_TURN, _U_TURN_HEAD):
            pen.stroke([(x + dx - 0.5, y + dy * 0.85) for dx, dy in line], inks.BLACK)
    else:
        pen.label(note, box, inks.BLACK)


def draw_old_rays(pen: Pen, atoms: tuple[Cell, ...], shots: tuple[Shot, ...]) -> None:
    for port, _ in shots:
        pen.stroke(route(FIELD, atoms, port), inks.OLD_BEAM)


def draw_board(pen: Pen, ui: UiState, puzzle: Puzzle) -> None:
    """What moves, over the empty board, notes and old rays."""
    ramp = inks.ATOM_INKS[len(puzzle.atoms)]
    if puzzle.open:
        _draw_sweep(pen, ui.now - ui.dealt_at)
        for cell in puzzle.crossed:
            _draw_cross(pen, cell, inks.STEEL, 3, 1)
        for cell in puzzle.guess:
            new = ui.pressed == ("tile", CELLS.index(cell))
            _draw_atom(pen, cell, ramp, ui.now - ui.pressed_at if new else _GROW_TICKS)
    else:
        _draw_outcome(pen, ui, puzzle, ramp)
    if puzzle.latest:
        _draw_latest(pen, ui, puzzle, puzzle.latest)
    if ui.checking and puzzle.open:
        _draw_contradictions(pen, ui, puzzle)


def _draw_contradictions(pen: Pen, ui: UiState, puzzle: Puzzle) -> None:
    """A cross at each end. The laser under the cursor shows where the guess would send its ray."""
    for port in (port for shot in contradicted(puzzle) for port in shot if port is not None):
        if ui.focus == ("laser", port):
            draw_dotted(pen, route(FIELD, puzzle.guess, port), ui.now)
        x, y = centre(SENSORS[port])
        pen.fill(Box(int(x) - 4, int(y) - 4, 9, 8), inks.BLACK)
        for dy in (-2, 2):
            pen.stroke([(int(x) - 2, int(y) - dy), (int(x) + 3, int(y) + dy)], inks.AMBER, 2)


def _draw_sweep(pen: Pen, age: int) -> None:
    """A highlight crosses the tiles when a new puzzle starts."""
    for cell in CELLS:
        if 0 <= age // _SWEEP_TICKS - sum(cell) < 2:
            pen.bevel(tile_box(cell), inks.TABLE_INKS[5], inks.CYAN, inks.BLUE, rim=None)


def _draw_atom(pen: Pen, cell: Cell, ramp: range, age: int) -> None:
    radius = ATOM_RADIUS - 0.75 * (_GROW_TICKS - min(age, _GROW_TICKS))
    pen.blit(ball(pen.scale, radius, ramp), centre(tile_box(cell)))


def _draw_cross(pen: Pen, cell: Cell, ink: int, size: int, weight: int) -> None:
    x, y = centre(tile_box(cell))
    for dy in (-size, size):
        pen.stroke([(x - size, y - dy), (x + size, y + dy)], ink, weight)


def _draw_outcome(pen: Pen, ui: UiState, puzzle: Puzzle, ramp: range) -> None:
    age = ui.now - ui.judged_at
    if puzzle.latest:
        port = puzzle.latest[0]
        draw_beam(pen, route(FIELD, puzzle.atoms, port), ui.now)
        if port == puzzle.disproof:
            draw_dotted(pen, route(FIELD, puzzle.guess, port), ui.now)
    for cell in puzzle.guess:
        if cell not in puzzle.atoms:
            pen.blit(ring(pen.scale, ATOM_RADIUS, 1.2, inks.CYAN), centre(tile_box(cell)))
            if puzzle.verdict is not Verdict.SOLVED:
                _draw_cross(pen, cell, inks.WHITE, 3, 1)
    for number, cell in enumerate(puzzle.atoms):
        box = tile_box(cell)
        if cell in puzzle.guess:
            _draw_atom(pen, cell, ramp, _GROW_TICKS)
        else:
            _draw_atom(pen, cell, inks.GOLD, age)
            pen.label("!", box, inks.BLACK)
        if puzzle.verdict is Verdict.SOLVED and (age // 12) % len(puzzle.atoms) == number:
            draw_spark(pen, (box.x + 7, box.y + 5), age, 7)


def _draw_latest(pen: Pen, ui: UiState, puzzle: Puzzle, shot: Shot) -> None:
    port, end = shot
    note = notes(tuple(puzzle.shots)).get(port) if ui.notes else None
    _draw_laser(pen, port, inks.KEY_FIRED, note)
    entry, leaving = centre(SENSORS[port]), centre(SENSORS[port if end is None else end])
    draw_sensors(pen, shot, entry, leaving)
    age = ui.now - ui.fired_at
    if age < _FLASH_TICKS // 2:
        draw_spark(pen, entry, age, 9)
    if age < _FLASH_TICKS and end is not None:
        pen.blit(ring(pen.scale, 4 + age // 2, 1, inks.GREEN), leaving)
