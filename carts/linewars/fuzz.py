"""The rules under `vconsole fuzz`: whole battles with no screen, checked at every step."""

from collections.abc import Callable
from copy import copy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule
from msgspec import msgpack

from vbios import Button

from .autopilot import pilot, rival
from .rules import STICK_LIMIT, Controls, Ship, World, check_world, new_world, step
from .rules.aliens import MOST_AT_ONCE
from .rules.bodies import FULL_SHIELD, LOCK_TIME
from .rules.damage import MAX_CHAIN
from .rules.debris import resupply
from .rules.flight import TICK_RATE, new_mission, new_sparring
from .rules.geometry import DEGREE, SECOND, clamp, distance, resized, subtract, to_local
from .rules.missions import MISSIONS
from .rules.ship import LASER_PERIOD, first_in_sights, opponent_in_sights, shootable
from .rules.sortie import TOP_LEVEL, UPGRADES, Sortie
from .saves import Progress
from .ui.campaign import DRAW_TIME, spare_the_winner

Pilot = Callable[[World, Ship], Controls]

# Past the limit too: the other end of a duel can send any byte.
STICKS = st.integers(-STICK_LIMIT, STICK_LIMIT) | st.integers(-128, 127)
FLAGS = st.booleans()
CONTROLS = st.builds(Controls, STICKS, STICKS, FLAGS, FLAGS, FLAGS, FLAGS, FLAGS)
PAIRS = st.tuples(CONTROLS, CONTROLS)


# The machines take turns in this order, so the quick ones come first.
class Hangar(RuleBasedStateMachine):
    @initialize(done=st.integers(0, len(MISSIONS)))
    def enter(self, done: int) -> None:
        self.progress = Progress(done)

    @rule(upgrade=st.sampled_from(UPGRADES), step=st.sampled_from((-1, 1)), wrap=FLAGS)
    def refit(self, upgrade: int, step: int, wrap: bool) -> None:
        self.progress.refit(upgrade, step, wrap)
        assert self.progress.spare >= 0, "more was fitted than was earned"
        assert all(0 <= level <= TOP_LEVEL for level in self.progress.levels)


class Sparring(RuleBasedStateMachine):
    """A round against the computer, from any state of the shields."""

    @initialize(
        seed=st.integers(0, 2**32 - 1),
        frame_rate=st.integers(5, 30),
        skill=st.integers(0, 2),
        shields=st.tuples(*[st.integers(1, FULL_SHIELD)] * 2),
    )
    def launch(self, seed: int, frame_rate: int, skill: int, shields: tuple[int, int]) -> None:
        self.flight, self.skill = new_sparring(seed, frame_rate), skill
        self.flight.ship.energy, self.flight.opponent.energy = shields

    @rule(buttons=st.none() | st.integers(0, 255).map(Button), seconds=st.integers(1, 3))
    def fly(self, buttons: Button | None, seconds: int) -> None:
        flight = self.flight
        assert flight.rival
        for _ in range(seconds * TICK_RATE):
            if flight.time_decided >= 10 * DRAW_TIME:
                break  # the result is showing by now
            winners = flight.world.survivors() if flight.time_decided >= DRAW_TIME else []
            spare_the_winner(flight)
            flight.rival.push(rival(flight, self.skill), key_damp=True)
            flight.tick(pilot(flight) if buttons is None else buttons, key_damp=True)
            assert all(ship.alive for ship in winners), "a round that was won became a draw"
        check_world(flight.world)


