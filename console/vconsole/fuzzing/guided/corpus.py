"""The moments that reached something new, and the choice of which one to go on from.

One is kept for each new branch, for each range of each field, for each place in each stage, and
for each place reached while a field is at its highest or lowest yet.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from math import inf
from random import Random
from typing import TypeAlias

from .field_stats import HOOK, MANY_VALUES, FieldStats, Roles, ranged
from .fields import Values
from .routes import Moment

_MOST_CELLS, _MOST_STAGES = 2000, 2000
_RANGES = 16
_AGE_STEP, _OLDEST = 16, 15

Keep: TypeAlias = Callable[[], Moment]


@dataclass(eq=False, slots=True)
class Cell:
    moment: Moment
    resources: float
    visits: int = 0


class Cells:
    """Moments by a key, the newest last."""

    def __init__(self) -> None:
        self.by_key: dict[Hashable, Cell] = {}
        self.failed_picks = 0

    @property
    def priority(self) -> float:
        """How often to pick from these: less with each pick that found nothing."""
        return 1 / (1 + self.failed_picks / (20 + len(self.by_key)))

    def add(self, key: Hashable, moment: Moment, resources: float = 0) -> None:
        known = self.by_key.pop(key, None)
        self.by_key[key], self.failed_picks = (
            Cell(moment, resources),
            self.failed_picks if known else 0,
        )

    def offer(self, key: Hashable, resources: float, keep: Keep, random: Random) -> bool:
        cell = self.by_key.get(key)
        if resources > cell.resources + 1e-9 if cell else len(self.by_key) < _MOST_CELLS:
            self.add(key, keep(), resources)
            return True
        if cell:
            cell.visits += 1
            # The stored moment may be a lost one, as in mid-fall.
            if (
                cell.moment.tries > 5
                and resources > cell.resources - 1e-9
                and random.random() < 0.2
            ):
                cell.moment = keep()
        return False

    def pick(self, random: Random) -> Moment:
        """Favours the newest, which are likely the furthest, and the least visited."""
        self.failed_picks += 1
        cells = [*self.by_key.values()]
        if random.random() < 0.5:
            cell = cells[-int((len(cells) + 1) ** random.random() ** 1.5)]
        else:
            cell = min(random.choices(cells, k=8), key=lambda each: each.visits)
        cell.visits += 1
        return cell.moment


class Extreme(Cells):
    """The moments at which one field is at its highest yet, or with a `sign` of -1 its lowest."""

    def __init__(self, path: str, sign: int) -> None:
        super().__init__()
        self.path, self.sign, self.best, self.records_set = path, sign, -inf, 0

    @property
    def _worth(self) -> float:
        """What falls is more often lives than something to use up."""
        return 0.001 if self.records_set < 2 else 1 if self.sign > 0 else 0.3

    @property
    def priority(self) -> float:
        """A field that keeps setting records is probably just a counter."""
        if self.path.startswith(HOOK) and self.sign > 0:
            return 5 * super().priority
        return super().priority ** 2 / (1 + (self.records_set / 16) ** 2) * self._worth


class Corpus:
    def __init__(self, stats: dict[str, FieldStats], random: Random) -> None:
        self._stats, self._random = stats, random
        self.branches, self.after_branches = Cells(), False
        self._extremes: dict[tuple[str, int], Extreme] = {}
        self.start_over(Roles(stats, [], 0))

    def start_over(self, roles: Roles) -> None:
        """Keeps only the moments that ran new code."""
        self.roles = roles
        self._stages: dict[tuple[object, ...], Cells] = {}
        self._ranked: list[Cells] = []
        self._ranges: dict[str, tuple[float, Cells]] = {}
        self._pursued: Extreme | None = None
        for extreme in self._extremes.values():
            extreme.by_key.clear()

    def moments(self) -> list[Moment]:
        ranges = (cells for _, cells in self._ranges.values())
        groups = self.branches, *self._stages.values(), *self._extremes.values(), *ranges
        kept = {cell.moment for cells in groups for cell in cells.by_key.values()}
        return sorted(kept, key=lambda moment: moment.number)

    def stage_of(self, values: Values) -> tuple[object, ...]:
        return tuple(map(values.get, self.roles.stage))

    def pick(self) -> Moment:
        pools = [
            # In a large program, fields are always doing something new, and code says more.
            (
                min(0.1 + (len(self.branches.by_key) / 50) ** 2, 3),
                [(self.branches, self.branches.priority)],
            ),
            (0.15, self._weighed_ranges()),
            (1, [(each, each.priority) for each in self._extremes.values() if each.by_key]),
            (1, self._weighed_stages()),
        ]
        filled = [(share, groups) for share, pool in pools if (groups := dict(pool))]
        weights = [share * min(0.1 + sum(groups.values()), 1) for share, groups in filled]
        _, groups = self._random.choices(filled, weights)[0]
        cells = self._random.choices([*groups], [*groups.values()])[0]
        self._pursued = cells if isinstance(cells, Extreme) else None
        self.after_branches = cells is self.branches
        return cells.pick(self._random)

    def offer(self, values: Values, changed: Iterable[str], age: int, keep: Keep) -> bool:
        """Calls `keep` if this state is worth it. Returns whether it is new, and not just noise."""
        stage, roles, random = self.stage_of(values), self.roles, self._random
        # With no places, as in a game of timing, how long the stage has lasted stands in.
        place = ranged(values, roles.place) if roles.place else min(age // _AGE_STEP, _OLDEST)
        resources, new = roles.resources_of(values), False
        extremes = [self._pursued] if self._pursued else []
        for path in changed:
            new |= self._offer_range(path, values[path], keep)
            extremes += self._beaten(path, values[path])
        for extreme in extremes:
            if values.get(extreme.path) == extreme.best * extreme.sign:
                new |= (
                    extreme.offer((stage, place), resources, keep, random)
                    and extreme.records_set < 50
                )
        if stage in self._stages or len(self._stages) < _MOST_STAGES:
            new |= self._stages.setdefault(stage, Cells()).offer(place, resources, keep, random)
        return new

    def _beaten(self, path: str, value: float | str) -> Iterator[Extreme]:
        if isinstance(value, str) or path in self.roles.noisy or path in self.roles.place:
            return
        for sign in (1, -1):
            extreme = self._extremes.get((path, sign))
            extreme = extreme or self._extremes.setdefault((path, sign), Extreme(path, sign))
            if value * sign > extreme.best:
                extreme.best, extreme.records_set = value * sign, extreme.records_set + 1
                extreme.by_key.clear()
            if not extreme.by_key or self._pursued is None:
                yield extreme

    def _offer_range(self, path: str, value: float | str, keep: Keep) -> bool:
        stats, noisy = self._stats[path], path in self.roles.noisy
        if path not in self._ranges:
            self._ranges[path] = stats.range_size(_RANGES), Cells()
        size, cells = self._ranges[path]
        if isinstance(value, str):
            if noisy or len(stats.first_seen) > MANY_VALUES:
                return False
        elif noisy:
            value = int(value).bit_length() * (1 if value > 0 else -1)
        else:
            value //= size
        if new := value not in cells.by_key and len(cells.by_key) < MANY_VALUES:
            cells.add(value, keep())
        return new and not noisy

    def _weighed_ranges(self) -> Iterator[tuple[Cells, float]]:
        for path, (_, cells) in self._ranges.items():
            if cells.by_key:
                yield cells, cells.priority**2 * (0.05 if path in self.roles.noisy else 1)

    def _weighed_stages(self) -> Iterator[tuple[Cells, float]]:
        if len(self._ranked) != len(self._stages):
            latest_first = sorted(self._stages, key=self._lateness, reverse=True)
            self._ranked = [self._stages[each] for each in latest_first]
        for rank, cells in enumerate(self._ranked, 1):
            fresh = (0.1 if cells.failed_picks < 3 else 0.01) / len(self._ranked) ** 0.5
            yield cells, (rank**-1.5 + fresh) * cells.priority

    def _lateness(self, stage: tuple[object, ...]) -> list[int]:
        """Ranks a stage by when each of its values was first seen, the latest first."""
        pairs = zip(self.roles.stage, stage, strict=True)
        return sorted((self._stats[p].first_seen.get(v, 0) for p, v in pairs), reverse=True)
