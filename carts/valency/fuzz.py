"""The rules under `vconsole fuzz`: shots, turns and waiting in any order, on any level."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec import msgpack

from vbios.state import Random

from .assets.levels import LEVELS
from .rules.board import BOARD_SIZE, ROTATIONS
from .rules.game import (
    FALLOUT_PENALTY,
    SECOND,
    TIME_LEVELS,
    Game,
    Mode,
    Outcome,
    Shot,
    Status,
    Variant,
    aim,
    new_game,
    shoot,
    take_back,
    tick,
    turn,
    walled_in,
)
from .rules.solver import hint

MODES = st.builds(Mode, st.sampled_from(Variant), st.sampled_from(TIME_LEVELS))
SEEDS = st.integers(0, 2**32 - 1)


class ValencyRules(RuleBasedStateMachine):
    game: Game
    penalty: int
    """The penalty, added up here as well."""

    @initialize(number=st.integers(0, len(LEVELS) - 1), mode=MODES, seed=SEEDS)
    def load(self, number: int, mode: Mode, seed: int) -> None:
        self.game, self.penalty = new_game(LEVELS[number], mode, Random(seed)), 0
        self.start = self.game.solid[0]

    @rule(quarters=st.integers(0, 3), column=st.integers(0, BOARD_SIZE - 1), slot=st.integers(0))
    def shoot_blindly(self, quarters: int, column: int, slot: int) -> None:
        turn(self.game, quarters)
        if self.game.status is Status.PLAYING:
            self._fire(column, self.game.supply[slot % len(self.game.supply)])

    @rule(seed=SEEDS, docks=st.integers(1, 30))
    def dock_carelessly(self, seed: int, docks: int) -> None:
        """Any shot that docks, which is how atoms get walled in."""
        game, random = self.game, Random(seed)
        for _ in range(docks):
            if game.status is not Status.PLAYING:
                return
            turn(game, random.randrange(ROTATIONS))
            lettered = [atom for atom in range(len(game.level.atoms)) if atom not in game.solid]
            random.shuffle(lettered)
            for column, element in ((game.cell(atom)[0], game.element(atom)) for atom in lettered):
                if aim(game, column, element).atom is not None:
                    self._fire(column, element)
                    break

    @rule(seconds=st.integers(1, 20))
    def wait(self, seconds: int) -> None:
        game = self.game
        for _ in range(seconds * SECOND):
            last = game.solid[-1]
            fallen = tick(game)
            if fallen is not None:
                assert fallen == last, "an older atom fell out"
                assert game.mode.variant is Variant.FALLOUT
                self.penalty += FALLOUT_PENALTY

    @rule(most=st.integers(1, 2 * BOARD_SIZE**2))
    def follow_hints(self, most: int) -> None:
        game, promised = self.game, False
        for _ in range(most):
            if game.status is not Status.PLAYING:
                return
            move = hint(game)
            if move is None:
                assert not promised, "a hint led to a dead end"
                assert take_back(game) is not None, "no hint at the very start"
                self.penalty += FALLOUT_PENALTY
                continue
            promised = True
            turn(game, move.rotation - game.rotation)
            shot = self._fire(move.column, move.element)
            assert (shot.atom, shot.penalty > 0) == (move.atom, move.sideways), "a false hint"

    @rule()
    def save_and_resume(self) -> None:
        restored = msgpack.decode(msgpack.encode(self.game), type=Game)
        assert restored == self.game, "the game did not come back as it was saved"
        self.game = restored

    @invariant()
    def atoms_are_conserved(self) -> None:
        game = self.game
        assert game.solid[0] == self.start
        assert len(set(game.solid)) == len(game.solid)
        everywhere = Counter(map(game.element, game.solid)) + Counter(game.supply)
        assert everywhere == Counter(element for element, _, _ in game.level.atoms)

    @invariant()
    def penalty_and_status_agree(self) -> None:
        game, left = self.game, self.game.ticks_left()
        assert game.penalty == self.penalty
        assert (game.status is Status.SOLVED) == (not game.supply)
        assert (game.status is Status.OUT_OF_TIME) == (left is not None and left <= 0)

    def _fire(self, column: int, element: str) -> Shot:
        game = self.game
        solid, walled = list(game.solid), walled_in(game)
        shot = shoot(game, column, game.supply.index(element))
        assert shot is not None
        self.penalty += shot.penalty
        assert set(walled) <= set(walled_in(game)), "a shot freed a walled-in atom"
        if shot.atom is None:
            assert game.solid == solid
            return shot
        assert game.solid == [*solid, shot.atom]
        assert (game.element(shot.atom), game.cell(shot.atom)) == (element, (column, shot.dock_row))
        row = game.cell(shot.atom)[1]
        assert not any(x == column and y > row for x, y in map(game.cell, solid)), "went through"
        partners = [a + b - shot.atom for a, b, _ in game.level.bonds if shot.atom in (a, b)]
        holders = [game.cell(partner) for partner in partners if partner in solid]
        assert holders, "an atom docked to nothing"
        assert (shot.outcome is Outcome.DOCKED) == any(x == column for x, _ in holders)
        return shot


ValencyRules.TestCase.settings = settings(stateful_step_count=12, deadline=None)
