from datetime import date
from itertools import combinations

import pytest

from tests.carts.molecule.test_cart import click, steer
from tests.support import tap
from vbios.state import Random
from vcarts.molecule import Molecule
from vcarts.molecule.assets.font import text_width
from vcarts.molecule.autopilot import deduce
from vcarts.molecule.rules.game import (
    Mode,
    Puzzle,
    Verdict,
    contradicted,
    new_game,
    par_of,
    rated_board,
)
from vcarts.molecule.rules.rays import CELLS, PORTS, fire
from vcarts.molecule.tools.make_pars import par
from vcarts.molecule.ui.diary import MISSED, Diary, day_number
from vcarts.molecule.ui.layout import CHECK, CLOSE, CONT, MODES, QUIT, SOLUTION, STATUS, Page
from vcarts.molecule.ui.lesson import PRAISE, STEPS
from vcarts.molecule.view.game import status_line
from vcarts.molecule.view.lesson import LINE_HEIGHT, TEXT, lines_of
from vcarts.molecule.view.pen import Pen
from vconsole import Console

TABS = {mode: spot for spot, mode in MODES.items()}
FOUR = [("category", 4)] * 2


def begun(mode, seed=1, today="2024-02-29"):
    console = Console(Molecule, "st", seed, {"system.today": today})
    for spot in (CLOSE, TABS[mode], *([] if mode is Mode.LESSON else FOUR)):
        click(console, spot)
    return console


def solve(console, ports=()):
    tiles = [("tile", CELLS.index(cell)) for cell in console.cart.game.puzzle.atoms]
    for spot in (*(("laser", port) for port in ports), *tiles, SOLUTION):
        click(console, spot)


@pytest.mark.parametrize("press", [click, steer])
def test_the_lesson_shows_what_it_says_and_forgives_a_wrong_answer(press):
    console = begun(Mode.LESSON)
    game = console.cart.game
    click(console, ("laser", 5))
    assert (game.step, game.puzzle.shots) == (0, [])
    for step in STEPS[:-1]:
        press(console, step.goal)
    shots = [(31, 8), (2, None), (1, 29), (19, 19), (18, None), (7, 10), (22, 24)]
    assert (game.puzzle.shots, contradicted(game.puzzle)) == (shots, [(22, 24)])
    for spot in (("tile", 36), SOLUTION, ("tile", 36), ("tile", CELLS.index((2, 6))), SOLUTION):
        assert game.puzzle.open
        click(console, spot)
    click(console, CONT)
    assert (game.lives, console.cart.page, console.cart.diary.taught) == (3, Page.MENU, True)


def test_the_words_of_the_lesson_fit():
    for text in (PRAISE, *(step.text for step in STEPS)):
        assert len(lines_of(text)) * LINE_HEIGHT + 4 <= TEXT.height, text


def test_untimed_has_no_clock_and_its_own_table():
    console = begun(Mode.UNTIMED)
    console.cart.game.puzzle.ticks_left = 1
    solve(console, [0])
    for spot in (QUIT, QUIT, ("key", ord("A"))):
        click(console, spot)
    tap(console, "return")
    assert [row.points for row in console.cart.scores.rows] == [100]
    click(console, TABS[Mode.CLASSIC])
    assert console.cart.scores.rows == []


def test_a_round_is_five_boards_paid_against_par():
    console = begun(Mode.FEWEST_RAYS)
    game, expected = console.cart.game, 0
    for _ in range(5):
        expected += 100 + 10 * (game.puzzle.par - 1)
        solve(console, [3, 3])
        click(console, ("laser", 12))
        assert (game.puzzle.rays, game.score) == (1, expected)
        click(console, CONT)
    assert console.cart.page is Page.NAME


def test_par_is_the_solvers_and_the_solver_overlooks_no_board():
    assert [par(rated_board(4, 0))] == [par_of(4, 0)]
    shots = [(port, fire([(2, 3), (5, 7)], port)) for port in (2, 19)]
    fitting = {
        frozenset(board)
        for board in combinations(CELLS, 2)
        if all(fire(board, port) == end for port, end in shots)
    }
    assert set(map(frozenset, deduce(2, shots).boards())) == fitting


