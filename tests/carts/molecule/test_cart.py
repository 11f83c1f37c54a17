import pytest

from tests.support import MACHINES, tap
from vbios import Button
from vcarts.molecule import Molecule
from vcarts.molecule.assets.font import text_width
from vcarts.molecule.assets.manual import HELP_PAGES
from vcarts.molecule.rules.game import Verdict
from vcarts.molecule.rules.rays import CELLS
from vcarts.molecule.ui.layout import (
    CLOSE,
    CONT,
    DONE,
    FIELD,
    QUIT,
    SOLUTION,
    SPOTS,
    STATUS,
    TILE_WIDTH,
    Page,
    first_step,
)
from vcarts.molecule.ui.state import CONFIRM_TICKS
from vcarts.molecule.view.game import status_line
from vconsole import Console

KEYS = {Button.A: "space", Button.START: "return"}


def click(console, spot):
    box = SPOTS[console.cart.page][spot]
    console.click(box.x + 4, box.y + 4)
    console.run(2)


def steer(console, spot, spelled=lambda button: button):
    while console.cart.ui.focus != spot:
        tap(console, spelled(first_step(console.cart.page, console.cart.ui.focus, spot)))
    tap(console, spelled(Button.START if spot == DONE else Button.A))


def type_to(console, spot):
    steer(console, spot, lambda button: KEYS.get(button, button.name.lower()))


def begun(press=click):
    console = Console(Molecule, machine="st", seed=1)
    for spot in (CLOSE, ("category", 5), ("category", 5)):
        assert console.cart.game is None
        press(console, spot)
    return console


def win_and_quit(console, press=click):
    for cell in console.cart.game.puzzle.atoms:
        press(console, ("tile", CELLS.index(cell)))
    for spot in (SOLUTION, CONT, QUIT, QUIT):
        press(console, spot)
    assert (console.cart.page, console.cart.game.level) == (Page.NAME, 2)


@pytest.mark.parametrize("press", [click, steer, type_to])
def test_one_device_wins_a_level_and_signs(press):
    console = begun(press)
    win_and_quit(console, press)
    if press is type_to:
        console.type("b")
    else:
        press(console, ("key", ord("B")))
    click(console, DONE) if press is click else tap(console, "return")
    assert [row.name for row in console.cart.scores.rows] == ["B"]


def test_a_name_is_limited_by_width_and_an_empty_one_is_not_kept():
    console = begun()
    win_and_quit(console)
    for typed, name in (("w" * 20, "W" * 9), ("i?" * 30, "I" * 19), ("a 1", "A 1")):
        console.type(typed)
        console.run(2)
        assert console.cart.scores.name == name
        tap(console, "backspace")
        assert console.cart.scores.name == name[:-1]
        tap(console, "escape")
    tap(console, "return")
    assert (console.cart.page, console.cart.scores.rows) == (Page.MENU, [])


def test_the_clock_waits_for_a_move_and_three_time_outs_end_the_game():
    console = begun()
    for lives in (2, 1, 0):
        puzzle = console.cart.game.puzzle
        puzzle.ticks_left = 10
        click(console, SOLUTION)
        console.run(20)
        assert puzzle.open
        click(console, ("laser", 3))
        console.run(20)
        click(console, ("laser", 9))
        assert (puzzle.verdict, puzzle.latest[0]) == (Verdict.TIME_OUT, 9)
        assert (console.cart.game.lives, console.cart.game.level) == (lives, 1)
        click(console, CONT)
    assert console.cart.page is Page.NAME


def test_help_stops_the_clock_and_has_distinct_pages():
    console = begun()
    tap(console, "space", "s")
    left, pictures = console.cart.game.puzzle.ticks_left, set()
    for _ in HELP_PAGES:
        pictures.add(console.frame()[:177, 130:].tobytes())
        tap(console, "space")
    assert (len(pictures), console.cart.game.puzzle.ticks_left) == (len(HELP_PAGES), left)


def test_autoplay_wins_and_switching_machines_changes_nothing():
    steady, roving = (Console(Molecule, seed=2, settings={"autoplay": "on"}) for _ in range(2))
    steady.run(1000)
    roving.restore(steady.snapshot())
    deduced = False
    for machine in MACHINES:
        roving.switch(machine)
        roving.restore(roving.snapshot())
        deduced |= roving.cart.autopilot.deduction is not None
        roving.run(70)
        roving.frame()
        steady.run(70)
        assert roving.state_hash() == steady.state_hash()
    assert (deduced, steady.cart.game.level) == (True, 2)


def test_an_unanswered_quit_is_withdrawn():
    console = begun()
    tap(console, "escape")
    console.run(CONFIRM_TICKS)
    tap(console, "escape")
    assert console.cart.page is Page.PLAY
    tap(console, "escape")
    assert console.cart.page is Page.NAME


def test_a_refused_solution_is_explained():
    console = begun()
    click(console, SOLUTION)
    assert status_line(console.cart.ui, console.cart.game) == "PLACE ALL 5 ATOMS ON THE TILES FIRST"


@pytest.mark.parametrize("verdict", [Verdict.WRONG, Verdict.TIME_OUT])
@pytest.mark.parametrize("lives", [1, 2])
def test_the_last_life_says_game_over_at_once(lives, verdict):
    console = begun()
    game = console.cart.game
    game.lives = lives
    for cell in [cell for cell in CELLS if cell not in game.puzzle.atoms][:5]:
        click(console, ("tile", CELLS.index(cell)))
    if verdict is Verdict.TIME_OUT:
        game.puzzle.ticks_left = 1
    click(console, SOLUTION)
    line = status_line(console.cart.ui, game)
    assert game.puzzle.verdict is verdict
    assert ("GAME OVER" in line) == (lives == 1)
    assert text_width(line) <= STATUS.width - 4


def test_the_predicted_ray_breaks_the_beam_under_it_into_dots():
    console = begun()
    puzzle = console.cart.game.puzzle
    puzzle.atoms = [(0, 7), (3, 3), (4, 4), (5, 5), (6, 6)]
    puzzle.guess = [(1, 7), *puzzle.atoms[1:]]
    click(console, ("laser", 0))
    click(console, SOLUTION)
    console.switch("cga")
    x, top = FIELD.x + TILE_WIDTH // 2, FIELD.y + 4
    lit = console.frame(captions=False)[top : top + 80, x].any(axis=1)
    assert puzzle.disproof == 0
    assert (lit[1:] != lit[:-1]).sum() > 12
