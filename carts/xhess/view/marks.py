"""What is marked on the board: the last move, the choice, its targets, advice and the cursor."""

from math import hypot

from vbios import Screen
from vbios.widgets import Box

from ..rules.board import Point, area_of, index_of, members, other, piece_at, squares_of
from ..rules.moves import GroupMove, Move, Purchase
from ..ui.layout import Layout, middle
from .inks import (
    BLACK,
    CAPTURE,
    CHOSEN,
    FAINT,
    LAST_MOVE,
    MARBLE,
    OPEN,
    RED,
    RULE,
    SIDE_INKS,
    WHITE,
    WOOD,
    YELLOW,
    has_few_colours,
)
from .scene import Scene


def _tint(material: range) -> bytes:
    table = bytearray(range(256))
    for old in (MARBLE, WOOD, LAST_MOVE, OPEN):
        table[old.start : old.stop] = material
    return bytes(table)


_TINTS = {material: _tint(material) for material in (LAST_MOVE, CHOSEN, CAPTURE, OPEN)}


def ends_of(layout: Layout, move: Move) -> tuple[Box, Box]:
    """Where a move starts and where it lands."""
    rect = layout.area_rect if isinstance(move, GroupMove) else layout.square_rect
    return rect(move.target if isinstance(move, Purchase) else move.source), rect(move.target)


def draw_floor_marks(screen: Screen, layout: Layout, scene: Scene) -> None:
    """Those that lie under the pieces."""
    if scene.last_move and not scene.motion:
        _last_move(screen, layout, scene.last_move)
    for area in scene.target_areas:
        box, owners = layout.area_rect(area), _owners(scene, area)
        if scene.player in owners:
            _stripes(screen, layout, box)
        else:
            _light(screen, box, CAPTURE if owners else OPEN)
    for square in scene.target_squares:
        box = layout.square_rect(square)
        if scene.placing:
            _purchase_mark(screen, layout, box)
        else:
            _light(screen, box, OPEN)
            _spot(screen, layout, box, 1, WHITE)
    for box in _chosen(layout, scene):
        _light(screen, box, CHOSEN)


def draw_top_marks(screen: Screen, layout: Layout, scene: Scene) -> None:
    blink = scene.ticks // 16 % 2
    _threats(screen, layout, scene)
    for area in scene.target_areas:
        box, owners = layout.area_rect(area), _owners(scene, area)
        if other(scene.player) in owners:
            _sights(screen, layout, box)
        elif not owners:
            _spot(screen, layout, box, 2, WHITE)
    if scene.hint:
        _hint(screen, layout, scene.hint, scene.ticks)
    for box in _chosen(layout, scene):
        _outline(screen, layout, box, WHITE if blink else YELLOW)
    for square in scene.hint_squares:
        _pointer(screen, layout, layout.square_rect(square), scene.ticks)
    if scene.cursor:
        box = layout.square_rect(scene.cursor)
        if scene.cursor_on_area:
            box = layout.area_rect(area_of(scene.cursor))
            _spot(screen, layout, box, 2, SIDE_INKS[scene.player])
        _corners(screen, layout, box, WHITE if blink else SIDE_INKS[scene.player], 1 + blink)


def _light(screen: Screen, box: Box, material: range) -> None:
    screen.remap_rect(*box, _TINTS[material])
    if has_few_colours(screen.display):
        screen.rect(box.x + 2, box.y + 2, box.width - 3, box.height - 3, WHITE)


def _purchase_mark(screen: Screen, layout: Layout, box: Box) -> None:
    """Half the board has these, so they must be fainter than the pieces."""
    screen.remap_rect(*box, _TINTS[OPEN])
    if has_few_colours(screen.display):
        (x, y), (across, down) = middle(box), layout.dot
        screen.fill_rect(x - across, y - down + 1, 2 * across, down + 1, WHITE)


def _owners(scene: Scene, area: Point) -> set[int]:
    return {owner for owner, _ in members(scene.board[index_of(area)])}


def _stripes(screen: Screen, layout: Layout, box: Box) -> None:
    """Hazard stripes, under pieces of the mover's own that the move would take."""
    screen.fill_rect(*box.inset(1, 1), BLACK)
    screen.clip(*box.inset(1, 1))
    ink, step = RULE if has_few_colours(screen.display) else YELLOW, box.width // 4
    for x in range(box.x - box.width, box.right, step):
        for left in range(x, x + layout.dot[0] * (1 if screen.display.mono else 2)):
            screen.line(left, box.bottom, left + box.width, box.y, ink)
    screen.clip()


def _sights(screen: Screen, layout: Layout, box: Box) -> None:
    """A gunsight, over pieces of the other side that the move would take."""
    (x, y), (width, height), (across, down) = middle(box), layout.square, layout.dot
    for grow, ink in ((2, BLACK), (-1, BLACK), (1, WHITE), (0, WHITE)):
        screen.ellipse(x, y, width + grow, height + grow, ink)
    bars = [
        Box(x - width, y, 2 * width, down),
        Box(x, y - height, across, 2 * height),
    ]
    screen.fill_rect_many(bars, WHITE)
    _spot(screen, layout, box, 1, RED)


