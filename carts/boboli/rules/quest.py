"""Who seals which key, and how far through a map a knight can get."""

import re
from functools import lru_cache

from .cast import Cast
from .ground import SIDES, ground_of
from .land import Land
from .terrain import FLY, GATES, WALK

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
