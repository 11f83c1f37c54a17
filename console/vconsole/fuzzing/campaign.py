"""One whole search of a cart. Its ways of searching take turns by work done, never by the clock."""

import inspect
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random

from ..hardware.profiles import PROFILES
from ..runtime.contract.steps import Join, Run, Step
from ..runtime.loading.loader import Cartridge
from ..runtime.rig import Rig, Start
from .finding import Finding
from .guided.routes import Route
from .guided.search import Search
from .input.moves import Moves
from .input.trials import trials, with_draws
from .input.vocabulary import vocabulary_of
from .playing import Checker
from .rules import play_rules, state_machines
from .tracing import Branches, Tracer

_LONGEST_TURN = 6000
_SECONDS_TO_A_ROUND_OF_RULES = 2.0
_CHECKED_SHARE = 0.03


def source_of(cartridge: Cartridge) -> Path:
    return cartridge.path or Path(inspect.getsourcefile(cartridge.program) or "?").resolve()  # type: ignore[arg-type]


class Campaign:
    def __init__(self, cartridge: Cartridge, seed: int, tracer: Tracer, aided: bool = True) -> None:
        """Unless `aided`, it does without the cart's fuzz.py and autoplay."""
        self._cartridge, self._seed, self._random = cartridge, seed, Random(seed)
        self._branches, self.trials, self.rounds = Branches(tracer), 0, 0
        with tracer.noting():
            probe = Rig(Start(cartridge, "vga", seed, {})).core
        vocabulary = vocabulary_of(cartridge)
        self._checker = Checker(cartridge, vocabulary.ticks_a_second)
        self._samples, size = probe.program.setting_samples(), probe.inputs.state.mouse.size
        self._autoplay = bool(self._samples.pop("autoplay", None)) and aided
        self._trials = trials(vocabulary, size, seed)
        self._machines = state_machines(cartridge) if aided else []
        self._rules, self._speed = play_rules(self._machines, seed), vocabulary.ticks_a_second
        links = ["", "own" if probe.program.own_protocol else "automatic"][: probe.program.players]
        self.searches = []
        for link, share in zip(links, (0.45, 0.3), strict=False):
            random = Random(f"{seed} {link}")
            moves, starts = Moves(vocabulary, size, random, link), self._starts(random, bool(link))
            self.searches.append(Search(starts, moves, tracer, random, self._autoplay * share))
        self._checked = 0

    def routes(self) -> list[Route]:
        return [moment.route for search in self.searches for moment in search.corpus.moments()]

    def load(self, routes: list[Route]) -> Iterator[Finding | None]:
        linked: set[Route] = set()
        for route in routes:
            joined = isinstance(route.before, Route) and route.before in linked
            if joined or any(isinstance(step, Join) for step in route.steps):
                linked.add(route)
            if route not in linked or self.searches[1:]:
                suspect = self.searches[route in linked].load(route)
                yield suspect and self._checker.confirm(*suspect.route.whole(), suspect.failure)

    def run(self, growth: int, turns: int = 1 << 60) -> Iterator[Finding | None]:
        """Yields often. Each turn of the guided search is `growth` ticks longer."""
        searched = 0
        for turn in range(1, turns + 1):
            yield self._trial()
            if (
                self._machines
                and searched / self._speed >= self.rounds * _SECONDS_TO_A_ROUND_OF_RULES
            ):
                with self._branches.run():
                    finding = next(self._rules)
                self.rounds += 1
                yield finding
            searched += min(turn * growth, _LONGEST_TURN)
            for search, share in zip(self.searches, (1, 0.75), strict=False):
                while search.work < searched * share:
                    suspect = search.play()
                    yield suspect and self._checker.confirm(*suspect.route.whole(), suspect.failure)
            yield self._check_a_route()

    def _trial(self) -> Finding | None:
        """Long holds and bursts from power-on, with every check."""
        number, machines, steps = self.trials, [*PROFILES], next(self._trials)
        machine = "vga" if number % 2 == 0 else machines[number // 2 % len(machines)]
        self.trials += 1
        with self._branches.run(promising=True):
            return self._checker.check(
                Start(self._cartridge, machine, self._seed + number, {}), steps
            )

    def _check_a_route(self) -> Finding | None:
        """The search leaves out the checks that need a second run. Some routes get them here."""
        search = self.searches[0]
        if self._checked >= _CHECKED_SHARE * search.work or not search.corpus.branches.by_key:
            return None
        route = search.corpus.pick().route
        self._checked += 3 * route.ticks + 200
        start, steps = route.whole()
        with self._branches.noting():
            return self._checker.check(start, with_draws(steps, max(route.ticks // 20, 13)))

    def _starts(self, random: Random, linked: bool) -> Iterator[Route]:
        """The first has the default settings. Later ones favour each setting's last value."""
        for number, machine in enumerate(cycle(PROFILES)):
            chosen = (each for each in self._samples.items() if number and random.random() < 0.45)
            settings = {
                name: random.choice([*each, *each[-1:] * len(each)]) for name, each in chosen
            }
            start = Start(
                self._cartridge, machine if number else "vga", random.getrandbits(20), settings
            )
            guest = Join(random.choice([name for name in PROFILES if name != start.machine]))
            steps: list[Step] = [guest, Run(20)] if linked else []
            yield Route(start, steps, 0)
