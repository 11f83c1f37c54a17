"""What is marked on the board: the last move, the choice, where it may go, and the cursor."""

from vbios import Screen
from vbios.widgets import Box

from ..rules.board import Point, area_of, piece_at, squares_of
from ..rules.moves import GroupMove, Move, Purchase
from ..ui.layout import Layout, middle
from .inks import (
    BLACK,
    CHOSEN,
    FAINT,
    LAST_MOVE,
    MARBLE,
    OPEN,
    RED,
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


_TINTS = {material: _tint(material) for material in (LAST_MOVE, CHOSEN, OPEN)}


def ends_of(layout: Layout, move: Move) -> tuple[Box, Box]:
    """Where a move starts and where it lands."""
    rect = layout.area_rect if isinstance(move, GroupMove) else layout.square_rect
    return rect(move.target if isinstance(move, Purchase) else move.source), rect(move.target)


def draw_floor_marks(screen: Screen, layout: Layout, scene: Scene) -> None:
    """Those that lie under the pieces."""
    if scene.last_move and not scene.motion:
        _last_move(screen, layout, scene.last_move)
    for area in scene.target_areas:
        _light(screen, layout.area_rect(area), CHOSEN if _occupied(scene, area) else OPEN)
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
    for area in scene.target_areas:
        box, held = layout.area_rect(area), _occupied(scene, area)
        _spot(screen, layout, box, 2, RED if held and blink else WHITE)
        if held:
            _corners(screen, layout, box, WHITE, blink)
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


def _occupied(scene: Scene, area: Point) -> bool:
    return any(piece_at(scene.board, square) for square in squares_of(area))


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
