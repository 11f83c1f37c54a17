"""Proves each puzzle by trying every move, single step and purchase of both sides."""

import pytest

from vcarts.xhess.rules.board import BLUE, GREEN, area_of, count_kings, index_of, members
from vcarts.xhess.rules.game import legal_moves, play, refusal, undo
from vcarts.xhess.rules.groups import may_select, powers
from vcarts.xhess.rules.moves import GroupMove, Purchase, SingleMove, after
from vcarts.xhess.rules.puzzles import Defence, winning_move, wins
from vcarts.xhess.ui.puzzles import PUZZLES, THEMES


def test_thirty_different_puzzles_grow_longer_and_then_fuller():
    sizes = [(puzzle.moves, len(puzzle.pieces)) for puzzle in PUZZLES]
    assert sizes == sorted(sizes)
    assert len({tuple(puzzle.start().position.board) for puzzle in PUZZLES}) == 30
    assert {puzzle.theme for puzzle in PUZZLES} == set(THEMES)


@pytest.mark.parametrize("number", range(len(PUZZLES)))
def test_the_key_wins_against_every_defence_and_nothing_wins_sooner(number):
    puzzle = PUZZLES[number]
    game = puzzle.start()
    assert refusal(game, puzzle.key) is None
    assert wins(game.position, puzzle.key, puzzle.moves)
    assert puzzle.moves == 1 or not winning_move(game.position, puzzle.moves - 1)


def forced(game, moves):
    """The definition, by the game's own rules and with no short cut."""

    def holds(move):
        play(game, move)
        mine, won = game.position.player == BLUE, game.winner() == GREEN
        won = won or ((moves > 1 or not mine) and forced(game, moves - mine))
        undo(game)
        return won

    options = legal_moves(game)
    return bool(options) and (any if game.position.player == GREEN else all)(map(holds, options))


@pytest.mark.parametrize("number", [0, 3, 4])
def test_the_search_agrees_with_playing_everything_out(number):
    puzzle = PUZZLES[number]
    for move in [puzzle.key, *legal_moves(puzzle.start())[:4]]:
        game = puzzle.start()
        expected = wins(game.position, move, puzzle.moves)
        play(game, move)
        won = game.winner() == GREEN or (puzzle.moves > 1 and forced(game, puzzle.moves - 1))
        assert won == expected


def shows_theme(puzzle):
    start, key = puzzle.start().position, puzzle.key
    if isinstance(key, Purchase):
        return puzzle.theme == "buy"
    ends = [
        area_of(end) if isinstance(key, SingleMove) else end for end in (key.source, key.target)
    ]
    source, target = (start.board[index_of(end)] for end in ends)
    left, made = (after(start, key).board[index_of(end)] for end in ends)
    if isinstance(key, GroupMove):
        return {
            "crown": count_kings(start.board, BLUE) == 1,
            "hybrid": len(powers(source)) > 1,
            "mixed": BLUE in dict(members(source)),
            "own": GREEN in dict(members(target)),
        }[puzzle.theme]
    return {
        "join": target and set(powers(made)) > set(powers(target)),
        "hijack": target and may_select(made, GREEN) and not may_select(target, GREEN),
        "split": powers(left) and powers(made) and not target,
    }[puzzle.theme]


def test_each_key_uses_the_rule_that_its_clue_names():
    assert [n for n, puzzle in enumerate(PUZZLES) if not shows_theme(puzzle)] == []


def test_blue_escapes_a_wrong_move():
    puzzle = PUZZLES[4]
    start = puzzle.start()
    wrong = [move for move in legal_moves(start) if not wins(start.position, move, 2)]
    for move in wrong[-10:]:
        position, defence, reply = after(start.position, move), Defence(), None
        while not reply:
            reply = defence.think(position, 1)
        assert not winning_move(after(position, reply), 1)
