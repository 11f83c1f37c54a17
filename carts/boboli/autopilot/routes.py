"""Plans a route to the nearest goal when there is nobody to fight."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from vbios import Button

from ..rules import growth
from ..rules.context import Context
from ..rules.geometry import centre, tile_at
from ..rules.navigation import SIDES, Ground, keepers
from ..rules.terrain import GATES, SHRINE, WALK, Land
from ..rules.world import ASLEEP, GONE, MONSTERS, Actor, Knight, Loot
from .steering import STILL, Pilot, footing, reachable_tiles, tiles_apart, walk

_NEARBY_TILES = 7
_LOOKS_AHEAD = 4
_LASTING = ("heart", "key", "spell")


def travel(pilot: Pilot, ctx: Context, body: Actor, knight: Knight) -> Button:
    here = tile_at(body.x, body.y)
    if knight.shrine not in pilot.prayed:
        pilot.prayed.append(knight.shrine)
    if here in pilot.route[1:]:
        del pilot.route[pilot.route.index(here) :]
    place = _next_place(pilot.route, ctx.ground, body)
    if pilot.clock >= pilot.replan_at or (pilot.route and place is None):
        pilot.route = _route(ctx.ground, here, _goals(pilot, ctx, body, knight))
        pilot.replan_at = pilot.clock + (20 + 6 * len(pilot.route) if pilot.route else 120)
        place = _next_place(pilot.route, ctx.ground, body)
    if place is None:
        return STILL
    if len(pilot.route) == 1:
        last = (loot for loot in ctx.world.loot if tile_at(loot.x, loot.y) == pilot.route[0])
        place = next(((loot.x, loot.y) for loot in last), place)
        pilot.replan_at = min(pilot.replan_at, pilot.clock + 8)
    return walk(ctx, body, *place)


def _next_place(route: list[int], ground: Ground, body: Actor) -> tuple[int, int] | None:
    """The farthest of the next few tiles that is in a straight line; None if it is off course."""
    here = tile_at(body.x, body.y)
    if not route:
        return None
    for at in range(max(len(route) - _LOOKS_AHEAD, 0), len(route)):
        near = tiles_apart(here, route[at]) <= _LOOKS_AHEAD + 1
        if near and ground.is_open(body.x, body.y, *centre(route[at]), WALK):
            del route[at + 1 :]
            return centre(route[at])
    return centre(route[-1]) if tiles_apart(here, route[-1]) <= 1 else None


def _route(ground: Ground, start: int, goals: set[int]) -> list[int]:
    """Breadth first, to the nearest goal. A goal may be a shut gate."""
    flags, came_from, queue = ground.flags, {start: start}, deque([start] if goals else [])
    while queue:
        tile = queue.popleft()
        if tile in goals:
            route = [tile]
            while (tile := came_from[tile]) != start:
                route.append(tile)
            return route
        for side in SIDES:
            beside = tile + side & 0xFFFF
            if beside not in came_from and (not flags[beside] & WALK or beside in goals):
                came_from[beside] = tile
                queue.append(beside)
    return []


def _goals(pilot: Pilot, ctx: Context, body: Actor, knight: Knight) -> set[int]:
    """Champions and gates wait until the hearts, keys and scrolls in reach are taken."""
    world, reachable = ctx.world, reachable_tiles(ctx.ground, ctx.land.start)
    here = tile_at(body.x, body.y)
    treasure = reachable.intersection(_treasure(ctx, _LASTING))
    quests = treasure or {*_monsters(ctx, champions=True), *_gates(ctx, reachable)}
    if not quests:
        quests = set(_monsters(ctx, champions=False))
    shrines = (tile for tile in _tiles_of(ctx.land, SHRINE) if tile not in pilot.prayed)
    loot = (tile_at(each.x, each.y) for each in world.loot if _wants(ctx, body, knight, each))
    handy = (tile for tile in (*shrines, *loot) if tiles_apart(here, tile) <= _NEARBY_TILES)
    goals = {*quests, *reachable.intersection([*handy, *_treasure(ctx, ("skill",))])}
    # With nothing left, it visits the shrines, so that monsters can respawn out of sight.
    if not goals:
        pilot.prayed = [knight.shrine]
        return set(reachable.intersection(_tiles_of(ctx.land, SHRINE)) - {knight.shrine})
    return goals


def _treasure(ctx: Context, effects: tuple[str, ...]) -> Iterator[int]:
    pickups, spawn_states = ctx.cast.pickups, ctx.world.spawn_states
    for number, (kind, tile) in enumerate(ctx.land.spawns):
        wanted = (
            spawn_states[number] != GONE and kind in pickups and pickups[kind].effect in effects
        )
        if wanted and all(
            spawn_states[each] == GONE for each in keepers(ctx.land, ctx.cast, number)
        ):
            yield tile


def _wants(ctx: Context, body: Actor, knight: Knight, loot: Loot) -> bool:
    match ctx.cast.pickups[loot.kind].effect:
        case "life":
            return 5 * body.life < 4 * body.max_life
        case "magic":
            return 3 * knight.magic < 2 * growth.max_magic(knight)
    return not loot.sealed


def _monsters(ctx: Context, champions: bool) -> Iterator[int]:
    forms = ctx.cast.forms
    places = [
        spawn
        for spawn, state in zip(ctx.land.spawns, ctx.world.spawn_states, strict=True)
        if state == ASLEEP and spawn.kind in forms
    ]
    awake = [
        (actor.kind, tile_at(actor.x, actor.y))
        for actor in ctx.world.actors
        if actor.side == MONSTERS and actor.life
    ]
    for kind, tile in (*places, *awake):
        breed = forms[kind][0]
        hunted = (breed.champion or breed.final) if champions else breed.moves == "walk"
        if hunted and breed.speed and (shore := footing(ctx, tile)) is not None:
            yield shore


def _gates(ctx: Context, reachable: frozenset[int]) -> Iterator[int]:
    for number, gate in enumerate(GATES):
        if (ctx.world.keys & ~ctx.world.opened) >> number & 1:
            for tile in _tiles_of(ctx.land, gate):
                if any(tile + side in reachable for side in SIDES):
                    yield tile


@lru_cache(maxsize=16)
def _tiles_of(land: Land, terrain: str) -> list[int]:
    return [
        column + (row << 8)
        for row, line in enumerate(land.rows)
        if terrain in line
        for column, letter in enumerate(line)
        if letter == terrain
    ]
