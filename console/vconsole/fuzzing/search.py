"""The guided search: goes back to a moment that reached something new, and plays on from there."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from ..errors import CART_FAULTS
from ..hardware.input.events import ReleaseAll
from ..runtime.contract.steps import Autoplay, Draw, OnGuest, Restart, Run, Step
from ..runtime.diagnostics.failure import Failure, describe
from ..runtime.rig import Rig, Start
from .corpus import Corpus
from .fields import Flattener, Values, flatten
from .habits import HOOK, Observer, Roles
from .moves import Moves
from .routes import Moment, Route
from .tracing import Branches, Tracer

_LOOK_EVERY, _AUTOPLAY_LOOK_EVERY = 20, 150
_RUNS, _LONGEST_RUN = (25, 25, 50, 100), 250
_LONG_GAMES, _LONGEST_GAME = 4, 150_000
_FIELDS_A_MOVE = 50
_TICKS_TO_START, _TICKS_TO_KEEP, _TICKS_TO_DRAW, _TICKS_TO_LOOK = 100, 8, 12, 3
"""What other work costs, in ticks."""


class Suspect(NamedTuple):
    """Steps that failed in the search, and have yet to do so from power-on."""

    route: Route
    failure: Failure


class Search:
    def __init__(
        self, starts: Iterator[Route], moves: Moves, tracer: Tracer, random: Random, autoplay: float
    ) -> None:
        """`autoplay` is the share of the work in which the cart plays by itself."""
        self._starts, self._moves, self._random, self._autoplay = starts, moves, random, autoplay
        self._branches, self._observer = Branches(tracer), Observer()
        self._flatteners = Flattener(""), Flattener("guest ")
        self.corpus = Corpus(self._observer.habits, random)
        self.work = self.runs = self._kept = self._autoplay_work = 0
        """Ticks, and their equal in other costs. It stands for time, and is the same each time."""
        self._regroup_at, self._unread, self._first = 20, 0, next(starts)
        self._long_games: dict[int, Moment] = {}
        self._latest: Moment | None = None
        self._saves: dict[str, Moment] = {}
        """The latest at which each file was written."""
        self._files: dict[str, bytes] = {}
        self._loaded: dict[Route, Moment] = {}

    def play(self) -> Suspect | None:
        """One short run."""
        self.runs += 1
        if self.runs >= self._regroup_at:
            return self._guarded(self._regroup)
        if self.runs < 3 or self._random.random() < 3 / (50 + self.runs) + 0.002 or not self.corpus.branches.by_key:
            return self._guarded(lambda: self._begin(self._first if self.runs == 1 else next(self._starts)))
        if self._autoplay and self._autoplay_work < self._autoplay * self.work:
            before, suspect = self.work, self._guarded(self._let_it_play)
            self._autoplay_work += self.work - before
            return suspect
        if self._saves and self._random.random() < 0.08:
            return self._guarded(self._start_again)
        probing = self._random.random() < 25 / (75 + self.runs)
        return self._guarded(self._probe if probing else self._explore)

    def load(self, route: Route) -> Suspect | None:
        """Plays the last part of a stored route, whose earlier parts have been loaded."""

        def follow() -> None:
            if isinstance(route.before, Start):
                self._begin(route)
            else:
                self._go_to(self._loaded[route.before])
                with self._branches.run(promising=True):
                    self._move(route.steps, whole=True)
            self._loaded[route] = self._keep()

        known = isinstance(route.before, Start) or route.before in self._loaded
        return self._guarded(follow) if known else None

    def _guarded(self, work: Callable[[], None]) -> Suspect | None:
        try:
            work()
        except CART_FAULTS as error:
            return Suspect(Route(self._before, self._steps, 0), describe(error))
        return None

    def _begin(self, route: Route) -> None:
        assert isinstance(route.before, Start)
        self._before: Route | Start = route.before
        self._steps: list[Step] = []
        self._ticks, self._last_moves, self._values = 0, list[list[Step]](), Values()
        self.work, self._stage_began = self.work + _TICKS_TO_START, 0
        with self._branches.run(promising=True):
            self._rig, self._files = Rig(route.before), {}
            self._move(route.steps, whole=True)

    def _go_to(self, moment: Moment) -> None:
        self._rig, self._before, self._steps = moment.rig, moment.route, []
        self._ticks, self._last_moves = moment.route.ticks, moment.last_moves
        self._stage_began = self._ticks - moment.age
        moment.go_back()
        self._values, self._files = moment.values, moment.rig.files
        self.work += _TICKS_TO_KEEP * len(self._rig.cores)

    def _explore(self) -> None:
        moment, random = self.corpus.pick(), self._random
        self._go_to(moment)
        moment.tries += 1
        with self._branches.run(promising=self.corpus.after_branches and random.random() < 0.5):
            self._set_autoplay(random.random() < self._autoplay / 5)
            if random.random() < 0.7:
                self._do(self._on_each(ReleaseAll()) + self._moves.hold() * (random.random() < 0.4))
            fresh = self._moves.run()
            scale = len(self._rig.cores)
            end, limit = (self.work + each * scale for each in (random.choice(_RUNS), _LONGEST_RUN))
            moves: list[list[Step]] = []
            while self.work < min(end, limit):
                again = self._last_moves and random.random() < 0.15
                moves = moves or (self._repeated() if again else [next(fresh)])
                before, move = self._values, moves.pop(0)
                if self._move(move):
                    end = max(end, self.work + _RUNS[0] * scale)
                self._moves.learn(move, self._effects(before))
            if random.random() < 0.3:
                self._draw()

    def _start_again(self) -> None:
        """With what has been saved, does what was worth doing on an empty drive."""
        random = self._random
        early = [cell.moment.route for cell in self.corpus.branches.by_key.values()]
        route = min(random.choices(early, k=3), key=lambda each: each.ticks)
        self._go_to(random.choice([*self._saves.values()]))
        with self._branches.run(promising=random.random() < 0.3):
            self._move([Restart(), Run(1)])
            self._move(route.whole()[1] * (route.ticks < _LONGEST_RUN), whole=True)
            self._draw()

    def _probe(self) -> None:
        """Plays the same ticks with nothing held and with one thing, to see what answers to it."""
        moment, ends = self.corpus.pick(), []
        for held in ([], self._moves.hold()):
            self._go_to(moment)
            self._set_autoplay(False)
            self._move([*self._on_each(ReleaseAll()), *held, Run(_LOOK_EVERY)], whole=True)
            self._do([Run(_LOOK_EVERY)])
            self._look(idle=not held, always=True)
            ends.append(self._values)
        self._observer.compare(*ends)

    def _effects(self, before: Values) -> Iterator[Hashable]:
        roles = self.corpus.roles
        for path in self._changed:
            if path not in roles.restless and path not in roles.place:
                old, value = before.get(path), self._values[path]
                yield (
                    path,
                    value if type(value) is str else type(old) is type(value) and old < value,
                )

    def _repeated(self) -> list[list[Step]]:
        """What has just worked may well work again."""
        return self._last_moves[-self._random.randint(1, 4) :] * self._random.choice((1, 1, 2, 5))

    def _let_it_play(self) -> None:
        """Mostly a few long games with no interference, which is the way to the late levels."""
        chance, games = self._random.random(), self._long_games
        slot = 0 if chance < 0.45 else self._random.randrange(1, _LONG_GAMES)
        if chance > 0.85:
            slot = -1
            self._go_to(self.corpus.pick())
        elif slot in games and (slot == 0 or self._random.random() < 0.8):
            self._go_to(games[slot])
        else:
            self._begin(next(self._starts) if slot else self._first)
        with self._branches.run(patient=False):
            self._do(self._on_each(ReleaseAll()))
            self._set_autoplay(True)
            for _ in range(4 // len(self._rig.cores)):
                self._move([Run(_AUTOPLAY_LOOK_EVERY)], whole=True)
            self._draw()
        games[slot] = self._keep()
        if self._ticks > _LONGEST_GAME:
            del games[slot]

    def _regroup(self) -> None:
        self._regroup_at = self.runs * 7 // 4
        moments = dict.fromkeys([*self._loaded.values(), *self.corpus.moments()])
        known = [moment.values for moment in moments]
        self.corpus.start_over(Roles(self._observer.habits, known, self.runs))
        for moment in moments:
            self.corpus.offer(moment.values, moment.values, moment.age, partial(_itself, moment))

    def _move(self, move: list[Step], whole: bool = False) -> bool:
        """Looks at the state after it, and unless `whole` during it. True if anything was new."""
        new, quiet = False, 0
        self._last_moves = self._last_moves if whole else [*self._last_moves[-3:], move]
        for step in move:
            if isinstance(step, Run) and not whole and step.ticks > _LOOK_EVERY:
                for done in range(0, step.ticks, _LOOK_EVERY):
                    self._do([Run(min(step.ticks - done, _LOOK_EVERY))])
                    if done + _LOOK_EVERY < step.ticks:
                        new |= self._look(idle=quiet > 0 and self._untouched())
                    quiet += 1
            else:
                self._do([step])
        for side, core in enumerate(self._rig.cores):
            if core.program.finished:
                self._do([OnGuest(Restart()) if side else Restart()])
        return self._look(idle=False, always=whole) or new

    def _look(self, idle: bool, always: bool = False) -> bool:
        """The more fields a cart has, the less often they are all read."""
        files, self._files = self._files, self._rig.files
        saved = [name for name, data in self._files.items() if data != files.get(name)]
        branched = self._branches.grew() or not self.corpus.branches.by_key
        self._unread += 1
        if not (always or saved or branched or self._unread * _FIELDS_A_MOVE > len(self._values)):
            self._changed = []
            return False
        before, self._values, corpus = self._values, self._state(), self.corpus
        self._changed = self._observer.note(before, self._values, idle and self._unread == 1)
        self._unread, self.work = 0, self.work + _TICKS_TO_LOOK + len(self._values) // 20
        if corpus.stage_of(before) != corpus.stage_of(self._values):
            self._stage_began = self._ticks
        new = corpus.offer(self._values, self._changed, self._ticks - self._stage_began, self._keep)
        self._saves |= {name: self._keep() for name in saved}
        if branched:
            corpus.branches.add(self._kept, self._keep())
            self._draw()
        return new or branched

    def _state(self) -> Values:
        values: Values = {}
        for core, flattener in zip(self._rig.cores, self._flatteners, strict=False):
            values |= flattener(core.program.fields())
        if (progress := self._rig.core.program.progress()) is not None:
            flatten(progress, HOOK, values)
        return values

    def _keep(self) -> Moment:
        if self._latest and self._latest.route is self._before and not self._steps:
            return self._latest
        self.work, self._kept = self.work + _TICKS_TO_KEEP * len(self._rig.cores) ** 2, self._kept + 1
        go_back = self._rig.bookmark()
        self._before, self._steps = Route(self._before, self._steps, self._ticks), []
        age = self._ticks - self._stage_began
        self._latest = Moment(self._before, self._rig, go_back, self._values, self._kept, self._last_moves, age)
        return self._latest

    def _do(self, steps: list[Step]) -> None:
        for step in steps:
            self._steps.append(step)
            if isinstance(step, Run):
                self._ticks += step.ticks
                self.work += step.ticks * len(self._rig.cores) ** 2
            elif isinstance(step, Restart):
                self._values, self.work = {}, self.work + _TICKS_TO_START
            self._rig.do(step)

    def _draw(self) -> None:
        """A frame changes nothing, so only one that fails stays among the steps."""
        for step in self._on_each(Draw(0.5)):
            self._do([step])
            self._steps.pop()
            self.work += _TICKS_TO_DRAW
        self._branches.grew()

    def _set_autoplay(self, on: bool) -> None:
        if any(core.program.autoplay != on for core in self._rig.cores):
            self._do(self._on_each(Autoplay(on)))

    def _on_each(self, step: Autoplay | Draw | ReleaseAll) -> list[Step]:
        return [step, OnGuest(step)][: len(self._rig.cores)]  # type: ignore[return-value]

    def _untouched(self) -> bool:
        return not any(
            core.program.autoplay or any(state.buttons) or state.keyboard.down or state.mouse.down
            for core in self._rig.cores
            for state in [core.inputs.state]
        )


def _itself(moment: Moment) -> Moment:
    return moment