class Battle(RuleBasedStateMachine):
    world: World

    @initialize(
        seed=st.integers(0, 2**32 - 1),
        players=st.integers(1, 2),
        frame_rate=st.integers(5, 30),
        waves_skipped=st.integers(0, 24),
    )
    def take_off(self, seed: int, players: int, frame_rate: int, waves_skipped: int) -> None:
        self.world = new_world(seed, players, frame_rate)
        self.world.wave = waves_skipped

    @rule(controls=PAIRS, steps=st.integers(1, 60))
    def hold(self, controls: tuple[Controls, Controls], steps: int) -> None:
        self._fly(lambda _, ship: controls[ship.id], steps)

    @rule(seconds=st.integers(1, 12), repaired=st.booleans())
    def fight(self, seconds: int, repaired: bool) -> None:
        """Repairs between the seconds let a poor pilot live to see late waves cleared."""
        for _ in range(seconds):
            if repaired:
                for ship in self.world.survivors():
                    resupply(ship, shield=500, missiles=1)
            self._fly(_chase, SECOND // self.world.step_time)

    @rule(steps=st.integers(1, 20))
    def save_and_resume(self, steps: int) -> None:
        original = self.world
        self.world = msgpack.decode(msgpack.encode(original), type=World)
        assert self.world == original, "the world did not come back as it was saved"
        self._fly(_chase, steps)
        for _ in range(steps):
            step(original, [_chase(original, ship) for ship in original.ships])
        assert self.world == original, "a restored world differs from the original"

    def _fly(self, pilot: Pilot, steps: int) -> None:
        world = self.world
        for _ in range(steps):
            time, wave, ships = world.time, world.wave, [_copy_ship(ship) for ship in world.ships]
            step(world, [pilot(world, ship) for ship in world.ships])
            check_world(world)
            assert world.time == time + world.step_time
            assert wave <= world.wave <= wave + 1, "waves must come one by one"
            assert len(world.aliens) <= MOST_AT_ONCE
            assert all(bolt.expires >= time for bolt in world.bolts), "a bolt outlived its time"
            for before, after in zip(ships, world.ships, strict=True):
                _check_ship(world, before, after)


class Campaign(RuleBasedStateMachine):
    """Any mission, with no need to win those before it."""

    @initialize(
        seed=st.integers(0, 2**32 - 1),
        frame_rate=st.integers(5, 30),
        number=st.integers(0, len(MISSIONS) - 1),
        skill=st.integers(0, 2),
        levels=st.tuples(*[st.integers(0, TOP_LEVEL)] * 4),
    )
    def launch(
        self, seed: int, frame_rate: int, number: int, skill: int, levels: tuple[int, ...]
    ) -> None:
        self.flight = new_mission(seed, frame_rate, Sortie(number, skill, levels))

    @rule(buttons=st.none() | st.integers(0, 255).map(Button), seconds=st.integers(1, 15))
    def fly(self, buttons: Button | None, seconds: int) -> None:
        """With no buttons given, the autopilot flies."""
        for _ in range(seconds * TICK_RATE):
            self.flight.tick(pilot(self.flight) if buttons is None else buttons, key_damp=True)
        check_world(self.flight.world)


Battle.TestCase.settings = Campaign.TestCase.settings = Sparring.TestCase.settings = settings(
    stateful_step_count=8, deadline=None
)


def _copy_ship(ship: Ship) -> Ship:
    """A deep copy, at a fraction of the cost of `deepcopy`."""
    twin = copy(ship)
    twin.tally = copy(ship.tally)
    return twin


def _check_ship(world: World, before: Ship, ship: Ship) -> None:
    old, tally = before.tally, ship.tally
    assert tally.score >= old.score, "the score fell"
    assert tally.aliens >= old.aliens
    assert tally.asteroids >= old.asteroids
    assert tally.aliens == old.aliens or tally.score > old.score, "a kill earned nothing"
    assert 0 <= tally.chain <= MAX_CHAIN
    assert tally.shots <= world.time // LASER_PERIOD + 1, "the laser fires too fast"
    assert 0 <= ship.tracked <= LOCK_TIME
    assert max(abs(ship.roll), abs(ship.dive)) <= STICK_LIMIT
    if before.overheated and ship.overheated:
        assert tally.shots == old.shots, "an overheated laser fired"
    if not before.alive:
        assert not ship.alive, "a dead ship came back"
        assert (ship.position, tally.shots) == (before.position, old.shots), "a dead ship acted"


def _chase(world: World, ship: Ship) -> Controls:
    """Turns to the nearest alien, or to the opponent when there is none, and fires."""
    prey = min(
        world.aliens or world.foes(ship),
        key=lambda body: distance(body.position, ship.position),
        default=None,
    )
    if prey is None:
        return Controls()
    x, y, z = to_local(ship.axes, resized(subtract(prey.position, ship.position)))
    roll, dive = (clamp(2 * angle // DEGREE, -STICK_LIMIT, STICK_LIMIT) for angle in (x, -y))
    hit = opponent_in_sights(world, ship.id)
    laser = hit or first_in_sights(ship, shootable(world, ship)) is not None
    return Controls(roll, dive if z > 0 else -STICK_LIMIT, laser, hit, missile=ship.locked)
