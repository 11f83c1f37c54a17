"""The board's two ways up, the marks, hints, threats and puzzles, through a Console."""

from itertools import combinations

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
from vcarts.xhess.rules.board import BLUE, GREEN, Kind, board_of
from vcarts.xhess.rules.game import legal_moves
from vcarts.xhess.rules.moves import GroupMove
from vcarts.xhess.ui.layout import middle
from vcarts.xhess.ui.messages import panel_text
from vcarts.xhess.ui.puzzles import PUZZLES
from vcarts.xhess.ui.session import GameSession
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
