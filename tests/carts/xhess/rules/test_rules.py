from collections import Counter

import pytest
from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from tests.carts.xhess.positions import KINGS, game_with, pieces
from vbios.state import Random
from vbios.state.codec import checked_copy
from vcarts.xhess.fuzz import Match
from vcarts.xhess.rules import group_moves
from vcarts.xhess.rules.board import BLUE, GREEN, Kind, piece_at, pieces_of
from vcarts.xhess.rules.game import (
    Game,
    IllegalMoveError,
    Status,
    legal_moves,
    new_game,
    play,
    redo,
    refusal,
    undo,
)
from vcarts.xhess.rules.groups import Power
from vcarts.xhess.rules.moves import (
    GroupMove,
    Purchase,
    Refusal,
    SingleMove,
    describe_group,
    single_targets,
)


def reach(groups, area, player=BLUE):
    return sorted(to for source, to in group_moves(pieces(groups), player) if source == area)


def test_the_starting_array():
    game = new_game()
    placed = pieces_of(game.position.board)
    assert (game.position.player, game.position.money) == (BLUE, {BLUE: 0, GREEN: 0})
    blue = Counter(kind for (_, y), (owner, kind) in placed.items() if owner == BLUE and y < 4)
    assert blue == {"basic": 16, "ortho": 3, "diago": 3, "jumpr": 4, "king": 2}
    assert all(placed[x, 15 - y] == (3 - owner, kind) for (x, y), (owner, kind) in placed.items())
    rank = [
        "+".join(p.value for p in describe_group(game.position, (x, 0)).powers) for x in range(8)
    ]
    assert " ".join(rank) == "rook knight bishop rook+bishop king bishop knight rook"


@pytest.mark.parametrize(
    ("initial", "reward", "fine"),
    [("b", 6, 3), ("o", 8, 4), ("d", 8, 4), ("j", 10, 5), ("k", 20, 10)],
)
def test_rewards_and_fines_come_on_top_of_the_income(initial, reward, fine):
    for victim, money in (
        ("", 1),
        (initial, 1 + reward),
        (initial.upper(), 1 - fine),
        (initial * 2 + initial.upper(), 1 + 2 * reward - fine),
    ):
        game = game_with({**KINGS, (0, 0): "O", (0, 5): victim})
        play(game, GroupMove((0, 0), (0, 5)))
        assert game.position.money == {BLUE: money, GREEN: 0}
        assert pieces_of(game.position.board) == pieces({**KINGS, (0, 5): "O"})


@pytest.mark.parametrize(
    ("kind", "price"), [("basic", 20), ("ortho", 25), ("diago", 25), ("jumpr", 30)]
)
def test_prices(kind, price):
    move, game = Purchase(Kind(kind), (3, 7)), new_game(price)
    assert refusal(new_game(price - 1), move) is Refusal.TOO_EXPENSIVE
    play(game, move)
    assert piece_at(game.position.board, (3, 7)) == (BLUE, kind)
    assert game.position.money == {BLUE: 0, GREEN: price}
    assert refusal(game, Purchase(Kind(kind), (4, 7))) is Refusal.WRONG_HALF
    assert refusal(game, Purchase(Kind(kind), (4, 8))) is None


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Purchase(Kind.KING, (3, 7)), Refusal.NOT_FOR_SALE),
        (Purchase(Kind.BASIC, (3, 8)), Refusal.WRONG_HALF),
        (Purchase(Kind.BASIC, (0, 0)), Refusal.OCCUPIED),
        (SingleMove((0, 2), (1, 2)), Refusal.OCCUPIED),
        (SingleMove((0, 2), (0, 4)), Refusal.NOT_ADJACENT),
        (SingleMove((0, 13), (0, 12)), Refusal.NOT_YOURS),
        (SingleMove((0, 0), (-1, 0)), Refusal.OFF_BOARD),
        (GroupMove((0, 0), (8, 0)), Refusal.OFF_BOARD),
        (GroupMove((0, 6), (0, 5)), Refusal.MINORITY),
        (GroupMove((0, 0), (0, 2)), Refusal.OUT_OF_REACH),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, reason):
    game = new_game(99)
    with pytest.raises(IllegalMoveError) as caught:
        play(game, move)
    assert caught.value.refusal is reason
    assert game == new_game(99)


def test_a_single_piece_steps_onto_empty_squares_for_no_money():
    game = game_with({**KINGS, (2, 2): "Jb"})
    around = {(x, y) for x in (3, 4, 5) for y in (3, 4, 5)}
    assert set(single_targets(game.position, (4, 4))) == around - {(4, 4), (5, 4)}
    play(game, SingleMove((4, 4), (3, 3)))
    assert piece_at(game.position.board, (3, 3)) == (BLUE, Kind.JUMPR)
    assert game.position.money[BLUE] == 0


