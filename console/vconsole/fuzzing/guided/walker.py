"""Plays steps on a rig, and offers the corpus what they reach."""

from collections.abc import Hashable, Iterator
from functools import partial
from random import Random
from typing import Any

from ...hardware.input.events import ReleaseAll
from ...runtime.contract.steps import Autoplay, Draw, OnGuest, Restart, Run, Step
from ...runtime.rig import Rig, Start
from ..tracing import Branches
from .corpus import Corpus
from .field_stats import HOOK, Observer, Roles
from .fields import Flattener, Values, flatten
from .routes import Moment, Route

LOOK_EVERY = 20
_FIELDS_A_MOVE = 50
_TICKS_TO_START, _TICKS_TO_KEEP, _TICKS_TO_DRAW, _TICKS_TO_LOOK = 100, 8, 12, 3
"""What other work costs, in ticks."""


class Walker:
    rig: Rig
    values: Values
    last_moves: list[list[Step]]
    _before: Route | Start

    def __init__(self, branches: Branches, random: Random) -> None:
        self._branches, self.observer = branches, Observer()
        self.corpus = Corpus(self.observer.stats, random)
        self.work = self.ticks = self._kept = self._unread = self._stage_began = 0
        """`work` is a repeatable measure of time: ticks, plus other costs counted in ticks."""
        self.saves: dict[str, Moment] = {}
        """The latest at which each file was written."""
        self._flatteners = Flattener(""), Flattener("guest ")
        self._latest: Moment | None = None
        self._steps: list[Step] = []
        self._files: dict[str, bytes] = {}
        self._changes: list[tuple[str, Any]] = []

    @property
    def route(self) -> Route:
        return Route(self._before, self._steps, self.ticks)

    def begin(self, route: Route) -> None:
        assert isinstance(route.before, Start)
        self._before, self._steps, self.last_moves = route.before, [], []
        self.values, self._files, self.ticks, self._stage_began = {}, {}, 0, 0
        self.work += _TICKS_TO_START
        with self._branches.run(promising=True):
            self.rig = Rig(route.before)
            self.move(route.steps, whole=True)

    def go_to(self, moment: Moment) -> None:
        self.rig, self._before, self._steps = moment.rig, moment.route, []
        self.ticks, self.last_moves = moment.route.ticks, moment.last_moves
        self._stage_began = self.ticks - moment.age
        moment.go_back()
        self.values, self._files = moment.values, self.rig.files
        self.work += _TICKS_TO_KEEP * len(self.rig.cores)

    def keep(self) -> Moment:
        if self._latest and self._latest.route is self._before and not self._steps:
            return self._latest
        self.work += _TICKS_TO_KEEP * len(self.rig.cores) ** 2
        go_back, age = self.rig.bookmark(), self.ticks - self._stage_began
        self._before, self._steps, self._kept = self.route, [], self._kept + 1
        self._latest = Moment(
            self._before, self.rig, go_back, self.values, self._kept, self.last_moves, age
        )
        return self._latest

    def regroup(self, moments: list[Moment], effort: int) -> None:
        """Sorts moments afresh, by what has been learned about the fields."""
        known = [moment.values for moment in moments]
        self.corpus.start_over(Roles(self.observer.stats, known, effort))
        for moment in moments:
            self.corpus.offer(moment.values, moment.values, moment.age, partial(_itself, moment))

    def do(self, steps: list[Step]) -> None:
        for step in steps:
            self._steps.append(step)
            if isinstance(step, Run):
                self.ticks += step.ticks
                self.work += step.ticks * len(self.rig.cores) ** 2
            elif isinstance(step, Restart):
                self.values, self.work = {}, self.work + _TICKS_TO_START
            self.rig.do(step)

    def move(self, move: list[Step], whole: bool = False) -> bool:
        """Looks at the state after it, and unless `whole` during it. True if anything was new."""
        new, quiet = False, False
        self.last_moves = self.last_moves if whole else [*self.last_moves[-3:], move]
        for step in move:
            left = step.ticks if isinstance(step, Run) and not whole else 0
            while left > LOOK_EVERY:
                self.do([Run(LOOK_EVERY)])
                new |= self.look(idle=quiet and self._untouched())
                left, quiet = left - LOOK_EVERY, True
            self.do([Run(left) if left else step])
        for side, core in enumerate(self.rig.cores):
            if core.program.finished:
                self.do([OnGuest(Restart()) if side else Restart()])
        return self.look(idle=False, always=whole) or new

    def look(self, idle: bool, always: bool = False) -> bool:
        """The more fields a cart has, the less often they are all read."""
        files, self._files = self._files, self.rig.files
        saved = [name for name, data in self._files.items() if data != files.get(name)]
        branched = self._branches.grew() or not self.corpus.branches.by_key
        self._unread, self._changes = self._unread + 1, []
        if not (always or saved or branched or self._unread * _FIELDS_A_MOVE > len(self.values)):
            return False
        before, self.values, corpus = self.values, self._state(), self.corpus
        changed = self.observer.note(before, self.values, idle and self._unread == 1)
        self._changes = [(path, before.get(path)) for path in changed]
        self._unread, self.work = 0, self.work + _TICKS_TO_LOOK + len(self.values) // 20
        if corpus.stage_of(before) != corpus.stage_of(self.values):
            self._stage_began = self.ticks
        new = corpus.offer(self.values, changed, self.ticks - self._stage_began, self.keep)
        self.saves |= {name: self.keep() for name in saved}
        if branched:
            self.draw(new=True)
        return new or branched

    def effects(self) -> Iterator[Hashable]:
        """Of the last move: each field that it changed, with its new text or whether it rose."""
        roles = self.corpus.roles
        for path, old in self._changes:
            if path not in roles.noisy and path not in roles.place:
                value = self.values[path]
                yield (
                    path,
                    value if type(value) is str else type(old) is type(value) and value > old,
                )

    def draw(self, new: bool = False) -> None:
        """A frame changes nothing, so only one that fails stays among the steps."""
        for step in self._on_each(Draw(0.5)):
            with self._branches.noting():
                self.do([step])
            self._steps.pop()
            self.work += _TICKS_TO_DRAW
        if self._branches.grew() or new:
            self.corpus.branches.add(self._kept, self.keep())

    def release(self) -> None:
        self.do(self._on_each(ReleaseAll()))

    def set_autoplay(self, on: bool) -> None:
        if any(core.program.autoplay != on for core in self.rig.cores):
            self.do(self._on_each(Autoplay(on)))

    def _state(self) -> Values:
        values: Values = {}
        for core, flattener in zip(self.rig.cores, self._flatteners, strict=False):
            values |= flattener(core.program.fields())
        if (progress := self.rig.core.program.progress()) is not None:
            flatten(progress, HOOK, values)
        return values

    def _on_each(self, step: Autoplay | Draw | ReleaseAll) -> list[Step]:
        return [step, OnGuest(step)] if self.rig.cores[1:] else [step]

    def _untouched(self) -> bool:
        return not any(
            core.program.autoplay or any(state.buttons) or state.keyboard.down or state.mouse.down
            for core in self.rig.cores
            for state in [core.inputs.state]
        )


def _itself(moment: Moment) -> Moment:
    return moment
