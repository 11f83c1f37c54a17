"""One tick's view of a game: the world, with the cast and the ground that go with it."""

from vbios.state import Random

from .cast import Cast
from .geometry import UNIT, length
from .ground import ground_of
from .mapfile import read_map
from .world import MONSTERS, NOBODY, Guy, Knight, Spark, SparkKind, World

MAX_GUYS, MAX_SPARKS = 120, 60


class Stage:
    def __init__(self, world: World, cast: Cast, random: Random) -> None:
        self.world, self.cast, self.random = world, cast, random
        self.breed = cast.breed_of
        self.land = read_map(world.chart, cast)
        self.ground = ground_of(self.land, world.opened)
        self.heroes = [guy for guy in world.guys if guy.side != MONSTERS]
        self.fresh: list[Spark] = []

    def knight(self, guy: Guy) -> Knight | None:
        return self.world.knights[guy.id] if guy.id < len(self.world.knights) else None

    def foes(self, side: int) -> list[Guy]:
        """Those whom a side can hurt now."""
        others = self.heroes if side == MONSTERS else self.world.guys
        feud = side == MONSTERS or self.world.feud
        return [
            guy
            for guy in others
            if guy.life
            and guy.act != "dive"
            and guy.side != side
            and (feud or guy.side == MONSTERS)
        ]

    def gap(self, x: int, y: int, guy: Guy) -> int:
        """From a point to the edge of a body."""
        return length(guy.x - x, guy.y - y) - self.breed(guy).radius * UNIT

    def within(self, side: int, x: int, y: int, reach: int) -> list[Guy]:
        """The foes that are within `reach` of a point, with no wall between."""
        return [
            foe
            for foe in self.foes(side)
            if self.gap(x, y, foe) <= reach and self.ground.is_clear(x, y, foe.x, foe.y)
        ]

    def enter(self, kind: str, x: int, y: int, might: int = 100, side: int = MONSTERS) -> Guy:
        life = max(self.cast.forms[kind][0].life * might // 100, 1)
        guy = Guy(self.world.next_id, kind, x, y, life, life, side, might)
        self.world.next_id += 1
        self.world.guys.append(guy)
        return guy

    def conjure(self, kind: str, near: Guy, might: int, master: int = NOBODY) -> Guy | None:
        """A new character on `near`'s side and close by, if there is room for one."""
        barred = self.cast.forms[kind][0].barred
        place = self.free_place(near.x, near.y, 30 * UNIT, barred)
        if place is None or len(self.world.guys) >= MAX_GUYS:
            return None
        guy = self.enter(kind, *place, might, near.side)
        guy.master, guy.alert, guy.rest = master, True, 40
        return guy

    def free_place(self, x: int, y: int, spread: int, barred: int) -> tuple[int, int] | None:
        """A place that can be reached in a straight line: never beyond a wall or a gate."""
        for _ in range(8):
            to_x = x + self.random.randint(-spread, spread)
            to_y = y + self.random.randint(-spread, spread)
            if self.ground.is_open(x, y, to_x, to_y, barred):
                return to_x, to_y
        return (x, y) if self.ground.fits(x, y, barred) else None

    def spark(self, kind: SparkKind, x: int, y: int, amount: int = 0, about: str = "") -> Spark:
        spark = Spark(kind, x, y, amount, about)
        self.fresh.append(spark)
        self.world.sparks.append(spark)
        del self.world.sparks[:-MAX_SPARKS]
        return spark

    def announce(self, notice: str) -> None:
        for knight in self.world.knights:
            knight.tell(notice)