@pytest.mark.parametrize("group", ["B", "J", "K", "BJK"])
def test_too_few_pieces_make_no_chess_piece(group):
    game = game_with({**KINGS, (3, 3): group})
    assert refusal(game, GroupMove((3, 3), (3, 4))) is Refusal.POWERLESS


@pytest.mark.parametrize(
    "parts", [("O", "D"), ("O", "JJ"), ("BB", "KK"), ("KK", "O"), ("BB", "O", "D")]
)
def test_a_hybrid_has_each_move_of_its_parts_once(parts):
    others = {(4, 2): "b", (1, 1): "B"}
    apart = {to for part in parts for to in reach({**others, (3, 1): part}, (3, 1))}
    assert reach({**others, (3, 1): "".join(parts)}, (3, 1)) == sorted(apart)


def test_a_shared_pawn_goes_the_movers_way():
    assert reach({(3, 1): "Bb"}, (3, 1), BLUE) == [(3, 2), (3, 3)]
    assert reach({(3, 1): "Bb"}, (3, 1), GREEN) == [(3, 0)]


def test_any_piece_blocks_a_pawn_and_can_be_taken_by_it():
    assert reach({(3, 1): "BB", (3, 2): "j", (2, 2): "J"}, (3, 1)) == [(2, 2)]


def test_half_of_a_group_is_enough_and_the_opponents_pieces_come_along():
    assert reach({(3, 3): "Obb"}, (3, 3)) == []
    game = game_with({**KINGS, (3, 3): "Bo"})
    report = describe_group(game.position, (3, 3))
    assert (report.selectable, report.powers, len(report.targets)) == (True, (Power.ROOK,), 14)
    play(game, GroupMove((3, 3), (0, 3)))
    assert pieces_of(game.position.board) == pieces({**KINGS, (0, 3): "Bo"})


@pytest.mark.parametrize(
    ("victim", "elsewhere", "status"),
    [
        ("kk", "K", Status.BLUE_WON),
        ("k", "Kk", Status.PLAYING),
        ("KK", "k", Status.GREEN_WON),
        ("Kk", "", Status.NO_KINGS),
    ],
)
def test_the_last_king_ends_the_game(victim, elsewhere, status):
    game = game_with({(0, 0): "O", (0, 5): victim, (7, 7): elsewhere})
    play(game, GroupMove((0, 0), (0, 5)))
    assert game.status is status
    assert bool(legal_moves(game)) == (status is Status.PLAYING)
    undo(game)
    assert game.status is Status.PLAYING


def test_no_legal_move_is_a_draw_but_a_purchase_is_a_move():
    cornered = {(0, 0): "Kbbb", (7, 7): "kk"}
    assert game_with(cornered).status is Status.NO_MOVE
    assert game_with(cornered, money=20).status is Status.PLAYING


def test_the_third_repetition_is_a_draw_though_money_differs():
    game = new_game()
    for source, target in [
        ((1, 0), (2, 2)),
        ((1, 7), (2, 5)),
        ((2, 2), (1, 0)),
        ((2, 5), (1, 7)),
    ] * 2:
        play(game, GroupMove(source, target))
    assert (game.status, game.position.money[BLUE]) == (Status.REPETITION, 4)
    assert refusal(game, GroupMove((1, 0), (2, 2))) is Refusal.GAME_OVER


@pytest.mark.parametrize("taking", [False, True])
def test_a_hundred_turns_each_with_nothing_taken_is_a_draw(taking):
    game, random = new_game(), Random(1)
    if taking:
        play(game, GroupMove((0, 1), (0, 2)))
        play(game, GroupMove((0, 7), (0, 6)))
    while game.status is Status.PLAYING:
        square = random.choice(list(pieces_of(game.position.board)))
        if targets := single_targets(game.position, square):
            play(game, SingleMove(square, random.choice(targets)))
    assert (game.status, len(game.turns)) == (Status.NOTHING_TAKEN, 202 if taking else 200)


def test_undo_and_redo_stop_at_the_ends_and_the_game_is_fit_for_snapshots():
    game, move = new_game(), GroupMove((0, 0), (0, 1))
    assert (undo(game), redo(game)) == (None, None)
    play(game, move)
    play(game, SingleMove((0, 13), (0, 12)))
    undo(game)
    assert checked_copy(game, Game, "game") == game
    assert (undo(game), game.position) == (move, new_game().position)
    assert redo(game) == move


@pytest.mark.parametrize(
    ("placed", "player", "message"),
    [
        ({(16, 0): (1, "ortho")}, 1, "not on"),
        ({(0, 0): (3, "ortho")}, 1, "not 3"),
        ({(0, 0): (1, "queen")}, 1, "queen"),
        ({}, 0, "not 0"),
    ],
)
def test_group_moves_refuses_nonsense(placed, player, message):
    with pytest.raises(ValueError, match=message):
        group_moves(placed, player)


def test_the_state_machine_finds_nothing():
    options = settings(Match.TestCase.settings, max_examples=5, derandomize=True, database=None)
    run_state_machine_as_test(Match, settings=options)
