"""blackbox.json holds results from Black Box in Simon Tatham's Portable Puzzle Collection."""

import json
from pathlib import Path

import pytest

from vbios import Random
from vcarts.molecule.autopilot import deduce
from vcarts.molecule.rules.game import CATEGORIES, answer, new_game, next_puzzle, toggle_atom
from vcarts.molecule.rules.rays import PORTS, differing_ports, fire

BOARDS = json.loads(Path(__file__).with_name("blackbox.json").read_text())["boards"]


def answered(atoms, guess):
    game = new_game(4, Random(1))
    game.puzzle.atoms = atoms
    for cell in guess:
        toggle_atom(game.puzzle, cell)
    assert answer(game)
    return game


def test_all_rays_agree_with_black_box():
    assert len(BOARDS) == 300
    for board in BOARDS:
        atoms = set(map(tuple, board["atoms"]))
        wanted = [None if end < 0 else end for end in board["rays"]]
        assert [fire(atoms, port) for port in PORTS] == wanted


def test_an_answer_with_the_same_rays_wins():
    shared = [(4, 0), (7, 2), (3, 4)]
    game = answered([*shared, (4, 1)], [*shared, (6, 2)])
    assert (game.score, game.lives) == (50 + 130 + 50, 3)


def test_a_wrong_answer_is_disproved_and_costs_a_life_and_the_bonus():
    atoms, guess = [(1, 1), (2, 5), (6, 6), (4, 3)], [(1, 1), (2, 5), (6, 6), (4, 2)]
    game = answered(atoms, guess)
    assert fire(atoms, game.puzzle.disproof) != fire(guess, game.puzzle.disproof)
    assert next_puzzle(game, Random(2))
    assert (game.level, game.lives, game.score, game.first_try) == (1, 2, 0, False)


@pytest.mark.parametrize("count", CATEGORIES)
def test_deduction_explains_every_ray(count):
    for seed in range(5):
        atoms = new_game(count, Random(seed)).puzzle.atoms
        deduction = deduce(count, [(port, fire(atoms, port)) for port in PORTS])
        deduction.search(100_000)
        assert len(deduction.answer) == count
        assert differing_ports(atoms, deduction.answer) == []
