"""`vconsole fuzz` tries these actions in any order, and checks the invariants after each."""

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from .assets import LEVEL
from .rules import new_round


class Play(RuleBasedStateMachine):
    def __init__(self) -> None:
        super().__init__()
        self.game = new_round(LEVEL)

    @rule(direction=st.integers(-1, 1), jump=st.booleans(), ticks=st.integers(1, 60))
    def hold(self, direction: int, jump: bool, ticks: int) -> None:
        for _ in range(ticks):
            self.game.step(direction, jump)
            self.game.check()

    @invariant()
    def no_coin_is_lost_or_counted_twice(self) -> None:
        assert self.game.coins + len(self.game.level.find("o")) == LEVEL.count("o")
