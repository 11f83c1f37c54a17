"""The table: the board, its marks, and the pieces at rest and on the move."""

from math import pi, sin

from vbios import Screen, Surface

from ..rules import GroupMove, Piece, Point, Purchase, pieces_of, squares_of
from .backdrop import draw_backdrop
from .effects import SHADOW, draw_burst, ghost
from .layout import Layout, layout_of
from .marks import draw_floor_marks, draw_top_marks, ends_of
from .pieces import piece_sprite
from .scene import Motion, Scene


def draw_table(screen: Screen, scene: Scene) -> None:
    layout, pieces = layout_of(screen.display), pieces_of(scene.board)
    draw_backdrop(screen)
    draw_floor_marks(screen, layout, scene)
    moving: dict[Point, Piece] = {}
    if scene.motion:
        move = scene.motion.move
        landing = squares_of(move.target) if isinstance(move, GroupMove) else [move.target]
        moving = {square: pieces.pop(square) for square in landing if square in pieces}
        pieces |= scene.motion.taken if scene.motion.progress < 1 else {}
    _draw_pieces(screen, layout, pieces)
    if scene.placing and scene.cursor and scene.cursor not in pieces:
        x, y, _, _ = layout.square_rect(scene.cursor)
        look = ghost if scene.ticks // 12 % 3 == 2 else piece_sprite
        screen.blit(look(screen.display, scene.player, scene.placing), x, y)
    draw_top_marks(screen, layout, scene)
    if scene.motion:
        _draw_motion(screen, layout, scene.motion, moving)
    if scene.burst:
        draw_burst(screen, layout, *scene.burst)


def _draw_motion(
    screen: Screen, layout: Layout, motion: Motion, pieces: dict[Point, Piece]
) -> None:
    """A bought piece drops from above; the others are lifted, carried and set down."""
    time = min(max(motion.progress, 0), 1)
    source, target = ends_of(layout, motion.move)
    to_go = 1 - time * time * (3 - 2 * time)
    bought = isinstance(motion.move, Purchase)
    lift = 2 * (1 - time * time) if bought else 0.3 * sin(pi * time)
    offset = round((source.x - target.x) * to_go), round((source.y - target.y) * to_go)
    _draw_pieces(screen, layout, pieces, offset, round(lift * target.height))


def _draw_pieces(
    screen: Screen,
    layout: Layout,
    pieces: dict[Point, Piece],
    offset: Point = (0, 0),
    lift: int = 0,
) -> None:
    (width, height), (across, down) = layout.square, layout.dot
    left, top = layout.board.x + offset[0], layout.board.y + offset[1]
    sprites = {piece: piece_sprite(screen.display, *piece) for piece in set(pieces.values())}
    placed: list[tuple[Surface, int, int]] = [
        (sprites[piece], left + x * width, top + y * height) for (x, y), piece in pieces.items()
    ]
    for sprite, x, y in placed:
        screen.shade(sprite, x + across, y + down, SHADOW)
    for sprite, x, y in placed:
        screen.blit(sprite, x, y - lift)
