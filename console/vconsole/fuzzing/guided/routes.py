"""A moment of a run that the search can go back to, and the steps that led there."""

from collections.abc import Callable
from dataclasses import dataclass

from ...runtime.contract.steps import Step
from ...runtime.rig import Rig, Start
from .fields import Values


@dataclass(eq=False, frozen=True, slots=True)
class Route:
    """Steps from power-on, which share their beginning with other routes."""

    before: "Route | Start"
    steps: list[Step]
    ticks: int

    def whole(self) -> tuple[Start, list[Step]]:
        parts, route = [self.steps], self.before
        while isinstance(route, Route):
            parts.append(route.steps)
            route = route.before
        return route, [step for part in reversed(parts) for step in part]


@dataclass(eq=False, slots=True)
class Moment:
    route: Route
    rig: Rig
    go_back: Callable[[], None]
    values: Values
    number: int
    last_moves: list[list[Step]]
    age: int
    """Ticks since its stage began."""
    tries: int = 0
