"""The rules under `vconsole fuzz`: whole games with no screen, checked after every move."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from vbios.state import Random

from .rules.game import (
    CATEGORIES,
    SECOND,
    Mode,
    answer,
    check_game,
    contradicted,
    new_game,
    next_puzzle,
    shoot,
    tick,
    toggle_atom,
    toggle_cross,
)
from .rules.rays import CELLS, PORTS, Cell, differing_ports, fire


class MoleculeRules(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 2**32 - 1),
        category=st.sampled_from(CATEGORIES),
        mode=st.sampled_from(Mode),
    )
    def begin(self, seed: int, category: int, mode: Mode) -> None:
        self.random = Random(seed)
        category = CATEGORIES[0] if mode is Mode.LESSON else category
        self.game = new_game(category, self.random, mode, day=seed)
        self.score, self.lives = 0, self.game.lives

    @rule(port=st.sampled_from(PORTS))
    def shoot(self, port: int) -> None:
        _, end = shoot(self.game.puzzle, port)
        assert end is None or fire(self.game.puzzle.atoms, end) == port, "a one-way ray"

    @rule(cell=st.sampled_from(CELLS), cross=st.booleans())
    def mark(self, cell: Cell, cross: bool) -> None:
        (toggle_cross if cross else toggle_atom)(self.game.puzzle, cell)

    @rule(correct=st.booleans())
    def answer(self, correct: bool) -> None:
        puzzle = self.game.puzzle
        for cell in puzzle.atoms if correct else CELLS:
            if cell not in puzzle.guess:
                toggle_atom(puzzle, cell)
        if answer(self.game):
            differing = differing_ports(puzzle.atoms, puzzle.guess)
            assert puzzle.disproof in differing if differing else puzzle.disproof is None
            assert differing or not contradicted(puzzle)

    @rule(seconds=st.integers(1, 200))
    def wait(self, seconds: int) -> None:
        for _ in range(seconds * SECOND):
            tick(self.game)

    @rule()
    def next_puzzle(self) -> None:
        next_puzzle(self.game, self.random)

    @invariant()
    def is_consistent(self) -> None:
        check_game(self.game)
        assert self.game.score >= self.score, "the score fell"
        assert self.lives - self.game.lives in (0, 1)
        self.score, self.lives = self.game.score, self.game.lives


MoleculeRules.TestCase.settings = settings(stateful_step_count=25, deadline=None)
