"""Only what is near a knight is awake. The rest of the map costs nothing."""

from functools import lru_cache

from .combat import set_fate
from .geometry import TILE, centre
from .land import Land
from .quest import keepers
from .stage import MAX_GUYS, Stage
from .world import ASLEEP, AWAKE, GONE, MONSTERS, NOBODY, SEEN_TILES, Guy, Loot

WAKES_AT, SLEEPS_AT = 10 * TILE, 15 * TILE
MIGHT_A_DANGER = 20
LOOT_TICKS = 20 * 60


def tend(stage: Stage) -> None:
    """A wounded champion never sleeps, nor does its brood, so a fight outlasts a knight's death."""
    world, bodies = stage.world, stage.world.bodies
    wounded = {
        guy.id for guy in world.guys if 0 < guy.life < guy.max_life and stage.breed(guy).champion
    }
    world.guys[len(bodies) :] = [
        guy
        for guy in world.guys[len(bodies) :]
        if guy.id in wounded or (guy.master in wounded and guy.life) or _stays(stage, bodies, guy)
    ]
    world.loot = [loot for loot in world.loot if _keeps(stage, bodies, loot)]
    for body in bodies:
        _survey(stage, body)
        for number in _spawns_around(stage.land, body.x // TILE, body.y // TILE):
            if world.fates[number] == ASLEEP:
                _wake(stage, number)
    for loot in world.loot:
        if loot.spawn != NOBODY:
            seals = keepers(stage.land, stage.cast, loot.spawn)
            loot.sealed = any(world.fates[keeper] != GONE for keeper in seals)


def raise_the_slain(stage: Stage) -> None:
    """Lesser monsters return to their places, out of the knights' sight."""
    for number, (kind, tile) in enumerate(stage.land.spawns):
        lesser = kind in stage.cast.forms and not stage.cast.forms[kind][0].champion
        unseen = _is_far(stage.world.bodies, *centre(tile), WAKES_AT)
        if lesser and unseen and stage.world.fates[number] == GONE:
            set_fate(stage, number, ASLEEP)


def _is_far(bodies: list[Guy], x: int, y: int, distance: int) -> bool:
    return all(abs(body.x - x) > distance or abs(body.y - y) > distance for body in bodies)


def _stays(stage: Stage, bodies: list[Guy], guy: Guy) -> bool:
    if not guy.life:
        return guy.timer < 2 * guy.span
    far = _is_far(bodies, guy.x, guy.y, SLEEPS_AT)
    if far and guy.spawn != NOBODY:
        set_fate(stage, guy.spawn, ASLEEP)
    return not far


def _keeps(stage: Stage, bodies: list[Guy], loot: Loot) -> bool:
    if loot.spawn == NOBODY:
        return loot.age < LOOT_TICKS
    if _is_far(bodies, loot.x, loot.y, SLEEPS_AT):
        set_fate(stage, loot.spawn, ASLEEP)
        return False
    return True


@lru_cache(maxsize=64)
def _spawns_around(land: Land, column: int, row: int) -> list[int]:
    reach = WAKES_AT // TILE
    return [
        number
        for number, (_, tile) in enumerate(land.spawns)
        if abs((tile >> 8) - row) <= reach and abs((tile & 0xFF) - column) <= reach
    ]


def _wake(stage: Stage, number: int) -> None:
    kind, tile = stage.land.spawns[number]
    if kind in stage.cast.pickups:
        stage.world.loot.append(Loot(kind, *centre(tile), number))
    elif len(stage.world.guys) < MAX_GUYS or stage.cast.forms[kind][0].champion:
        breed = stage.cast.forms[kind][0]
        might = 100 + MIGHT_A_DANGER * stage.land.region(tile).danger if breed.speed else 100
        guy = stage.enter(kind, *centre(tile), might, MONSTERS)
        guy.spawn = number
        if breed.champion:
            guy.life = guy.max_life = guy.life * (1 + len(stage.world.knights)) // 2
        if breed.mind == "lurk":
            guy.begin("dive")
    else:
        return
    set_fate(stage, number, AWAKE)


def _survey(stage: Stage, body: Guy) -> None:
    seen = bytearray(stage.world.seen)
    column, row = body.x // TILE // SEEN_TILES, body.y // TILE // SEEN_TILES
    left, right = max(column - 2, 0), min(column + 3, 64)
    for line in range(max(row - 2, 0), min(row + 3, 64)):
        seen[64 * line + left : 64 * line + right] = b"\1" * (right - left)
    stage.world.seen = bytes(seen)
