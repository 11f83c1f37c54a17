"""Xhess through a Console. Money and moves are the manual's."""

import pytest

from tests.carts.xhess.driving import (
    boot,
    click_centre,
    click_control,
    click_square,
    dialog_text,
    move_group,
    set_up,
    two_humans,
)
from tests.support import run_together, strike
from vbios import Button
from vcarts.xhess.cart import RESULT_TICKS
from vcarts.xhess.rules.board import BLUE, GREEN, Kind, piece_at
from vcarts.xhess.rules.moves import GroupMove, Purchase, SingleMove
from vcarts.xhess.rules.tutorial import LESSONS
from vcarts.xhess.view.panel import lines_of
from vcarts.xhess.view.scene import scene_of

SETTLED = RESULT_TICKS + 30


def moves(console):
    return [turn.move for turn in console.cart.session.game.turns]


def panel(console):
    cart = console.cart
    return " ".join(lines_of(cart.gui.language, cart.session, cart.connection.status))


@pytest.mark.parametrize("machine", ["st", "falcon", "aga", "ega", "cga"])  # the sizes of screen
def test_the_mouse_alone_plays_every_kind_of_move(machine):
    console = boot(machine, money=25)
    click_control(console, "new")
    for _ in range(3):
        click_control(console, "green")
    click_control(console, "accept")
    move_group(console, (4, 1), (4, 3))
    click_square(console, (0, 13))
    click_square(console, (0, 12))
    click_control(console, "kind")
    click_control(console, "buy")
    click_square(console, (5, 8))
    assert "own half" in panel(console)
    click_square(console, (5, 7))
    assert moves(console) == [
        GroupMove((4, 1), (4, 3)),
        SingleMove((0, 13), (0, 12)),
        Purchase(Kind.ORTHO, (5, 7)),
    ]
    assert console.cart.session.game.position.money == {BLUE: 1, GREEN: 25}
    assert console.frame().any()


@pytest.mark.parametrize(
    ("group", "down", "buy", "piece"),
    [("return", "down", "s", "space"), (Button.X, Button.DOWN, Button.Y, Button.A)],
)
def test_keys_or_pad_alone_give_one_world_on_every_machine(group, down, buy, piece):
    worlds = []
    for machine in ("vga", "cga", "st"):
        console = two_humans(boot(machine, money=30))
        strike(console, group, down, down, group, down, down, buy, buy, piece)
        assert moves(console) == [GroupMove((4, 1), (4, 3)), Purchase(Kind.ORTHO, (8, 9))]
        worlds.append(console.cart.session)
    assert worlds[0] == worlds[1] == worlds[2]


def test_help_marks_the_moves_only_while_it_is_ticked():
    console = two_humans(boot())
    click_centre(console, (1, 0))
    cart = console.cart
    assert sorted(scene_of(cart.session, cart.show_moves, 0).target_areas) == [
        (0, 2),
        (2, 2),
        (3, 1),
    ]
    marked = console.frame()[:, :150].copy()
    click_control(console, "help")
    assert not scene_of(cart.session, cart.show_moves, 0).target_areas
    assert (console.frame()[:, :150] != marked).any()


def test_a_piece_sent_as_far_as_its_group_goes_tells_how_to_pick_the_group():
    console = two_humans(boot())
    click_square(console, (9, 2))
    click_square(console, (9, 6))
    assert panel(console).endswith("only one square. Pick it again for the group.")


def test_an_empty_list_says_so_when_saving():
    console = two_humans(boot())
    strike(console, "ctrl+s")
    assert dialog_text(console) == "There are no saved games yet."


def test_the_credit_is_translated():
    english, finnish = (boot("st", language=each).frame()[76:85] for each in ("en", "fi"))
    assert (english != finnish).any()


def test_a_mixed_hybrid_takes_and_is_paid():
    console = two_humans(boot())
    hybrid = {(0, 4): (BLUE, Kind.ORTHO), (1, 4): (GREEN, Kind.DIAGO)}
    game = set_up(console, hybrid | {(4, 8): (GREEN, Kind.JUMPR), (5, 8): (BLUE, Kind.BASIC)})
    click_centre(console, (0, 2))
    assert "Queen" in panel(console)
    assert "Blue 1, Green 1" in panel(console)
    click_centre(console, (2, 4))
    assert game.position.money[BLUE] == 1 + 10 - 3
    assert piece_at(game.position.board, (5, 8)) == (GREEN, Kind.DIAGO)


