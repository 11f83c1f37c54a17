from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vbios.state import Random
from vcarts.xhess.rules import notation
from vcarts.xhess.rules.board import Kind
from vcarts.xhess.rules.game import game_from, legal_moves, new_game, play
from vcarts.xhess.rules.moves import GroupMove, Purchase, SingleMove
from vcarts.xhess.rules.notation import MAX_BYTES, SaveError, read_game, write_game

SAVED = (Path(__file__).parents[3] / "fixtures/format-1/xhess-game.txt").read_text()


def test_the_text_of_a_game():
    game = new_game(25)
    for move in (
        GroupMove((4, 1), (4, 3)),
        SingleMove((0, 13), (0, 12)),
        Purchase(Kind.ORTHO, (5, 5)),
    ):
        play(game, move)
    assert write_game(game) == SAVED
    assert read_game(SAVED) == game


@pytest.mark.parametrize("seed", range(3))
def test_random_games_come_back(seed):
    game, random = new_game(100 * seed), Random(seed)
    while len(game.turns) < 40 and (moves := legal_moves(game)):
        play(game, random.choice(moves))
    assert read_game(write_game(game)) == game


@pytest.mark.parametrize(
    "data",
    [
        SAVED.upper(),
        "\n" + SAVED.replace("\n", "\n \n"),
        SAVED.replace(" ", " \t").rstrip(),
    ],
    ids=["capitals", "blank lines", "spacing"],
)
def test_what_editors_do_to_a_file_does_not_matter(data):
    assert read_game(data) == read_game(SAVED)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (SAVED, "", "line 1: the file is empty"),
        ("Xhess", "Chess", "line 1: expected 'Xhess"),
        ("version 1", "version 2", "line 1: this is version 2"),
        ("25", "-1", "line 2: expected 'money'"),
        ("25", "10000", "line 2: starting money is 0 to 9999"),
        ("25", "23", "line 5: the player has too little money"),
        ("1. group e7 e5", "\r\n1. group e7 e4", "line 4: the group cannot reach"),
        ("e5", "e9", "line 3: expected a place from a1 to h8"),
        ("2.", "4.", "line 4: expected move 2"),
        ("piece", "pi\xffce", "line 4: expected a move such as"),
        ("ortho", "queen", "line 5: expected basic"),
        ("end\n", "", "line 5: the file stops before 'end'"),
        ("end\n", "end\nend", "line 7: there is text after"),
    ],
)
def test_errors_name_the_line(old, new, message):
    with pytest.raises(SaveError, match=message):
        read_game(SAVED.replace(old, new))


def test_the_size_limit_holds_both_ways(monkeypatch):
    game = read_game(SAVED.ljust(MAX_BYTES))
    with pytest.raises(SaveError, match="at most 256 KiB"):
        read_game(SAVED.ljust(MAX_BYTES + 1))
    monkeypatch.setattr(notation, "MAX_BYTES", len(SAVED) - 1)
    with pytest.raises(SaveError, match="at most"):
        write_game(game)


def test_a_game_from_another_position_is_not_saved():
    with pytest.raises(SaveError, match="starting array"):
        write_game(game_from(read_game(SAVED).position))


SCRAPS = st.text(max_size=4) | st.sampled_from([*SAVED.split(), "\n", " ", "9" * 5000])


@settings(max_examples=70)
@given(st.lists(st.tuples(st.integers(0, len(SAVED)), st.integers(0, 5), SCRAPS), max_size=3))
def test_a_damaged_file_is_a_sound_game_or_an_error_on_one_of_its_lines(edits):
    data = SAVED
    for start, length, scrap in edits:
        data = data[:start] + scrap + data[start + length :]
    try:
        game = read_game(data)
    except SaveError as error:
        line = error.line
    else:
        assert read_game(write_game(game)) == game
        return
    assert 1 <= line <= len(data.splitlines())
