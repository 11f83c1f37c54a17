"""Tells progress, places and noise apart, by how each field of a cart behaves."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from math import frexp, inf
from typing import Any

from .fields import Values

HOOK = "fuzz_progress()"
MANY_VALUES = 200
_FEW_VALUES = 32


@dataclass(slots=True)
class FieldStats:
    looks: int = 0
    changes: int = 0
    idle_looks: int = 0
    idle_changes: int = 0
    idle_rises: int = 0
    rises: int = 0
    travel: float = 0
    probes: int = 0
    responses: int = 0
    at_rest: set[Any] = field(default_factory=set)
    first_seen: dict[Any, int] = field(default_factory=dict)
    low: float = inf
    high: float = -inf

    @property
    def rate(self) -> float:
        return self.changes / (self.looks or 1)

    @property
    def noisy(self) -> bool:
        """It changes by itself: a clock, a spark, a monster, but not a streak that lapses."""
        earned = self.rises > 3 and self.idle_rises == 0 and self.rate < 0.5
        drifts = self.idle_changes > 0.7 * self.rate * self.idle_looks + 1
        return drifts and not earned and not self.has_inertia

    @property
    def has_inertia(self) -> bool:
        """It is steered, though it does not stop at once."""
        return self.responses > 0.15 * self.probes + 1 and len(self.first_seen) > 2 * _FEW_VALUES

    @property
    def is_position(self) -> bool:
        """Input moves it to and fro, and unlike a speed or a cooldown it stays where it is left."""
        both_ways = min(self.rises, self.changes - self.rises) * 4 > self.changes
        stays = len(self.at_rest) > 2 or (
            self.has_inertia and self.idle_changes * 3 > self.idle_looks
        )
        return both_ways and stays and self.rate > 0.02 and self.extent > 2

    @property
    def extent(self) -> float:
        """Its range, divided by its mean change."""
        return (self.high - self.low) * self.changes / self.travel if self.travel else 0

    def range_size(self, ranges: float) -> float:
        """The width, a power of two, that cuts its range into at most `ranges` parts."""
        size = 2.0 ** frexp(max(self.high - self.low, 0) / ranges)[1]
        return max(size, 1) if all(type(each) is int for each in self.first_seen) else size


class Observer:
    def __init__(self) -> None:
        self.stats: dict[str, FieldStats] = defaultdict(FieldStats)
        self._looks = 0

    def note(self, before: Values, after: Values, idle: bool) -> list[str]:
        """`idle` says that nothing was touched in between or just before. Returns what changed."""
        changed, every = [], self.stats
        self._looks += 1
        for path, value in after.items():
            stats, old = every[path], before.get(path)
            stats.looks += 1
            stats.idle_looks += idle
            if old == value:
                if idle and len(stats.at_rest) < _FEW_VALUES:
                    stats.at_rest.add(value)
                continue
            changed.append(path)
            if len(stats.first_seen) <= MANY_VALUES:
                stats.first_seen.setdefault(value, self._looks)
            if old is not None:
                stats.changes += 1
                stats.idle_changes += idle
            if type(value) is not str:
                stats.low, stats.high = min(stats.low, value), max(stats.high, value)
                if old is not None and type(old) is not str:
                    stats.rises += value > old
                    stats.idle_rises += idle and value > old
                    stats.travel += abs(value - old)
        return changed

    def compare(self, left_alone: Values, steered: Values) -> None:
        """Takes the results of the same ticks, played without input and with it."""
        for path, value in steered.items():
            self.stats[path].probes += 1
            self.stats[path].responses += value != left_alone.get(path, value)


class Roles:
    """Which fields say what stage the game is at, where the player is, and what they own."""

    def __init__(self, every: dict[str, FieldStats], known: list[Values], effort: int) -> None:
        """The more `effort` has been spent, the finer the distinctions that can be afforded."""
        # The numbers in a list that grows and shrinks are sparks or shots, and change places too.
        lists = tuple(f"{p[:-1]}[" for p, each in every.items() if p[-1] == "#" and each.changes)
        self.noisy = {
            path
            for path, each in every.items()
            if each.noisy or (path.startswith(lists) and (each.low <= each.high or "[]" in path))
        }
        hook = [path for path in every if path.startswith(HOOK)]
        self.noisy -= {*hook}
        steered = {p: each for p, each in every.items() if p not in self.noisy and p not in hook}
        positions = [
            path for path, each in steered.items() if each.is_position and path[-1] not in "#+"
        ]
        positions = positions or [
            path for path, each in steered.items() if each.has_inertia and each.travel
        ]
        axes = sorted(positions, key=lambda path: -every[path].extent * every[path].rate ** 0.5)[:2]
        self.place = dict.fromkeys(axes, 0.0)
        for ranges in (16, 32, 64, 128, 512):
            sizes = {p: every[p].range_size(ranges * _share(every, p, axes[0])) for p in axes}
            if ranges == 16 or len({ranged(each, sizes) for each in known}) * 12 < effort:
                self.place = sizes
        busiest = 0.12 if axes else 1
        others = {p: each for p, each in steered.items() if p not in axes and each.rate < busiest}
        few = [path for path, each in others.items() if len(each.first_seen) <= _FEW_VALUES]
        few.sort(key=lambda path: every[path].changes)
        self.stage = _stage_fields(hook, few, known, 12 + effort // 25)
        self.resources = {
            path: 1 / (each.high - each.low)
            for path, each in others.items()
            if each.rate < 0.12 and 0 < each.rises < each.changes and path not in self.stage
        }

    def resources_of(self, values: Values) -> float:
        amounts = ((values.get(path, ""), scale) for path, scale in self.resources.items())
        return float(sum(amount * scale for amount, scale in amounts if type(amount) is not str))


def ranged(values: Values, sizes: dict[str, float]) -> Hashable:
    key = []
    for path, size in sizes.items():
        value = values.get(path)
        key.append(value // size if value and type(value) is not str else value)
    return tuple(key)


def _share(every: dict[str, FieldStats], axis: str, longest: str) -> float:
    return min(2 * every[axis].extent / every[longest].extent, 1)


def _stage_fields(
    chosen: list[str], others: list[str], known: list[Values], most: int
) -> list[str]:
    """Adds each field in turn that does not split the known states into more than `most` kinds."""
    kinds: list[Hashable] = [tuple(map(each.get, chosen)) for each in known]
    most, chosen = most + len(set(kinds)), [*chosen]
    for path in others:
        numbers: dict[Hashable, int] = {}
        pairs = ((kind, each.get(path)) for kind, each in zip(kinds, known, strict=True))
        finer: list[Hashable] = [numbers.setdefault(pair, len(numbers)) for pair in pairs]
        if len(numbers) <= most and path not in chosen:
            kinds = finer
            chosen.append(path)
    return chosen