def _threats(screen: Screen, layout: Layout, scene: Scene) -> None:
    """An arrow from each attacker, and a warning sign where it hides no piece."""
    for source, target in scene.threats:
        ink = WHITE if has_few_colours(screen.display) else RED
        _arrow(screen, layout, layout.area_rect(source), layout.area_rect(target), ink)
    for _, target in scene.threats:
        free = [
            layout.square_rect(at) for at in squares_of(target) if not piece_at(scene.board, at)
        ]
        _warning(screen, layout, free[0] if free else layout.area_rect(target))


def _warning(screen: Screen, layout: Layout, box: Box) -> None:
    (x, y), (across, down) = middle(box), layout.dot
    for grow, ink in ((2, BLACK), (0, YELLOW)):
        top, foot, half = y - 5 * down - grow, y + 3 * down + grow // 2, 4 * across + grow
        screen.fill_triangle(x, top, x - half, foot, x + half, foot, ink)
    for row, rows in ((-2, 2), (1, 1)):
        screen.fill_rect(x - across // 2, y + row * down, across, rows * down, BLACK)


def _hint(screen: Screen, layout: Layout, move: Move, ticks: int) -> None:
    source, target = ends_of(layout, move)
    _outline(screen, layout, source, WHITE)
    if isinstance(move, GroupMove):
        _arrow(screen, layout, source, target, WHITE)
    _pointer(screen, layout, target, ticks)


def _arrow(screen: Screen, layout: Layout, source: Box, target: Box, ink: int) -> None:
    (x0, y0), (x1, y1), (width, height) = middle(source), middle(target), layout.square
    dx, dy = (x1 - x0) / width, (y1 - y0) / height
    length = hypot(dx, dy)
    # In squares: along the arrow, and to one side of it.
    half = [(0.3, 0.12), (length - 1.6, 0.12), (length - 1.6, 0.42), (length - 0.9, 0)]
    points = [
        (x0 + (on * dx - off * dy) / length * width, y0 + (on * dy + off * dx) / length * height)
        for on, off in half + [(on, -off) for on, off in half[-2::-1]]
    ]
    for shift, colour in ((1, BLACK), (-1, BLACK), (0, ink)):
        screen.fill_polygon([(x + shift, y + shift) for x, y in points], colour)


def _chosen(layout: Layout, scene: Scene) -> list[Box]:
    squares = [layout.square_rect(scene.selected_square)] if scene.selected_square else []
    return squares + ([layout.area_rect(scene.selected_area)] if scene.selected_area else [])


def _last_move(screen: Screen, layout: Layout, move: Move) -> None:
    source, target = ends_of(layout, move)
    for box in (source, target):
        screen.remap_rect(*box, _TINTS[LAST_MOVE])
        if has_few_colours(screen.display):
            for row in range(box.y + 1, box.bottom, 2):
                screen.fill_rect(box.x + 1, row, box.width - 1, 1, FAINT)
    screen.line(*middle(source), *middle(target), WHITE)
    _spot(screen, layout, source, 1, FAINT)


def _spot(screen: Screen, layout: Layout, box: Box, size: int, ink: int) -> None:
    across = (size + 1) * layout.dot[0] - 1
    down = max(1, round(across * screen.display.aspect))
    screen.fill_ellipse(*middle(box), across + 1, down + 1, BLACK)
    screen.fill_ellipse(*middle(box), across, down, ink)


def _outline(screen: Screen, layout: Layout, box: Box, ink: int) -> None:
    across, down = layout.dot
    x, y, width, height = box.inset(-across, -down)
    screen.rect(x - 1, y - 1, width + 3, height + 3, BLACK)
    for left in (x, box.right):
        screen.fill_rect(left, y, across + 1, height + 1, ink)
    for top in (y, box.bottom):
        screen.fill_rect(x, top, width + 1, down + 1, ink)


def _corners(screen: Screen, layout: Layout, box: Box, ink: int, spread: int) -> None:
    across, down = layout.dot[0] + 1, layout.dot[1] + 1
    x, y, width, height = box.inset(-spread, -spread)
    long, tall = layout.square[0] // 3 + 1, layout.square[1] // 3 + 1
    bars = [
        Box(x + right * (width + 1 - w), y + low * (height + 1 - h), w, h)
        for right in (0, 1)
        for low in (0, 1)
        for w, h in ((long, down), (across, tall))
    ]
    screen.fill_rect_many([bar.inset(-1, -1) for bar in bars], BLACK)
    screen.fill_rect_many(bars, ink)


def _pointer(screen: Screen, layout: Layout, box: Box, ticks: int) -> None:
    """An arrowhead that bobs over a square."""
    _outline(screen, layout, box, WHITE if has_few_colours(screen.display) else RED)
    x, reach = middle(box)[0], box.width // 3
    tip = box.y + box.height // 4 - abs(ticks // 4 % 8 - 4) * box.height // 16
    head = (x, tip, x - reach, tip - box.height // 2, x + reach, tip - box.height // 2)
    screen.fill_triangle(*head, WHITE)
    screen.triangle(*head, BLACK)