def test_the_day_alone_chooses_the_board_and_none_comes_twice_in_a_year():
    boards = [begun(Mode.DAILY, seed).cart.game.puzzle.atoms for seed in (1, 2)]
    assert boards[0] == boards[1] != begun(Mode.DAILY, 1, "2024-03-01").cart.game.puzzle.atoms
    year = [new_game(6, Random(0), Mode.DAILY, 739_000 + day) for day in range(366)]
    assert len({tuple(game.puzzle.atoms) for game in year}) == 366


@pytest.mark.parametrize("gives_up", [False, True])
def test_only_the_first_try_of_a_day_counts(gives_up):
    console = begun(Mode.DAILY)
    click(console, ("laser", 0))
    if not gives_up:
        solve(console)
    for spot in (*([QUIT, QUIT] if gives_up else [CONT]), *FOUR):
        click(console, spot)
    solve(console)
    assert console.cart.game.puzzle.verdict is Verdict.SOLVED
    click(console, CONT)
    assert console.cart.diary.rays == {date(2024, 2, 29).toordinal(): MISSED if gives_up else 1}


@pytest.mark.parametrize(("today", "streak"), [(4, 2), (5, 2), (6, 0), (2, 0)])
def test_a_streak_lasts_until_a_day_is_missed(today, streak):
    assert Diary(today=today, rays={1: 9, 2: MISSED, 3: 0, 4: 9}).streak == streak


def test_days_are_numbered_as_python_does():
    for number in range(693_000, 770_000, 13):
        assert day_number(*date.fromordinal(number).timetuple()[:3]) == number


def test_check_marks_only_fired_rays_and_only_on_request():
    puzzle = Puzzle(atoms=[(2, 3)], shots=[(2, None), (1, 29), (31, 8)], guess=[(2, 5)])
    assert contradicted(puzzle) == [(1, 29)]
    console = begun(Mode.CLASSIC)
    for port in PORTS[:8]:
        click(console, ("laser", port))
    console.run(60)
    plain = console.frame(captions=False)[19:25, 29:189].copy()
    tap(console, "a")
    assert (console.frame(captions=False)[19:25, 29:189] != plain).any()


def status(console):
    return status_line(console.cart.ui, console.cart.game)


def test_the_lesson_says_why_it_turns_a_press_down():
    console = begun(Mode.LESSON)
    for step in STEPS[:-1]:
        assert "NOT THAT" not in status(console)
        click(console, ("laser", 5))
        assert status(console).startswith("NOT THAT ONE")
        assert text_width(status(console)) < STATUS.width
        click(console, step.goal)


def test_the_marks_of_check_and_of_a_wrong_answer_are_explained():
    console = begun(Mode.UNTIMED)
    puzzle = console.cart.game.puzzle
    puzzle.atoms = [(0, 7), (2, 7), (4, 7), (6, 7)]
    for spot in (("laser", 0), CHECK):
        click(console, spot)
    assert status(console) == "YOUR ATOMS DO NOT EXPLAIN 1 CROSSED RAY"
    for spot in (*(("tile", n) for n in range(4)), SOLUTION):
        click(console, spot)
    console.run(200)
    assert status(console).startswith("! IS AN ATOM YOU MISSED")
    assert text_width(status(console)) < STATUS.width


def test_a_lost_daily_puzzle_does_not_read_as_a_day_skipped(monkeypatch):
    console = begun(Mode.DAILY)
    for spot in (("laser", 0), QUIT, QUIT):
        click(console, spot)
    written = []
    monkeypatch.setattr(Pen, "text", lambda _, text, *__, **___: written.append(text))
    console.run(1)
    console.frame()
    assert written[written.index("TODAY") + 1] == "NOT SOLVED"
