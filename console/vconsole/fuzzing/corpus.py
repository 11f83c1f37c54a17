"""The moments that reached something new, and the choice of which one to go on from.

One is kept for each new branch, for each range of each field, and for each place in each stage.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from random import Random

from .fields import Values
from .habits import MANY_VALUES, Habits, Roles, ranged
from .routes import Moment

_MOST_CELLS, _MOST_STAGES = 2000, 2000
_RANGES = 16
_AGE_STEP, _OLDEST = 16, 15


@dataclass(eq=False, slots=True)
class Cell:
    moment: Moment
    wealth: float
    visits: int = 0


class Cells:
    """Moments by a key, the newest last."""

    def __init__(self) -> None:
        self.by_key: dict[Hashable, Cell] = {}
        self.fruitless = 0

    def add(self, key: Hashable, moment: Moment, wealth: float = 0) -> None:
        self.by_key.pop(key, None)
        self.by_key[key], self.fruitless = Cell(moment, wealth), 0

    def pick(self, random: Random) -> Moment:
        """The newest are likely the furthest. Those least visited are at the edge of the known."""
        self.fruitless += 1
        cells = [*self.by_key.values()]
        if random.random() < 0.5:
            cell = cells[-int((len(cells) + 1) ** random.random() ** 1.5)]
        else:
            cell = min(random.choices(cells, k=8), key=lambda each: each.visits)
        cell.visits += 1
        return cell.moment


class Corpus:
    def __init__(self, habits: dict[str, Habits], random: Random) -> None:
        self._habits, self._random = habits, random
        self.branches = Cells()
        self.start_over(Roles(habits, [], 0))

    def start_over(self, roles: Roles) -> None:
        """Keeps only the moments that ran new code."""
        self.roles = roles
        self._stages: dict[tuple[object, ...], Cells] = {}
        self._ranked: list[Cells] = []
        self._fields: dict[str, tuple[float, Cells]] = {}
        self._records: dict[str, tuple[float, float]] = {}

    def moments(self) -> list[Moment]:
        groups = self.branches, *self._stages.values(), *(each for _, each in self._fields.values())
        kept = {cell.moment for cells in groups for cell in cells.by_key.values()}
        return sorted(kept, key=lambda moment: moment.number)

    def stage_of(self, values: Values) -> tuple[object, ...]:
        return tuple(map(values.get, self.roles.stage))

    def pick(self) -> Moment:
        """Whatever brings nothing gets fewer and fewer turns."""
        random, chance = self._random, self._random.random()
        fields = {path: cells for path, (_, cells) in self._fields.items() if cells.by_key}
        if chance < 0.1 or not (fields and self._stages):
            return self.branches.pick(random)
        if chance < 0.3:
            weights = [
                (0.05 if path in self.roles.restless else 1) / (1 + cells.fruitless / 20) ** 2
                for path, cells in fields.items()
            ]
            return random.choices([*fields.values()], weights)[0].pick(random)
        if len(self._ranked) != len(self._stages):
            self._ranked = [self._stages[each] for each in sorted(self._stages, key=self._lateness)]
        weights = [
            (rank**-1.5 + (0.1 if cells.fruitless < 3 else 0.01) / len(self._ranked) ** 0.5)
            / (1 + cells.fruitless / 100)
            for rank, cells in enumerate(reversed(self._ranked), 1)
        ]
        return random.choices(self._ranked[::-1], weights)[0].pick(random)

    def offer(
        self, values: Values, changed: Iterable[str], age: int, keep: Callable[[], Moment]
    ) -> bool:
        """Calls `keep` if this state is worth it. Returns whether it was new, and not just noise."""
        new = [self._offer_field(path, values, keep) for path in changed]
        stage, roles = self.stage_of(values), self.roles
        if stage not in self._stages and len(self._stages) >= _MOST_STAGES:
            return any(new)
        cells = self._stages.get(stage) or Cells()
        # With no places, as in a game of timing, how long the stage has lasted stands in.
        place = ranged(values, roles.place) if roles.place else min(age // _AGE_STEP, _OLDEST)
        cell, wealth = cells.by_key.get(place), roles.wealth_of(values)
        if wealth > cell.wealth + 1e-9 if cell else len(cells.by_key) < _MOST_CELLS:
            fruitless = cells.fruitless
            cells.add(place, keep(), wealth)
            cells.fruitless, self._stages[stage] = fruitless if cell else 0, cells
            return True
        if cell:
            cell.visits += 1
            # The one that we have may be doomed, as in mid-fall.
            if cell.moment.tries > 5 and self._random.random() < 0.2:
                cell.moment, cell.wealth = keep(), wealth
        return any(new)

    def _offer_field(self, path: str, values: Values, keep: Callable[[], Moment]) -> bool:
        value, habits, restless = values[path], self._habits[path], path in self.roles.restless
        if path not in self._fields:
            self._fields[path] = habits.range_size(_RANGES), Cells()
        size, cells = self._fields[path]
        if type(value) is str:
            new = not (restless or value in cells.by_key or len(habits.first_seen) > MANY_VALUES)
        elif restless:
            value = int(value).bit_length() * (1 if value > 0 else -1)
            new = value not in cells.by_key
        else:
            low, high = self._records.get(path, (value, value))
            self._records[path] = min(low, value), max(high, value)
            new, value = not low <= value <= high, value // size
            new |= value not in cells.by_key and len(cells.by_key) < MANY_VALUES
        if new:
            cells.add(value, keep())
        return new and not restless

    def _lateness(self, stage: tuple[object, ...]) -> list[int]:
        """A stage is as far on as the last of its values to have been found, and so on down."""
        pairs = zip(self.roles.stage, stage, strict=True)
        return sorted((self._habits[p].first_seen.get(v, 0) for p, v in pairs), reverse=True)
