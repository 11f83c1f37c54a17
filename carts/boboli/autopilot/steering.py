"""The pilot's state, which may lag behind the world, and its steering and routes."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from vbios import Button
from vbios.state import Record, field

from ..rules import growth
from ..rules.context import Context
from ..rules.geometry import STEPS, centre, facing_of, length, tile_at
from ..rules.navigation import SIDES, Ground, keepers
from ..rules.terrain import GATES, LAVA, SHRINE, SPIKES, SPIKES_STIR, WALK, WATER, Land, spike_clock
from ..rules.world import ASLEEP, GONE, MONSTERS, NOBODY, Actor, Knight, Loot


class Pilot(Record):
    clock: int = 0
    """Its own ticks, since the world's stop under the map screen and go back in a rollback."""
    held: int = 0
    pressed_at: int = 0
    route: list[int] = []
    """The tiles to the next goal, last first."""
    replan_at: int = 0
    prayed: list[int] = []
    prey: int = NOBODY
    prey_life: int = 0
    chased_since: int = 0
    ignored: list[int] = field(default=[], name="shunned")
    """Monsters that it could not get at, by id."""
    anchor: int = 0
    anchored_at: int = 0
    """The tile near which it has been, and since when."""


STILL = Button(0)
WAYS = (
    Button.UP,
    Button.UP | Button.RIGHT,
    Button.RIGHT,
    Button.DOWN | Button.RIGHT,
    Button.DOWN,
    Button.DOWN | Button.LEFT,
    Button.LEFT,
    Button.UP | Button.LEFT,
)
"""The buttons for each facing."""
_SHORE_TILES = 6
_AROUND = sorted(
    (
        (across, down)
        for across in range(-_SHORE_TILES, _SHORE_TILES + 1)
        for down in range(-_SHORE_TILES, _SHORE_TILES + 1)
    ),
    key=lambda offset: offset[0] ** 2 + offset[1] ** 2,
)


def apart(one: Actor, other: Actor) -> int:
    return length(other.x - one.x, other.y - one.y)


def bearing(body: Actor, other: Actor) -> int:
    return facing_of(other.x - body.x, other.y - body.y)


def tiles_apart(one: int, other: int) -> int:
    return max(abs((one & 0xFF) - (other & 0xFF)), abs((one >> 8) - (other >> 8)))


@lru_cache(maxsize=8)
def reachable_tiles(ground: Ground, start: int) -> frozenset[int]:
    """Every tile to which a knight can walk. It keeps no routes, so as to fit in one tick."""
    flags, tiles = bytearray(ground.flags), [start]
    for tile in tiles:
        for side in SIDES:
            if not flags[beside := tile + side] & WALK:
                flags[beside] = WALK
                tiles.append(beside)
    return frozenset(tiles)


def footing(ctx: Context, tile: int) -> int | None:
    """The tile itself if a knight can get there, or else the nearest shore."""
    reachable = reachable_tiles(ctx.ground, ctx.land.start)
    if tile in reachable:
        return tile
    if ctx.land.terrain(tile) not in (WATER, LAVA):
        return None
    near = (tile + across + (down << 8) for across, down in _AROUND)
    return next((each for each in near if each in reachable), None)


def walk(ctx: Context, body: Actor, x: int, y: int) -> Button:
    """Heads straight for a place, but waits for spikes to sink."""
    facing = facing_of(x - body.x, y - body.y)
    step_x, step_y = STEPS[facing]
    ahead = tile_at(body.x + step_x // 2, body.y + step_y // 2)
    if (
        ctx.land.terrain(ahead) == SPIKES
        and ctx.land.terrain(tile_at(body.x, body.y)) != SPIKES
        and spike_clock(ahead, ctx.world.tick) > SPIKES_STIR * 2 // 3
    ):
        return STILL
    return WAYS[facing]


def way_to(ctx: Context, body: Actor, actor: Actor) -> tuple[int, int] | None:
    """Where to head for now, to come near somebody who is not far off."""
    tile = tile_at(actor.x, actor.y)
    shore = footing(ctx, tile)
    if shore is None:
        return None
    if shore == tile_at(body.x, body.y):
        return actor.x, actor.y
    x, y = (actor.x, actor.y) if shore == tile else centre(shore)
    return ctx.ground.waypoint(body.x, body.y, x, y, WALK)


def flee(ctx: Context, body: Actor, foe: Actor) -> Button:
    away = bearing(foe, body)
    for turn in (0, 1, -1, 2, -2):
        facing = (away + turn) % 8
        step_x, step_y = STEPS[facing]
        x, y = body.x + step_x * 3 // 4, body.y + step_y * 3 // 4
        if ctx.ground.fits(x, y, WALK):
            return WAYS[facing]
    return WAYS[bearing(body, foe)] | Button.B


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
    if here not in reachable:  # it was handed a knight in a dungeon, or strayed down the stairs
        return {tile for tile, site in ctx.land.sites.items() if site.to in reachable} - {here}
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
    pickups, states = ctx.cast.pickups, ctx.world.spawn_states
    for number, (kind, tile) in enumerate(ctx.land.spawns):
        wanted = states[number] != GONE and kind in pickups and pickups[kind].effect in effects
        if wanted and all(states[each] == GONE for each in keepers(ctx.land, ctx.cast, number)):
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
    spawns = zip(ctx.land.spawns, ctx.world.spawn_states, strict=True)
    places = [spawn for spawn, state in spawns if state == ASLEEP and spawn.kind in forms]
    living = (actor for actor in ctx.world.actors if actor.side == MONSTERS and actor.life)
    awake = [(actor.kind, tile_at(actor.x, actor.y)) for actor in living]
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
