"""The board's two ways up, the marks, hints, threats and puzzles, through a Console."""

from itertools import combinations

import numpy as np
import pytest

from tests.carts.xhess.driving import (
    boot,
    click,
    click_control,
    click_square,
    dialog_text,
    layout,
    move_group,
    set_up,
    two_humans,
)
from tests.carts.xhess.test_cart import SETTLED, linked, moves, panel
from tests.carts.xhess.test_view import BARE, Viewer, unlike
from tests.support import strike
from vbios import FONT_8X8, Surface
from vcarts.xhess.rules.board import BLUE, GREEN, Kind, board_of
from vcarts.xhess.rules.game import legal_moves
from vcarts.xhess.rules.moves import GroupMove, Purchase, SingleMove
from vcarts.xhess.ui.layout import middle
from vcarts.xhess.ui.messages import panel_text
from vcarts.xhess.ui.puzzles import PUZZLES
from vcarts.xhess.ui.session import GameSession
from vcarts.xhess.view import backdrop
from vcarts.xhess.view.inks import YELLOW
from vcarts.xhess.view.panel import lines_of
from vcarts.xhess.view.scene import scene_of


def test_the_human_plays_up_the_screen_until_the_board_is_flipped():
    console = boot()
    strike(console, "return", "return", "return", "up", "up", "return")
    assert moves(console) == [GroupMove((4, 1), (4, 3))]
    board = layout(console).board
    for square in ((15, 15), (0, 0)):
        click(console, board.x + 3, board.y + 3)
        assert console.cart.session.cursor.at == square
        strike(console, "f")


def test_each_end_of_a_link_has_its_own_side_at_the_bottom_and_no_hint():
    host, guest = (console.cart.session for console in linked())
    assert (host.flipped, guest.flipped, host.can_hint) == (True, False, False)


@pytest.mark.parametrize("machine", ["cga", "ega-mono"])
def test_selection_capture_and_taking_ones_own_differ_without_colour(machine):
    viewer = Viewer(machine)
    scene = BARE._replace(board=board_of({(8, 8): (BLUE, Kind.BASIC)}))
    scenes = [scene._replace(target_areas=[(4, 4)], player=side) for side in (BLUE, GREEN)]
    scenes.append(scene._replace(selected_area=(4, 4)))
    looks = [viewer.show(each, viewer.layout.area_rect((4, 4))) for each in scenes]
    assert min(unlike(*pair) for pair in combinations(looks, 2)) > 0.15


def test_threats_and_a_hint_come_only_on_request():
    console = two_humans(boot())
    cart = console.cart
    set_up(console, {(0, 0): (BLUE, Kind.ORTHO), (0, 8): (GREEN, Kind.ORTHO)})
    for expected in ((), [((0, 4), (0, 0))]):
        assert scene_of(cart.session, True, 0, cart.show_threats).threats == expected
        strike(console, "t")
    strike(console, "i")
    console.run(40)
    assert "Try A8xA4" in panel(console)
    assert not moves(console)


def make(console, move):
    if isinstance(move, GroupMove):
        move_group(console, move.source, move.target)
        if console.cart.session.cursor.confirming:
            click(console, *middle(layout(console).area_rect(move.target)))
    else:
        click_square(console, move.source)
        click_square(console, move.target)


def test_a_puzzle_is_failed_then_solved_by_hints_and_remembered():
    console = boot()
    click_control(console, "puzzles")
    strike(console, "return")
    make(console, legal_moves(console.cart.session.game)[-1])
    console.run(SETTLED)
    assert (dialog_text(console), console.cart.solved) == ("Blue still has a crown.", set())
    strike(console, "right", "return", *["down"] * 4, "return")
    for _ in range(2):
        click_control(console, "hint")
        make(console, console.cart.session.hint)
        console.run(150)
    assert dialog_text(console) == "1 of 30 solved"
    assert console._core.program.saves.load("puzzles", list[int]) == [4]
    strike(console, "return")
    assert console.cart.session.puzzle == 5


@pytest.mark.parametrize("language", ["en", "fi"])
def test_every_puzzles_task_fits_the_panel(language):
    for session in map(GameSession.for_puzzle, range(len(PUZZLES))):
        assert " ".join(lines_of(language, session, "")) == " ".join(
            panel_text(language, session, "")
        )


@pytest.mark.parametrize("kind", Kind)
def test_on_the_cga_the_sides_differ_in_shape(kind):
    viewer = Viewer("cga")
    box = viewer.layout.square_rect((4, 4))
    scenes = [BARE._replace(board=board_of({(4, 4): (side, kind)})) for side in (BLUE, GREEN)]
    blue, green = (viewer.show(scene, box).any(axis=2).sum() for scene in scenes)
    assert blue < green


def test_areas_are_lettered_in_capitals_as_moves_name_them():
    layout = Viewer("vga").layout
    picture, letter = Surface(640, 480), Surface(8, 8)
    backdrop._coordinates(picture, layout)
    letter.text("E", 0, 0, YELLOW, FONT_8X8)
    area = layout.area_rect((4, 7))
    under = picture.pixels[area.bottom :, area.x : area.right]
    shown, wanted = (np.argwhere(each == YELLOW) for each in (under, letter.pixels))
    assert np.array_equal(shown - shown[0], wanted - wanted[0])


def test_threats_take_the_place_of_a_hint_and_leave_a_puzzles_goal_in_view():
    console = boot()
    click_control(console, "puzzles")
    strike(console, "return", "i")
    assert "framed group to the pointer. Win in 1 move" in panel(console)
    strike(console, "t")
    assert console.cart.session.hint is None
    assert "threatened. Win in 1 move" in panel(console)


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize(
    "hint", [GroupMove((0, 0), (0, 1)), SingleMove((0, 0), (0, 1)), Purchase(Kind.ORTHO, (0, 1))]
)
def test_a_hint_is_also_put_in_words_that_fit(language, hint):
    session = GameSession.for_puzzle(4)
    session.hint = hint
    shown = " ".join(lines_of(language, session, ""))
    assert {"en": "pointer", "fi": "osoittimen"}[language] in shown
    assert shown == " ".join(panel_text(language, session, ""))
