import pytest
from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from vbios.state import Random
from vcarts.valency.assets.levels import LEVELS
from vcarts.valency.fuzz import ValencyRules
from vcarts.valency.rules.board import Level
from vcarts.valency.rules.formula import formula
from vcarts.valency.rules.game import (
    SECOND,
    Game,
    Mode,
    Outcome,
    Status,
    Variant,
    aim,
    levelscore,
    new_game,
    shoot,
    take_back,
    tick,
    turn,
    valency_iq,
    walled_in,
)
from vcarts.valency.rules.solver import hint

BY_NAME = {level.name: level for level in LEVELS}
SOLITAIRE = Mode()


def drawn(picture, mode=SOLITAIRE):
    """A game from text: capitals are solid, and two characters across or down make a cell."""
    marks = {
        (x, y): mark
        for y, line in enumerate(picture.split("/"))
        for x, mark in enumerate(line)
        if mark != " "
    }
    places = [place for place, mark in marks.items() if mark.isalpha()]
    bonds = []
    for atom, (x, y) in enumerate(places):
        for dx, dy, stroke in ((1, 0, "-"), (0, 1, "|")):
            length = 1
            while marks.get((x + dx * length, y + dy * length)) == stroke:
                length += 1
            if length > 1:
                bonds.append((atom, places.index((x + dx * length, y + dy * length)), 1))
    atoms = tuple((marks[x, y].upper(), x // 2, y // 2) for x, y in places)
    solid = [atom for atom, place in enumerate(places) if marks[place].isupper()]
    supply = [element for atom, (element, _, _) in enumerate(atoms) if atom not in solid]
    return Game(Level("", "", "", atoms, tuple(bonds)), mode, 0, solid, supply)


def fire(game, column, element):
    return shoot(game, column, game.supply.index(element))


def wait(game, ticks):
    return [atom for _ in range(ticks) if (atom := tick(game)) is not None]


@pytest.mark.parametrize(
    ("picture", "column", "element", "outcome", "penalty", "stop_row", "dock_row"),
    [
        pytest.param("O/|/c-i/|/s", 0, "C", Outcome.DOCKED, 0, 1, 1, id="the manual's dock"),
        pytest.param("O/|/|/|/h", 0, "H", Outcome.DOCKED, 0, 1, 2, id="over a long bond"),
        pytest.param("C-N/| |/h h", 1, "H", Outcome.DOCKED, 0, 1, 1, id="beside another"),
        pytest.param("C-C/| |/C-c", 1, "C", Outcome.DOCKED, 0, 1, 1, id="up and sideways"),
        pytest.param("C-C/| |/C h/|/C-h", 1, "H", Outcome.DOCKED, 0, 1, 1, id="up beats sideways"),
        pytest.param("C h/| |/C-i/|/C", 1, "I", Outcome.SIDE_DOCKED, 1000, 0, 1, id="the manual's"),
        pytest.param("h---C", 0, "H", Outcome.SIDE_DOCKED, 1000, 0, 0, id="from the left"),
        pytest.param("C-h/|/C-h", 1, "H", Outcome.SIDE_DOCKED, 1000, 0, 0, id="the highest"),
        pytest.param("C-C/| |/C o/|/C-h", 1, "H", Outcome.SIDE_DOCKED, 1000, 1, 2, id="own first"),
        pytest.param("O/|/c-i/|/s", 0, "S", Outcome.WRONG_ATOM, 300, 1, None, id="wrong, up"),
        pytest.param("C-C/|/C-o-h", 1, "H", Outcome.WRONG_ATOM, 300, 1, None, id="wrong, sideways"),
        pytest.param("O-c-h", 2, "H", Outcome.WRONG_ATOM, 300, 0, None, id="letters only"),
        pytest.param("h/|/O", 0, "H", Outcome.BLOCKED_COLUMN, 400, 2, None, id="behind a solid"),
        pytest.param("O-c/  |/h-c", 0, "H", Outcome.BLOCKED_COLUMN, 400, 1, None, id="not bonded"),
        pytest.param("O-h", 5, "H", Outcome.EMPTY_COLUMN, 1000, 0, None, id="empty"),
        pytest.param("O---h", 1, "H", Outcome.EMPTY_COLUMN, 1000, 0, None, id="only a bond"),
    ],
)
def test_shots(picture, column, element, outcome, penalty, stop_row, dock_row):
    game = drawn(picture)
    solid, supply = len(game.solid), len(game.supply)
    shot = fire(game, column, element)
    assert (shot.outcome, shot.stop_row, shot.dock_row) == (outcome, stop_row, dock_row)
    assert shot.penalty == game.penalty == penalty
    docked = dock_row is not None
    assert (len(game.solid), len(game.supply)) == (solid + docked, supply - docked)


def test_a_shot_takes_its_own_slot_from_the_supply():
    game = drawn("C/|/h-o-h")
    shoot(game, 0, 2)
    assert game.supply == ["H", "O"]


def test_turning_is_clockwise_and_makes_a_side_dock_free():
    game = drawn("O-h")
    turn(game)
    assert (game.cell(0), game.cell(1)) == ((8, 0), (8, 1))
    assert aim(game, 8, "H").outcome is Outcome.DOCKED
    turn(game, 3)
    assert (game.rotation, game.cell(1)) == (0, (1, 0))


def test_a_new_game_can_begin_with_any_atom_in_any_rotation():
    games = [new_game(BY_NAME["methanol"], SOLITAIRE, Random(seed)) for seed in range(300)]
    assert len({(game.solid[0], game.rotation) for game in games}) == 6 * 4
    assert len({tuple(game.supply) for game in games if game.solid == [0]}) > 1


def test_wrong_calls_are_refused():
    with pytest.raises(ValueError, match="time level"):
        new_game(LEVELS[0], Mode(Variant.FALLOUT, 4), Random(0))
    with pytest.raises(ValueError, match="column"):
        aim(drawn("O-h"), 9, "H")


def test_a_solved_game_stands_still():
    game = drawn("O/|/h", Mode(Variant.FALLOUT, 3))
    fire(game, 0, "H")
    turn(game)
    assert (wait(game, 5 * SECOND), take_back(game), hint(game)) == ([], None, None)
    assert (game.status, game.ticks, game.rotation, game.solid) == (Status.SOLVED, 0, 0, [0, 1])


@pytest.mark.parametrize(("time_level", "seconds"), [(1, 160), (2, 120), (3, 80)])
def test_a_tournament_ends_on_time(time_level, seconds):
    game = new_game(BY_NAME["hexane"], Mode(Variant.TOURNAMENT, time_level), Random(1))
    wait(game, SECOND)
    move = hint(game)
    game.rotation = move.rotation
    fire(game, move.column, move.element)
    assert wait(game, (seconds - 1) * SECOND - 1) == []
    assert (game.status, game.ticks_left()) == (Status.PLAYING, 1)
    tick(game)
    assert game.status is Status.OUT_OF_TIME
    assert shoot(game, 4, 0) is None


@pytest.mark.parametrize(("time_level", "seconds"), [(1, 8), (2, 6), (3, 4)])
def test_atoms_fall_out_newest_first_down_to_the_start(time_level, seconds):
    game, period = drawn("N/|/c/|/o/|/h", Mode(Variant.FALLOUT, time_level)), seconds * SECOND
    fire(game, 0, "C")
    wait(game, period - 1)
    fire(game, 0, "O")
    assert wait(game, period - 1) == []
    fire(game, 8, "H")  # a miss buys no time
    assert wait(game, 1) == [2]
    assert wait(game, period - 1) == []
    assert wait(game, 3 * period) == [1]
    assert (game.solid, game.supply, game.penalty) == ([0], ["H", "O", "C"], 3000)


@pytest.mark.parametrize(
    "mode", [SOLITAIRE, Mode(Variant.SOLITAIRE, 3), Mode(Variant.TOURNAMENT), Mode(Variant.FALLOUT)]
)
def test_solitaire_has_no_limit_and_no_discount(mode):
    game = drawn("C/|/O/|/h", mode)
    assert wait(game, 60 * SECOND) == []
    assert (game.status, game.ticks_left()) == (Status.PLAYING, None)
    assert game.score() == (100 * 60 - 3 * 80) // 3


def test_the_manuals_levelscore():
    game = new_game(BY_NAME["hexane"], Mode(Variant.TOURNAMENT, 2), Random(1))
    game.penalty = 1000
    wait(game, 51 * SECOND - 1)
    assert game.score() == levelscore(atoms=20, time_level=2, seconds=50, penalty=1000) == 195


def test_scores_round_down():
    assert levelscore(3, 0, 5, 0) == 86
    assert levelscore(3, 0, 2, 0) == -14
    assert valency_iq([195, 100]) == 147
    assert valency_iq([]) is None


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("water", "H2O"),
        ("ammonia", "NH3"),
        ("sulfuric acid", "H2SO4"),
        ("carbon dioxide", "CO2"),
        ("iodine", "I2"),
        ("thyroxine", "C15H11I4NO4"),
        ("sulfur dioxide", "SO2"),
        ("carbonic acid", "H2CO3"),
        ("hydrazine", "N2H4"),
    ],
)
def test_formula(name, expected):
    assert formula(BY_NAME[name]) == expected


def test_a_walled_in_atom_is_reported_and_freed_by_taking_back():
    game = drawn("C-C-C/| | |/C h C/|   |/C-o h")
    assert walled_in(game) == []
    assert fire(game, 1, "O").outcome is Outcome.SIDE_DOCKED
    assert (walled_in(game), hint(game)) == ([4], None)
    assert take_back(game) == 7
    assert (walled_in(game), game.penalty) == ([], 2000)
    order = []
    while move := hint(game):
        game.rotation = move.rotation
        order.append(fire(game, move.column, move.element).atom)
    assert game.status is Status.SOLVED
    assert order.index(4) < order.index(7)


def test_the_starting_atom_cannot_be_taken_back():
    game = drawn("O-h")
    assert (take_back(game), game.solid, game.penalty) == (None, [0], 0)


def test_a_hint_pays_for_a_side_dock_only_when_it_must():
    assert not hint(drawn("O-h")).sideways
    assert hint(drawn("O-h O/|   |/C---C")).sideways


def test_the_state_machine_finds_nothing():
    options = settings(
        ValencyRules.TestCase.settings, max_examples=10, derandomize=True, database=None
    )
    run_state_machine_as_test(ValencyRules, settings=options)
