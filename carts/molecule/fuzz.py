"""The rules under `vconsole fuzz`: whole games with no screen, checked after every move."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from vbios.state import Random

from . import rules


class MoleculeRules(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 2**32 - 1),
        category=st.sampled_from(rules.CATEGORIES),
        mode=st.sampled_from(rules.Mode),
    )
    def begin(self, seed: int, category: int, mode: rules.Mode) -> None:
        self.random = Random(seed)
        category = rules.CATEGORIES[0] if mode is rules.Mode.LESSON else category
        self.game = rules.new_game(category, self.random, mode, day=seed)
        self.score, self.lives = 0, self.game.lives

    @rule(port=st.sampled_from(rules.PORTS))
    def shoot(self, port: int) -> None:
        _, end = rules.shoot(self.game.puzzle, port)
        assert end is None or rules.fire(self.game.puzzle.atoms, end) == port, "a one-way ray"

    @rule(cell=st.sampled_from(rules.CELLS), cross=st.booleans())
    def mark(self, cell: rules.Cell, cross: bool) -> None:
        (rules.toggle_cross if cross else rules.toggle_atom)(self.game.puzzle, cell)

    @rule(correct=st.booleans())
    def answer(self, correct: bool) -> None:
        puzzle = self.game.puzzle
        for cell in puzzle.atoms if correct else rules.CELLS:
            if cell not in puzzle.guess:
                rules.toggle_atom(puzzle, cell)
        if rules.answer(self.game):
            differing = rules.differing_ports(puzzle.atoms, puzzle.guess)
            assert puzzle.disproof in differing if differing else puzzle.disproof is None
            assert differing or not rules.contradicted(puzzle)

    @rule(seconds=st.integers(1, 200))
    def wait(self, seconds: int) -> None:
        for _ in range(seconds * rules.SECOND):
            rules.tick(self.game)

    @rule()
    def next_puzzle(self) -> None:
        rules.next_puzzle(self.game, self.random)

    @invariant()
    def is_consistent(self) -> None:
        rules.check_game(self.game)
        assert self.game.score >= self.score, "the score fell"
        assert self.lives - self.game.lives in (0, 1)
        self.score, self.lives = self.game.score, self.game.lives


MoleculeRules.TestCase.settings = settings(stateful_step_count=25, deadline=None)
