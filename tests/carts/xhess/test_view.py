from itertools import combinations, product

import numpy as np
import pytest

from tests.support import MACHINES
from vbios import Cart
from vbios.widgets import Box
from vcarts.xhess.rules.board import BLUE, GREEN, PLAYERS, Kind, board_of, squares_of
from vcarts.xhess.rules.game import new_game
from vcarts.xhess.rules.moves import GroupMove, Purchase, SingleMove
from vcarts.xhess.ui.layout import layout_of, middle
from vcarts.xhess.view.board import draw_board
from vcarts.xhess.view.inks import BLACK, INKS
from vcarts.xhess.view.logo import draw_logo
from vcarts.xhess.view.pieces import jewel
from vcarts.xhess.view.scene import Motion, Scene
from vconsole import Console

ALIKE = ("ste", "vga")
"""The same size and number of colours as st and tt."""
START = Scene(new_game(0).position.board, BLUE, 0)
BARE = Scene(board_of({}), BLUE, 0)


class Viewer:
    """Shows scenes on one machine, as the monitor gets them."""

    def __init__(self, machine):
        viewer = self

        class Shown(Cart, canvas=None, inks=INKS):
            def draw(self, screen):
                viewer.display, screen.ticks = screen.display, 0  # the backdrop moves with time
                draw_board(screen, viewer.scene) if viewer.scene else draw_logo(screen, 0)

        self.console = Console(Shown, machine)
        self.show(START)
        self.layout = layout_of(self.display)

    def show(self, scene, box=None):
        self.scene = scene
        self.console.run(ticks=1)
        frame = self.console.frame(captions=False)
        return (frame[box.y : box.bottom, box.x : box.right] if box else frame).copy()


def unlike(one, another):
    """The share of pixels that differ plainly."""
    return (abs(one.astype(int) - another).max(axis=2) > 48).mean()


def colours(pixels):
    return len(np.unique(pixels.reshape(-1, 3) @ (65536, 256, 1)))


@pytest.fixture(scope="module", params=[each for each in MACHINES if each not in ALIKE])
def viewer(request):
    return Viewer(request.param)


def test_the_ten_pieces_and_an_empty_square_all_differ(viewer):
    box = viewer.layout.square_rect((4, 4))
    boards = [board_of({(4, 4): piece}) for piece in product(PLAYERS, Kind)] + [board_of({})]
    looks = [viewer.show(Scene(board, BLUE, 0), box) for board in boards]
    assert min(unlike(*pair) for pair in combinations(looks, 2)) > 0.08


MARKS = [
    {"cursor": (8, 8)},
    {"cursor": (9, 9), "cursor_on_area": True},
    {"selected_square": (8, 8)},
    {"selected_area": (4, 4)},
    {"target_squares": [(8, 8)]},
    {"target_squares": squares_of((4, 4)), "placing": Kind.BASIC},
    {"target_areas": [(4, 4)]},
    {"hint_squares": [(8, 8)]},
    {"last_move": GroupMove((4, 6), (4, 4))},
    {"last_move": Purchase(Kind.BASIC, (8, 8))},
    {"burst": ((4, 4), 3)},
]


def test_every_mark_shows(viewer):
    box = viewer.layout.area_rect((4, 4))
    plain = viewer.show(BARE, box)
    for mark in MARKS:
        assert unlike(viewer.show(BARE._replace(**mark), box), plain) > 0.02, mark


def test_a_place_to_buy_for_is_fainter_than_a_hollow_piece():
    viewer = Viewer("ega-mono")
    box = viewer.layout.square_rect((4, 4))
    place = viewer.show(BARE._replace(target_squares=[(4, 4)], placing=Kind.BASIC), box)
    piece = viewer.show(BARE._replace(board=board_of({(4, 4): (BLUE, Kind.BASIC)})), box)
    assert 3 * (place == 255).sum() < (piece == 255).sum()


def test_a_large_jewel_is_shaded_in_four_colours():
    face = jewel(Viewer("cga").display, GREEN, Kind.ORTHO, 38, 32).pixels[6:-6, 6:-6]
    assert 0.1 < (face == BLACK).mean() < 0.5


def test_a_move_runs_from_the_old_position_to_the_new(viewer):
    rook, victim = (BLUE, Kind.ORTHO), {(0, 8): (GREEN, Kind.KING)}
    for move, taken, landing in (
        (GroupMove((0, 0), (0, 4)), victim, (1, 9)),
        (SingleMove((1, 1), (2, 2)), {}, (2, 2)),
    ):
        old, new = board_of({(1, 1): rook} | taken), board_of({landing: rook})
        start, half, end = (
            viewer.show(Scene(new, BLUE, 0, motion=Motion(move, taken, progress)))
            for progress in (0, 0.5, 1)
        )
        assert (start == viewer.show(Scene(old, BLUE, 0))).all()
        assert (end == viewer.show(Scene(new, BLUE, 0))).all()
        assert (half != start).any()
        assert (half != end).any()


@pytest.mark.parametrize("machine", ["cga", "ega64"])
def test_four_colours_keep_a_black_backdrop_and_blue_the_bluer_side(machine):
    viewer = Viewer(machine)
    frame = viewer.show(START).astype(int)
    boxes = (viewer.layout.square_rect((0, rank)) for rank in (0, 15))
    blueness = frame[..., 2] - frame[..., 0]
    blue, green = (blueness[y : y + height, x : x + width].max() for x, y, width, height in boxes)
    assert not frame[-1, -1].any()
    assert blue > 100 > green


def test_the_board_is_square_and_clear_of_the_bar_and_panel(viewer):
    board, room = viewer.layout.board, Box(0, 12, 204, 188).pixels(viewer.display)
    assert room.contains(board.x, board.y)
    assert room.contains(board.right, board.bottom)
    assert board.width * viewer.display.aspect == pytest.approx(board.height, rel=0.04)


def test_square_at_inverts_square_rect(viewer):
    layout = viewer.layout
    for square in product(range(16), repeat=2):
        box = layout.square_rect(square)
        assert layout.square_at(box.x, box.y) == square
        assert layout.square_at(box.right - 1, box.bottom - 1) == square
    assert layout.square_at(layout.board.x - 1, layout.board.y) is None
    assert layout.square_at(layout.board.x, layout.board.bottom) is None


def test_an_areas_centre_leaves_most_of_it_to_the_squares(viewer):
    layout, box = viewer.layout, viewer.layout.area_rect((2, 5))
    pixels = product(range(box.x, box.right), range(box.y, box.bottom))
    hits = [layout.area_centre_at(x, y) for x, y in pixels]
    assert layout.area_centre_at(*middle(box)) == (2, 5)
    assert layout.area_centre_at(*middle(layout.square_rect((4, 10)))) is None
    assert 0.1 < hits.count((2, 5)) / len(hits) < 0.2


@pytest.mark.parametrize("scene", [START, None], ids=["board", "title"])
def test_aga_is_richer_than_ecs(scene):
    rows = Box(0, 130, 400, 100)
    assert colours(Viewer("aga").show(scene, rows)) > colours(Viewer("ecs").show(scene, rows)) + 10


@pytest.mark.parametrize("machine", ["ecs", "aga", "ste"])
def test_the_gradient_has_more_colours_than_sixteen_registers_hold(machine):
    assert colours(Viewer(machine).show(START)[:, -1]) > 16
