"""Draws the board, its marks, the pieces with their shadows, and the burst of a capture."""

from functools import lru_cache
from math import cos, pi, sin

from vbios import Display, Screen, Surface

from ..rules.board import Kind, Piece, Point, pieces_of, squares_of
from ..rules.moves import GroupMove, Purchase
from ..ui.layout import Layout, layout_of, middle
from .backdrop import draw_backdrop
from .inks import BLACK, CAPTURE, CHOSEN, LAST_MOVE, MARBLE, OPEN, RED, WHITE, WOOD, YELLOW
from .marks import draw_floor_marks, draw_top_marks, ends_of
from .pieces import piece_sprite
from .scene import BURST_TICKS, Motion, Scene

_SPLINTERS, _GOLDEN_ANGLE = 22, 2.4


def _darkened() -> bytes:
    table = bytearray(range(256))
    for material in (MARBLE, WOOD, LAST_MOVE, CHOSEN, CAPTURE, OPEN):
        for grain, ink in enumerate(material):
            table[ink] = material[grain // 3]
    return bytes(table)


SHADOW = _darkened()


@lru_cache(maxsize=32)
def ghost(display: Display, player: int, kind: Kind) -> Surface:
    picture = Surface.from_array(piece_sprite(display, player, kind).pixels)
    picture.pixels[::2, ::2] = picture.pixels[1::2, 1::2] = 0
    return picture


def draw_burst(screen: Screen, layout: Layout, area: Point, age: int) -> None:
    if not 0 <= age < BURST_TICKS:
        return
    (x, y), (width, height) = middle(layout.area_rect(area)), layout.square
    time = age / BURST_TICKS
    spread = 1 - (1 - time) ** 3
    if time < 0.4:
        for ring, ink in ((2.4, WHITE), (2.1, YELLOW)):
            screen.ellipse(x, y, ring * spread * width, ring * spread * height, ink)
    for n in range(_SPLINTERS):
        reach, angle = (1.2 + n % 4 * 0.55) * spread, n * _GOLDEN_ANGLE
        left = x + cos(angle) * reach * width
        top = y + (sin(angle) * reach + time * time) * height
        size, turn = 0.36 * (1 - time), angle + 9 * time
        corners = [
            (left + cos(turn + corner) * size * width, top + sin(turn + corner) * size * height)
            for corner in (0, 2.3, 4)
        ]
        screen.polygon([(cx + 1, cy + 1) for cx, cy in corners], BLACK)
        screen.fill_polygon(corners, (WHITE, YELLOW, RED)[n % 3])


def draw_board(screen: Screen, scene: Scene) -> None:
    layout, pieces = layout_of(screen.display, scene.flipped), pieces_of(scene.board)
    draw_backdrop(screen, scene.flipped)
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
    first = layout.square_rect((0, 0))
    left, top = first.x + offset[0], first.y + offset[1]
    if layout.flipped:
        width, height = -width, -height
    sprites = {piece: piece_sprite(screen.display, *piece) for piece in set(pieces.values())}
    placed: list[tuple[Surface, int, int]] = [
        (sprites[piece], left + x * width, top + y * height) for (x, y), piece in pieces.items()
    ]
    for sprite, x, y in placed:
        screen.shade(sprite, x + across, y + down, SHADOW)
    for sprite, x, y in placed:
        screen.blit(sprite, x, y - lift)