def test_taking_the_kings_wins():
    console = two_humans(boot(language="fi"))
    set_up(console, {(8, 8): (BLUE, Kind.ORTHO), (9, 15): (GREEN, Kind.KING)})
    move_group(console, (4, 4), (4, 7))
    console.run(SETTLED)
    assert console.cart._widgets()[-1].title == "Sininen voittaa!"
    strike(console, "escape", "ctrl+z")
    assert console.cart.session.humans_turn


def test_the_computer_answers_and_undo_takes_back_both_moves():
    console = boot()
    strike(console, "return", "return")
    move_group(console, (4, 1), (4, 3))
    console.run(200)
    played = moves(console)
    assert len(played) == 2
    strike(console, "ctrl+z")
    assert not moves(console)
    strike(console, "ctrl+y")
    console.run(60)
    assert moves(console) == played


def test_the_move_list_goes_to_a_turn():
    console = two_humans(boot())
    move_group(console, (4, 1), (4, 3))
    move_group(console, (3, 6), (3, 4))
    move_group(console, (4, 3), (3, 4))
    strike(console, "m")
    assert console.cart._widgets()[-1].widgets[0].rows[3] == ("  3. Blue    E5xD4", "+13")
    strike(console, "up", "up", "return")
    assert len(moves(console)) == 1
    click_control(console, "redo")
    assert len(moves(console)) == 2


def test_the_tutorial_repeats_a_missed_lesson_and_can_be_finished():
    console = boot()
    click_control(console, "tutorial")
    click_square(console, (8, 10))
    click_square(console, (9, 10))
    for number, lesson in enumerate(LESSONS):
        console.run(SETTLED)
        strike(console, "return")
        assert console.cart.session.lesson == number
        move = lesson.answers[0]
        if isinstance(move, GroupMove):
            move_group(console, move.source, move.target)
            continue
        if isinstance(move, Purchase):
            for _ in range(3):
                click_control(console, "kind")
            click_control(console, "buy")
        else:
            click_square(console, move.source)
        click_square(console, move.target)
    console.run(SETTLED)
    strike(console, "return")
    assert console.cart.session is None


def test_autoplay_wins_and_starts_again():
    console = boot(autoplay="on")
    console.run(200)
    game = set_up(console, {(8, 8): (BLUE, Kind.ORTHO)})
    for _ in range(50):
        console.run(10)
        if console.cart.session.game is not game:
            break
    assert game.winner() == BLUE
    assert console.cart.session.game is not game


def test_the_players_crowns_differ_on_a_mono_panel():
    console = two_humans(boot("ega-mono"))
    blue, green = (
        console.frame(captions=False)[y : y + 20, 418:444].mean(axis=2) > 200 for y in (29, 52)
    )
    assert not green[:, 0].any()
    assert green.sum() > 1.2 * blue.sum()


def linked(**settings):
    consoles = boot("aga", **settings), boot("st", **settings)
    consoles[0].link(consoles[1])
    run_together(consoles, 40)
    return consoles


def test_a_link_game_takes_turns_and_has_no_undo():
    host, guest = consoles = linked()
    move_group(guest, (4, 1), (4, 3))
    assert "Not your turn" in panel(guest)
    move_group(host, (4, 1), (4, 3))
    strike(host, "ctrl+z")
    strike(guest, "ctrl+l")
    run_together(consoles, 30)
    assert moves(host) == moves(guest) == [GroupMove((4, 1), (4, 3))]
    assert not guest.cart.dialog
    for console in consoles:
        strike(console, "ctrl+n", "right", "return")
        run_together(consoles, 30)
    assert moves(host) == moves(guest) == []


def test_two_autoplayers_share_a_game():
    host, guest = consoles = linked(autoplay="on")
    for _ in range(50):
        run_together(consoles, 10)
        if min(len(moves(host)), len(moves(guest))) >= 2:
            break
    assert host.world_hash(2) == guest.world_hash(2)
    assert moves(host)[:2] == moves(guest)[:2] != []


def test_a_cable_does_not_cost_the_current_game():
    host, guest = consoles = two_humans(boot()), boot()
    move_group(host, (4, 1), (4, 3))
    host.link(guest)
    run_together(consoles, 40)
    assert (host.cart.session.link_side, moves(host)) == (BLUE, [])
    strike(host, "ctrl+s")
    assert host.cart.saves.names == ["Xhess 1"]
