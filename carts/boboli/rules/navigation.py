"""Collision with the map, lines of sight, routes, and which keys can be reached."""

import re
from collections import deque
from functools import lru_cache

from .cast import Cast
from .geometry import TILE, UNIT, centre, tile_at
from .terrain import DRY, FLAGS, FLY, GATES, WALK, WALL, Land

FOOT = 5 * UNIT
"""Everybody's feet are a square that reaches this far each way, so all fit the same gaps."""
ROUTE_TILES = 16
SIDES = (-256, 1, 256, -1)
_SOLID = ("villager", "errand", "stall", "chest", "torch", "rod")
_SOLID_UNTIL_DONE = ("door", "crack", "flame")


class Ground:
    def __init__(self, land: Land, opened: int, solid: tuple[int, ...] = ()) -> None:
        passable = {gate: DRY for number, gate in enumerate(GATES) if opened >> number & 1}
        meaning = FLAGS | passable
        rows = (bytes(map(meaning.__getitem__, row)).ljust(256, bytes([WALL])) for row in land.rows)
        # Whatever is off the map, on any side, falls on this padding of walls.
        flags = bytearray(b"".join(rows).ljust(1 << 16, bytes([WALL])))
        for tile, site in land.sites.items():
            if site.kind == "passage":
                flags[tile] = DRY
        for tile in solid:
            flags[tile] = WALL
        self.flags = bytes(flags)

    def fits(self, x: int, y: int, barred: int) -> bool:
        flags = self.flags
        left, right = x - FOOT >> 8 & 0xFF, x + FOOT >> 8 & 0xFF
        top, bottom = y - FOOT & 0xFF00, y + FOOT & 0xFF00
        upper = flags[top | left] | flags[top | right]
        return not (upper | flags[bottom | left] | flags[bottom | right]) & barred

    def is_clear(self, x: int, y: int, to_x: int, to_y: int) -> bool:
        """Whether no wall stands between two points."""
        steps = max(abs(to_x - x), abs(to_y - y)) // (TILE // 4) + 1
        flags, dx, dy = self.flags, to_x - x, to_y - y
        for step in range(1, steps):
            tile = (x + dx * step // steps >> 8 & 0xFF) | (y + dy * step // steps & 0xFF00)
            if flags[tile] & WALL:
                return False
        return True

    def is_open(self, x: int, y: int, to_x: int, to_y: int, barred: int) -> bool:
        """Whether a pair of feet can go straight from one point to the other."""
        # The feet sweep a box in each stride. It is under a tile wide, so its corners are enough.
        strides = max(abs(to_x - x), abs(to_y - y)) // (TILE - 2 * FOOT - 1) + 1
        flags, dx, dy, from_x, from_y = self.flags, to_x - x, to_y - y, x, y
        side_x, side_y = FOOT if dx >= 0 else -FOOT, FOOT if dy >= 0 else -FOOT
        for stride in range(1, strides + 1):
            behind_x, behind_y = x - side_x >> 8 & 0xFF, y - side_y & 0xFF00
            x, y = from_x + dx * stride // strides, from_y + dy * stride // strides
            ahead_x, ahead_y = x + side_x >> 8 & 0xFF, y + side_y & 0xFF00
            behind = flags[behind_y | behind_x] | flags[behind_y | ahead_x]
            if (behind | flags[ahead_y | behind_x] | flags[ahead_y | ahead_x]) & barred:
                return False
        return True

    def waypoint(self, x: int, y: int, to_x: int, to_y: int, barred: int) -> tuple[int, int] | None:
        """Where to head for now, round any obstacle; None if there is no short way."""
        if self.is_open(x, y, to_x, to_y, barred):
            return to_x, to_y
        onward = routes_to(self, tile_at(to_x, to_y), barred, ROUTE_TILES)
        here = tile_at(x, y)
        if here not in onward:
            return None
        for tile in (onward[onward[here]], onward[here]):
            if self.is_open(x, y, *centre(tile), barred):
                return centre(tile)
        return centre(here)


@lru_cache(maxsize=32)
def ground_of(
    land: Land, opened: int, done: tuple[int, ...] = (), blocks: tuple[int, ...] = ()
) -> Ground:
    solid = (
        tile
        for tile, site in land.sites.items()
        if site.kind in _SOLID or (site.kind in _SOLID_UNTIL_DONE and tile not in done)
    )
    return Ground(land, opened, (*solid, *blocks))


@lru_cache(maxsize=64)
def routes_to(ground: Ground, goal: int, barred: int, limit: int) -> dict[int, int]:
    """For each tile within `limit` steps of the goal, nearest first, the next one on the way."""
    flags, onward, queue = ground.flags, {goal: goal}, deque([(goal, 0)])
    while queue:
        tile, steps = queue.popleft()
        for side in SIDES if steps < limit else ():
            beside = tile + side & 0xFFFF
            if not flags[beside] & barred and beside not in onward:
                onward[beside] = tile
                queue.append((beside, steps + 1))
    return onward


SEAL_TILES = 10


@lru_cache(maxsize=2048)
def keepers(land: Land, cast: Cast, spawn: int) -> list[int]:
    """The spawns of the champions who seal a pickup. The last foe seals nothing."""
    kind, at = land.spawns[spawn]
    if cast.pickups[kind].effect != "key":
        return []
    champions, span = _champions(land, cast), range(-SEAL_TILES, SEAL_TILES + 1)
    row, column = divmod(at, 256)
    places = ((row + down, column + across) for down in span for across in span)
    return [champions[place] for place in places if place in champions]


@lru_cache(maxsize=8)
def _champions(land: Land, cast: Cast) -> dict[tuple[int, int], int]:
    """The spawn of each that can seal a key, by row and column."""
    return {
        divmod(tile, 256): number
        for number, (kind, tile) in enumerate(land.spawns)
        if kind in cast.forms and cast.forms[kind][0].champion and not cast.forms[kind][0].final
    }


class Reach:
    """The tiles that lead to the start, which spread as gates open."""

    def __init__(self, land: Land, barred: int = WALK) -> None:
        self._barred, self._flags = barred, ground_of(land, 0).flags
        self._gates = {
            found.start() + (row << 8): GATES.index(found[0])
            for row, line in enumerate(land.rows)
            for found in re.finditer(f"[{GATES}]", line)
        }
        self.tiles: set[int] = set()
        self._shut: set[int] = set()
        self._spread([land.start], 0)

    def open(self, opened: int) -> None:
        """Takes a bit for each gate."""
        found = [tile for tile in self._shut if opened >> self._gates[tile] & 1]
        self._shut.difference_update(found)
        self._spread(found, opened)

    def _spread(self, queue: list[int], opened: int) -> None:
        self.tiles.update(queue)
        for tile in queue:
            for side in SIDES:
                if (beside := tile + side) in self.tiles:
                    continue
                gate = self._gates.get(beside)
                if gate is not None and not opened >> gate & 1:
                    self._shut.add(beside)
                elif gate is not None or not self._flags[beside] & self._barred:
                    self.tiles.add(beside)
                    queue.append(beside)


class Walkthrough:
    """Takes each key in reach, if a sword or a spell can get at its keepers, until none is left."""

    def __init__(self, land: Land, cast: Cast) -> None:
        self.on_foot, self.by_air = Reach(land), Reach(land, FLY)
        self.held = 0
        """A bit for each key."""
        self.seals: dict[int, int] = {}
        """For each key that was found sealed, the spawn of a keeper who was out of reach."""
        keys = {
            number: pickup.amount - 1
            for number, spawn in enumerate(land.spawns)
            if (pickup := cast.pickups.get(spawn.kind)) and pickup.effect == "key"
        }
        before = -1
        while self.held != before:
            before = self.held
            for number, key in keys.items():
                if land.spawns[number].tile in self.on_foot.tiles:
                    self._take(key, land, keepers(land, cast, number))
            if self.held != before:
                self.on_foot.open(self.held)
                self.by_air.open(self.held)

    def _take(self, key: int, land: Land, spawns: list[int]) -> None:
        if safe := [each for each in spawns if land.spawns[each].tile not in self.by_air.tiles]:
            self.seals[key] = safe[0]
        else:
            self.held |= 1 << key
