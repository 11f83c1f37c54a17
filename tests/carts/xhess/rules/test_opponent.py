from copy import deepcopy

import pytest

from tests.carts.xhess.positions import game_with
from vbios.state import Random
from vbios.state.codec import checked_copy
from vcarts.xhess.rules.board import BLUE, area_of
from vcarts.xhess.rules.game import IllegalMoveError, Status, new_game, play, refusal
from vcarts.xhess.rules.groups import Power
from vcarts.xhess.rules.moves import GroupMove, Purchase, SingleMove, describe_group
from vcarts.xhess.rules.opponent import MAX_TICKS, Search, Strength, start_search, think

SHELTERED = {(7, 0): "KK", (6, 7): "kk"}


def choose(game, strength=Strength.STRONG, random=None):
    search = start_search(game, strength, random or Random(1))
    return next(move for _ in range(MAX_TICKS) if (move := think(search)))


@pytest.mark.parametrize("strength", Strength)
def test_it_takes_the_last_king_rather_than_a_queen(strength):
    game = game_with({(7, 0): "KK", (0, 3): "O", (0, 7): "k", (4, 3): "od"})
    assert choose(game, strength) == GroupMove((0, 3), (0, 7))


@pytest.mark.parametrize("strength", Strength)
def test_it_leaves_a_guarded_pawn_alone(strength):
    game = game_with({**SHELTERED, (0, 0): "O", (0, 4): "bb", (1, 5): "bb"})
    assert choose(game, strength) != GroupMove((0, 0), (0, 4))


def test_the_strongest_finds_a_fork():
    game = game_with({(7, 0): "KK", (1, 4): "JJ", (4, 7): "kk", (0, 7): "o"})
    assert choose(game) == GroupMove((1, 4), (2, 6))


def test_it_builds_a_hybrid_with_a_single_move():
    game = game_with({**SHELTERED, (2, 1): "O", (1, 1): "BD"})
    move = choose(game)
    play(game, move)
    assert isinstance(move, SingleMove)
    assert describe_group(game.position, area_of(move.target)).powers == (Power.ROOK, Power.BISHOP)


@pytest.mark.parametrize("strength", Strength)
def test_it_buys(strength):
    assert isinstance(choose(game_with(SHELTERED, money=25), strength), Purchase)


@pytest.mark.parametrize("strength", Strength)
def test_it_saves_its_kings(strength):
    game = game_with({**SHELTERED, (7, 5): "o", (0, 1): "O", (0, 4): "bb"})
    play(game, choose(game, strength))
    play(game, choose(game))
    assert game.status is Status.PLAYING


def test_a_search_restored_at_every_tick_keeps_in_step_and_leaves_the_game_alone():
    game = new_game(30)
    untouched = deepcopy(game)
    steady, restored = (start_search(game, Strength.STRONG, Random(5)) for _ in range(2))
    while not steady.finished:
        restored = checked_copy(restored, Search, "search")
        assert think(restored) == think(steady)
        assert restored == steady
    assert steady.ticks > 1
    assert game == untouched


def test_a_board_too_rich_to_search_gets_an_answer_at_the_last_tick(monkeypatch):
    monkeypatch.setattr("vcarts.xhess.rules.opponent.WORK_PER_TICK", 200)
    queens = {(x, y): "OD" if y < 4 else "od" for x in range(8) for y in (1, 3, 4, 6)}
    game = game_with({**SHELTERED, **queens, (6, 0): "OD", (7, 7): "od"})
    search = start_search(game, Strength.STRONG, Random(1))
    moves = [think(search) for _ in range(MAX_TICKS)]
    assert not any(moves[:-1])
    assert refusal(game, moves[-1]) is None


def test_medium_beats_weak_and_then_has_nothing_to_think_about():
    game, random = new_game(), Random(3)
    while game.status is Status.PLAYING:
        play(
            game,
            choose(
                game, Strength.MEDIUM if game.position.player == BLUE else Strength.WEAK, random
            ),
        )
    assert game.winner() == BLUE
    with pytest.raises(IllegalMoveError, match="over"):
        start_search(game, Strength.WEAK, random)
