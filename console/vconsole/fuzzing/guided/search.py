"""Goes back to a moment that reached something new, and plays on from there in one of four ways."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from ...errors import CART_FAULTS
from ...runtime.contract.steps import Restart, Run, Step
from ...runtime.diagnostics.failure import Failure, describe
from ...runtime.rig import Start
from ..input.moves import Moves
from ..tracing import Branches, Tracer
from .routes import Moment, Route
from .walker import LOOK_EVERY, Walker

_RUNS, _LONGEST_RUN = (25, 25, 50, 100), 250
_AUTOPLAY_LOOK_EVERY = 150
_LONG_GAMES, _LONGEST_GAME = 4, 150_000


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
        self._branches, self._first = Branches(tracer), next(starts)
        self._walker = Walker(self._branches, random)
        self.corpus, self.runs = self._walker.corpus, 0
        self._regroup_at, self._autoplay_work = 20, 0
        self._long_games: dict[int, Moment] = {}
        self._loaded: dict[Route, Moment] = {}

    @property
    def work(self) -> int:
        return self._walker.work

    def play(self) -> Suspect | None:
        """One short run."""
        walker, chance = self._walker, self._random.random
        self.runs += 1
        if self.runs >= self._regroup_at:
            self._regroup_at = self.runs * 7 // 4
            moments = dict.fromkeys([*self._loaded.values(), *self.corpus.moments()])
            walker.regroup([*moments], self.runs)
        if self.runs == 1 or not self.corpus.branches.by_key:
            return self._guarded(partial(walker.begin, self._first))
        if chance() < 3 / (50 + self.runs) + 0.002:
            return self._guarded(partial(walker.begin, next(self._starts)))
        if self._autoplay_work < self._autoplay * self.work:
            before, suspect = self.work, self._guarded(self._let_it_play)
            self._autoplay_work += self.work - before
            return suspect
        if walker.saves and chance() < 0.08:
            return self._guarded(self._start_again)
        return self._guarded(self._probe if chance() < 25 / (75 + self.runs) else self._explore)

    def load(self, route: Route) -> Suspect | None:
        """Plays the last part of a stored route, whose earlier parts have been loaded."""

        def follow() -> None:
            if isinstance(route.before, Start):
                self._walker.begin(route)
            else:
                self._walker.go_to(self._loaded[route.before])
                with self._branches.run(promising=True):
                    self._walker.move(route.steps, whole=True)
            self._loaded[route] = self._walker.keep()

        known = isinstance(route.before, Start) or route.before in self._loaded
        return self._guarded(follow) if known else None

    def _guarded(self, work: Callable[[], None]) -> Suspect | None:
        try:
            work()
        except CART_FAULTS as error:
            return Suspect(self._walker.route, describe(error))
        return None

    def _explore(self) -> None:
        """Makes moves, for longer while they reach something new."""
        moment, random, walker = self.corpus.pick(), self._random, self._walker
        walker.go_to(moment)
        moment.tries += 1
        with self._branches.run(promising=self.corpus.after_branches and random.random() < 0.5):
            walker.set_autoplay(random.random() < self._autoplay / 5)
            if random.random() < 0.7:
                walker.release()
                walker.do(self._moves.background())
            elif random.random() < 0.4:
                walker.do(self._moves.stop())
                walker.move([Run(random.choice((10, 40)))])
            walker.do(self._moves.line())
            fresh, scale = self._moves.run(), len(walker.rig.cores)
            end, limit = (self.work + each * scale for each in (random.choice(_RUNS), _LONGEST_RUN))
            moves: list[list[Step]] = []
            while self.work < min(end, limit):
                if not moves and random.random() < 0.15:  # what has just worked may work again
                    moves = walker.last_moves[-random.randint(1, 4) :] * random.choice((1, 1, 2, 5))
                move = moves.pop(0) if moves else next(fresh)
                if walker.move(move):
                    end = max(end, self.work + _RUNS[0] * scale)
                self._moves.learn(move, walker.effects())
            if random.random() < 0.3:
                walker.draw()

    def _start_again(self) -> None:
        """Restarts with saved files, and repeats a route that was found without them."""
        random, walker = self._random, self._walker
        early = [cell.moment.route for cell in self.corpus.branches.by_key.values()]
        route = min(random.choices(early, k=3), key=lambda each: each.ticks)
        walker.go_to(random.choice([*walker.saves.values()]))
        with self._branches.run(promising=True):
            walker.move([Restart(), Run(1)])
            walker.move(route.whole()[1] * (route.ticks < _LONGEST_RUN), whole=True)
            walker.draw()

    def _probe(self) -> None:
        """Plays the same ticks with no input and with one, to see which fields respond."""
        moment, walker, ends = self.corpus.pick(), self._walker, []
        for held in ([], self._moves.hold()):
            walker.go_to(moment)
            walker.set_autoplay(False)
            walker.release()
            walker.move([*held, Run(LOOK_EVERY)], whole=True)
            walker.do([Run(LOOK_EVERY)])
            walker.look(idle=not held, always=True)
            ends.append(walker.values)
        walker.observer.compare(*ends)

    def _let_it_play(self) -> None:
        """Mostly a few long games with no interference, which is the way to the late levels."""
        chance, games, walker = self._random.random(), self._long_games, self._walker
        slot = 0 if chance < 0.45 else self._random.randrange(1, _LONG_GAMES)
        if chance > 0.85:
            slot = -1
            walker.go_to(self.corpus.pick())
        elif slot in games and (slot == 0 or self._random.random() < 0.8):
            walker.go_to(games[slot])
        else:
            walker.begin(next(self._starts) if slot else self._first)
        with self._branches.run(patient=False):
            walker.release()
            walker.set_autoplay(True)
            walker.do(self._moves.line())
            for _ in range(4 // len(walker.rig.cores)):
                walker.move([Run(_AUTOPLAY_LOOK_EVERY)], whole=True)
            walker.draw()
        games[slot] = walker.keep()
        if walker.ticks > _LONGEST_GAME:
            del games[slot]
