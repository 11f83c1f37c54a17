"""Where to go when there is nobody to fight: always to the nearest thing worth doing."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from vbios import Button

from ..rules import growth
from ..rules.geometry import centre, tile_at
from ..rules.ground import SIDES, Ground
from ..rules.land import Land
from ..rules.quest import keepers
from ..rules.stage import Stage
from ..rules.terrain import GATES, SHRINE, WALK
from ..rules.world import ASLEEP, GONE, MONSTERS, Guy, Knight, Loot
from .memory import Pilot
from .steering import STILL, footing, open_country, tiles_apart, walk

_NEARBY_TILES = 7
_LOOKS_AHEAD = 4
_LASTING = ("heart", "key", "spell")


def travel(pilot: Pilot, stage: Stage, body: Guy, knight: Knight) -> Button:
    here = tile_at(body.x, body.y)
    if knight.shrine not in pilot.prayed:
        pilot.prayed.append(knight.shrine)
    if here in pilot.route[1:]:
        del pilot.route[pilot.route.index(here) :]
    place = _next_place(pilot.route, stage.ground, body)
    if pilot.clock >= pilot.replan_at or (pilot.route and place is None):
        pilot.route = _route(stage.ground, here, _goals(pilot, stage, body, knight))
        pilot.replan_at = pilot.clock + (20 + 6 * len(pilot.route) if pilot.route else 120)
        place = _next_place(pilot.route, stage.ground, body)
    if place is None:
        return STILL
    if len(pilot.route) == 1:
        last = (loot for loot in stage.world.loot if tile_at(loot.x, loot.y) == pilot.route[0])
        place = next(((loot.x, loot.y) for loot in last), place)
        pilot.replan_at = min(pilot.replan_at, pilot.clock + 8)
    return walk(stage, body, *place)


def _next_place(route: list[int], ground: Ground, body: Guy) -> tuple[int, int] | None:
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


def _goals(pilot: Pilot, stage: Stage, body: Guy, knight: Knight) -> set[int]:
    """Champions and gates wait until the hearts, keys and scrolls in reach are taken."""
    world, country = stage.world, open_country(stage.ground, stage.land.start)
    here = tile_at(body.x, body.y)
    treasure = country.intersection(_treasure(stage, _LASTING))
    quests = treasure or {*_monsters(stage, champions=True), *_gates(stage, country)}
    if not quests:
        quests = set(_monsters(stage, champions=False))
    shrines = (tile for tile in _tiles_of(stage.land, SHRINE) if tile not in pilot.prayed)
    loot = (tile_at(each.x, each.y) for each in world.loot if _wants(stage, body, knight, each))
    handy = (tile for tile in (*shrines, *loot) if tiles_apart(here, tile) <= _NEARBY_TILES)
    goals = {*quests, *country.intersection([*handy, *_treasure(stage, ("skill",))])}
    # With nothing left, it does the rounds of the shrines, so that the slain can return unseen.
    if not goals:
        pilot.prayed = [knight.shrine]
        return set(country.intersection(_tiles_of(stage.land, SHRINE)) - {knight.shrine})
    return goals


def _treasure(stage: Stage, effects: tuple[str, ...]) -> Iterator[int]:
    pickups, fates = stage.cast.pickups, stage.world.fates
    for number, (kind, tile) in enumerate(stage.land.spawns):
        wanted = fates[number] != GONE and kind in pickups and pickups[kind].effect in effects
        if wanted and all(fates[each] == GONE for each in keepers(stage.land, stage.cast, number)):
            yield tile


def _wants(stage: Stage, body: Guy, knight: Knight, loot: Loot) -> bool:
    match stage.cast.pickups[loot.kind].effect:
        case "life":
            return 5 * body.life < 4 * body.max_life
        case "magic":
            return 3 * knight.magic < 2 * growth.max_magic(knight)
    return not loot.sealed


def _monsters(stage: Stage, champions: bool) -> Iterator[int]:
    forms = stage.cast.forms
    places = [
        spawn
        for spawn, fate in zip(stage.land.spawns, stage.world.fates, strict=True)
        if fate == ASLEEP and spawn.kind in forms
    ]
    awake = [
        (guy.kind, tile_at(guy.x, guy.y))
        for guy in stage.world.guys
        if guy.side == MONSTERS and guy.life
    ]
    for kind, tile in (*places, *awake):
        breed = forms[kind][0]
        hunted = (breed.champion or breed.final) if champions else breed.moves == "walk"
        if hunted and breed.speed and (shore := footing(stage, tile)) is not None:
            yield shore


def _gates(stage: Stage, country: frozenset[int]) -> Iterator[int]:
    for number, gate in enumerate(GATES):
        if (stage.world.keys & ~stage.world.opened) >> number & 1:
            for tile in _tiles_of(stage.land, gate):
                if any(tile + side in country for side in SIDES):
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
