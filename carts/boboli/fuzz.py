"""The rules under `vconsole fuzz`: any orders, anywhere on the map or in a cluttered arena."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec import msgpack

from vbios.state import Random

from .assets import CAST, bundled_map
from .rules import Orders, World, check, growth, new_world, step
from .rules.context import MAX_ACTORS, Context
from .rules.gear import GEAR
from .rules.geometry import UNIT, centre
from .rules.mapfile import HEADING
from .rules.terrain import GATES, WALK

SEEDS = st.integers(0, 2**32 - 1)
AXIS = st.integers(-1, 1)
ORDERS = st.builds(
    Orders, AXIS, AXIS, *[st.booleans()] * 4, st.sampled_from((False,) * 9 + (True,))
)
MONSTERS = st.sampled_from([name for name in CAST.forms if name != "knight"])
EFFECTS: list[str] = [spell.effect for spell in CAST.spells]
SPELL_FOR = {"flame": "frost", "rod": "lightning"}


def arena(seed: int) -> str:
    """A small map with no wall round it, so that its edge is put to the test."""
    random = Random(seed)
    width, height = random.randint(1, 14), random.randint(1, 10)
    rows = [[random.choice("........##~~&^T+uf") for _ in range(width)] for _ in range(height)]
    rows[random.randrange(height)][random.randrange(width)] = "@"
    region = f"region ruins 0 0 {width} {height} {random.randint(0, 6)} Arena"
    return "\n".join([HEADING, region, "map", *map("".join, rows)])


class RulesMachine(RuleBasedStateMachine):
    world: World
    random: Random

    @initialize(seed=SEEDS, players=st.integers(1, 2), small=st.booleans(), feud=st.booleans())
    def start(self, seed: int, players: int, small: bool, feud: bool) -> None:
        self.world = new_world(arena(seed) if small else bundled_map(), CAST, players, seed % 3)
        self.world.spells = (1 << len(CAST.spells)) - 1
        self.world.knights[-1].hostile = feud and players > 1
        self.random = Random(seed)
        self.visit(seed, seed % 600, Orders())  # a short search may never pick this rule

    @rule(orders=st.tuples(ORDERS, ORDERS), ticks=st.integers(1, 90))
    def play(self, orders: tuple[Orders, Orders], ticks: int) -> None:
        given = list(orders[: len(self.world.knights)])
        for _ in range(ticks):
            step(self.world, CAST, given, self.random)
            self.all_is_in_its_place()
            given = [order._replace(next_spell=False, map=False) for order in given]

    @rule(seed=SEEDS, player=st.integers(0, 1))
    def go_far(self, seed: int, player: int) -> None:
        ctx, body = self._context(), self.world.bodies[player % len(self.world.knights)]
        if ctx.land.spawns:
            place = centre(Random(seed).choice(ctx.land.spawns).tile)
            body.x, body.y = ctx.free_place(*place, 20 * UNIT, WALK) or (body.x, body.y)

    @rule(seed=SEEDS, gold=st.integers(0, 600), orders=ORDERS)
    def visit(self, seed: int, gold: int, orders: Orders) -> None:
        """Walks up to one site of each kind, and tries the sword and a spell on it."""
        self.world.gold += gold
        ctx, body, knight = self._context(), self.world.actors[0], self.world.knights[0]
        sites = list(ctx.land.sites.items())
        Random(seed).shuffle(sites)
        places = {site.kind: centre(self.world.blocks.get(tile, tile)) for tile, site in sites}
        for kind, (x, y) in places.items():
            if self._context().ground.fits(x, y + 14 * UNIT, WALK):
                body.x, body.y, body.life = x, y + 14 * UNIT, body.life and body.max_life
                knight.magic = growth.max_magic(knight)
                knight.spell = EFFECTS.index(SPELL_FOR.get(kind, "shoot"))
                self.play((Orders(dy=-1), orders), 36)
                self.play((Orders(sword=True, cast=True), orders), 12)
                self.play((orders, orders), 8)

    @rule(name=st.sampled_from(list(GEAR)))
    def equip(self, name: str) -> None:
        self.world.gear = list(GEAR)
        setattr(self.world.knights[0], "weapon" if GEAR[name].weapon else "charm", name)

    @rule(kind=MONSTERS, count=st.integers(1, 6), life=st.integers(1, 100))
    def meet(self, kind: str, count: int, life: int) -> None:
        ctx, body = self._context(), self.world.actors[0]
        for _ in range(min(count, MAX_ACTORS - len(self.world.actors))):
            x = body.x + self.random.randint(-40, 40) * UNIT
            y = body.y + self.random.randint(-40, 40) * UNIT
            if ctx.ground.fits(x, y, CAST.forms[kind][0].barred):
                actor = ctx.add_actor(kind, x, y)
                actor.life = max(actor.life * life // 100, 1)

    @rule(levels=st.integers(1, 45), keys=st.integers(0, (1 << len(GATES)) - 1))
    def grow(self, levels: int, keys: int) -> None:
        self.world.keys |= keys
        for _ in range(levels):
            growth.earn(self._context(), 0, 10**6)

    @rule()
    def snapshot_and_resume(self) -> None:
        restored = msgpack.decode(msgpack.encode(self.world), type=World)
        assert restored == self.world, "the world did not come back as it was"
        self.world = restored

    @invariant()
    def all_is_in_its_place(self) -> None:
        check(self.world, CAST)

    def _context(self) -> Context:
        return Context(self.world, CAST, self.random)


RulesMachine.TestCase.settings = settings(stateful_step_count=25, deadline=None)
