"""High scores, played through a console."""

import pytest

from vbios import Score

from .test_cart import ADAPTERS, boot, die, flying, page, ship, tap


@pytest.fixture(autouse=True)
def away_from_any_settings_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lose(console, points, practice=False):
    """Plays from the main menu to GAMEOVER's report."""
    tap(console, "return")
    ship(console).tally.score = points
    if practice:
        console.restore(console.snapshot())
    die(console)
    console.run(ticks=60)


def with_scores(fair, practice=(), machine="vga"):
    console = boot(machine)
    for points in (*fair, *practice):
        lose(console, points, points in practice)
        tap(console, "escape")
    return console


def open_scores(console):
    tap(console, "down", "down", "down", "return")
    assert page(console) == "scores"
    return console


def test_gameover_enters_the_game_once_and_ranks_it():
    console = with_scores([900, 100])
    lose(console, 500)
    standings = console.cart.standings
    assert standings.table == [Score(points, "COBRA", "1") for points in (900, 500, 100)]
    assert (standings.place, standings.best) == (1, 900)


@pytest.mark.parametrize(("points", "rows"), [(0, 0), (70, 1)])
def test_a_game_ended_from_the_pause_menu_counts_if_it_scored(points, rows):
    console = flying()
    ship(console).tally.score = points
    tap(console, "escape", "down", "return")
    assert len(console.cart.standings.table) == rows


def test_a_restored_game_is_practice_and_sets_no_record():
    standings = with_scores([100], [900]).cart.standings
    assert [score.practice for score in standings.table] == [False, True]
    assert standings.best == 100


def test_a_restore_in_the_menu_does_not_taint_the_next_game():
    console = boot()
    console.restore(console.snapshot())
    lose(console, 100)
    assert console.cart.standings.best == 100


@pytest.mark.parametrize("machine", ADAPTERS)
def test_practice_is_marked_by_more_than_colour(machine):
    fair, practice = with_scores([100], machine=machine), with_scores([], [100], machine)
    pictures = [open_scores(console).frame(captions=False) for console in (fair, practice)]
    assert (pictures[0] != pictures[1]).any()  # both rows are highlighted, so have one ink


def test_the_state_hash_does_not_depend_on_the_table():
    first, second = with_scores([100]), with_scores([900])
    for console in (first, second):
        lose(console, 500)
    assert (first.cart.standings.place, second.cart.standings.place) == (0, 1)
    assert first.state_hash() == second.state_hash()


@pytest.mark.parametrize(("practice", "shown"), [([], 0), ([500], 1)])
def test_the_page_turns_only_past_ten_rows(practice, shown):
    console = open_scores(with_scores(range(1, 12), practice))
    tap(console, "right")
    assert console.cart.standings.page == shown
    tap(console, "escape")
    assert page(console) == "menu"
