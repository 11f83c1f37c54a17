"""Spawns what is near a knight, and removes what is far away."""

from functools import lru_cache

from .combat import set_spawn_state
from .context import MAX_ACTORS, Context
from .geometry import TILE, centre
from .navigation import keepers
from .terrain import Land
from .world import ASLEEP, AWAKE, GONE, MONSTERS, NOBODY, SEEN_TILES, Actor, Loot

WAKES_AT, SLEEPS_AT = 10 * TILE, 15 * TILE
MIGHT_PER_DANGER = 20
LOOT_TICKS = 20 * 60


def update_spawns(ctx: Context) -> None:
    """A wounded champion never sleeps, nor does its brood, so a fight outlasts a knight's death."""
    world, bodies = ctx.world, ctx.world.bodies
    hurt = (actor for actor in world.actors if 0 < actor.life < actor.max_life)
    wounded = {actor.id for actor in hurt if ctx.breed(actor).champion}
    world.actors[len(bodies) :] = [
        actor
        for actor in world.actors[len(bodies) :]
        if actor.id in wounded
        or (actor.master in wounded and actor.life)
        or _stays(ctx, bodies, actor)
    ]
    world.loot = [loot for loot in world.loot if _keeps(ctx, bodies, loot)]
    for body in bodies:
        _mark_seen(ctx, body)
        for number in _spawns_around(ctx.land, body.x // TILE, body.y // TILE):
            if world.spawn_states[number] == ASLEEP:
                _wake(ctx, number)
    for loot in world.loot:
        if loot.spawn != NOBODY:
            seals = keepers(ctx.land, ctx.cast, loot.spawn)
            loot.sealed = any(world.spawn_states[keeper] != GONE for keeper in seals)


def respawn_monsters(ctx: Context) -> None:
    """Lesser monsters return to their places, out of the knights' sight."""
    for number, (kind, tile) in enumerate(ctx.land.spawns):
        lesser = kind in ctx.cast.forms and not ctx.cast.forms[kind][0].champion
        unseen = _is_far(ctx.world.bodies, *centre(tile), WAKES_AT)
        if lesser and unseen and ctx.world.spawn_states[number] == GONE:
            set_spawn_state(ctx, number, ASLEEP)


def _is_far(bodies: list[Actor], x: int, y: int, distance: int) -> bool:
    return all(abs(body.x - x) > distance or abs(body.y - y) > distance for body in bodies)


def _stays(ctx: Context, bodies: list[Actor], actor: Actor) -> bool:
    if not actor.life:
        return actor.timer < 2 * actor.span
    far = _is_far(bodies, actor.x, actor.y, SLEEPS_AT)
    if far and actor.spawn != NOBODY:
        set_spawn_state(ctx, actor.spawn, ASLEEP)
    return not far


def _keeps(ctx: Context, bodies: list[Actor], loot: Loot) -> bool:
    if loot.spawn == NOBODY:
        return loot.age < LOOT_TICKS
    if _is_far(bodies, loot.x, loot.y, SLEEPS_AT):
        set_spawn_state(ctx, loot.spawn, ASLEEP)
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


def _wake(ctx: Context, number: int) -> None:
    kind, tile = ctx.land.spawns[number]
    if kind in ctx.cast.pickups:
        ctx.world.loot.append(Loot(kind, *centre(tile), number))
    elif len(ctx.world.actors) < MAX_ACTORS or ctx.cast.forms[kind][0].champion:
        breed = ctx.cast.forms[kind][0]
        might = 100 + MIGHT_PER_DANGER * ctx.land.region(tile).danger if breed.speed else 100
        actor = ctx.add_actor(kind, *centre(tile), might, MONSTERS)
        actor.spawn = number
        if breed.champion:
            knights = len(ctx.world.knights) - (ctx.away != NOBODY)
            actor.life = actor.max_life = actor.life * (1 + knights) // 2
        if breed.mind == "lurk":
            actor.begin("dive")
    else:
        return
    set_spawn_state(ctx, number, AWAKE)


def _mark_seen(ctx: Context, body: Actor) -> None:
    seen = bytearray(ctx.world.seen)
    column, row = body.x // TILE // SEEN_TILES, body.y // TILE // SEEN_TILES
    left, right = max(column - 2, 0), min(column + 3, 64)
    for line in range(max(row - 2, 0), min(row + 3, 64)):
        seen[64 * line + left : 64 * line + right] = b"\1" * (right - left)
    ctx.world.seen = bytes(seen)
