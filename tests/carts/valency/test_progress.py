"""Lessons, par, medals, chapters and formulas."""

import re
from collections import Counter

import pytest

from tests.carts.valency.test_cart import boot, build, started, texts_of
from tests.support import console_on_disk, strike
from vcarts.valency.assets.levels import LEVELS, PARS
from vcarts.valency.rules.formula import formula
from vcarts.valency.rules.game import Mode
from vcarts.valency.rules.par import Medal, medal_for, par_of
from vcarts.valency.ui import dialogs
from vcarts.valency.ui.menus import title_labels
from vcarts.valency.ui.strings import translator
from vcarts.valency.view.panel import _mood_and_words


def test_every_formula_counts_the_atoms_of_its_molecule():
    for level in LEVELS:
        text = re.sub(r"\((\w+)\)(\d)", lambda group: group[1] * int(group[2]), formula(level))
        atoms = "".join(e * int(n or 1) for e, n in re.findall(r"([A-Z])(\d*)", text))
        assert Counter(atoms) == Counter(element for element, _, _ in level.atoms), level.name


def test_the_molecules_without_carbon_are_written_as_in_a_textbook():
    written = " ".join(formula(level) for level in LEVELS if "C" not in formula(level))
    assert written == "H2 O2 N2 I2 H2O H2S SO2 NH3 H2O2 H2SO4 N2H4 H3NSO3 S8"


def test_par_is_the_solvers_and_sets_the_medals():
    assert PARS[0] == (100 * 6 - 80 * 2) // 2  # a look, three turns and a shot take 6 s
    assert PARS[::60] == [par_of(level) for level in LEVELS[::60]]
    assert [medal_for(score, 100) for score in (100, 101, 200, 201)] == [3, 2, 2, 1]


@pytest.mark.parametrize(("level", "keys"), [(0, "up"), (1, "down up"), (2, "down down s s up")])
def test_each_lesson_takes_one_more_control_and_is_no_practice(level, keys):
    console = started(level=level)
    strike(console, *keys.split())
    assert (console.cart.play.game.penalty, console.cart.records.medal(level)) == (0, Medal.GOLD)


def test_only_a_beaten_score_is_a_record():
    console = started(level=0)
    for wait, record in ((130, False), (0, True), (0, False)):
        console.run(wait)
        build(console)
        dialog = dialogs.result("en", console.cart.play, console.cart.records, None, None)
        assert ("record" in texts_of(dialog)) == record
        strike(console, "lctrl+r")


def test_a_solved_level_is_not_offered_again(tmp_path):
    console = console_on_disk("valency", tmp_path)
    strike(console, "return", "up", "escape")
    assert console.cart.level == console_on_disk("valency", tmp_path).cart.level == 1


@pytest.mark.parametrize(("keys", "level"), [("down", 25), ("down tab right", 26)])
def test_the_chapters_lead_to_a_level(keys, level):
    console = boot(level=0)
    strike(console, "down", "return", *keys.split(), "return")
    assert console.cart.play.number == level


@pytest.mark.parametrize(("turns", "words"), [(0, "Docked sideways!"), (1, "Eureka!")])
def test_the_professor_names_the_penalty_of_a_last_shot(turns, words):
    console = started(level=1)
    play = console.cart.play
    strike(console, *["down"] * turns)
    play.picker.column = play.game.cell(play.advice.atom)[0]
    strike(console, "up")
    console.run(60)
    assert not console.cart.play.playing
    assert _mood_and_words(translator("en"), console.cart.play)[1] == words


def test_the_title_page_does_not_pass_the_mode_off_as_a_way_to_start():
    assert title_labels("en", 0, Mode())[2] == "Mode: Solitaire"
