"""Short runs of input for the guided search. Hypothesis makes them, a batch at a time."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from itertools import count, dropwhile, repeat
from random import Random

from hypothesis import strategies as st

from ...hardware.input.events import KeyEvent, MoveEvent
from ...hardware.uart import CTS, DCD, DSR
from ...runtime.contract.steps import OnGuest, Pause, Restart, RoundTrip, Run, Serial, Step, Wire
from .trials import CLICK, Passes, Steps, examples, joined, lifted, tap
from .vocabulary import Chord, Vocabulary

_MOST_EFFECTS = 300
_ANSWERS = [(KeyEvent(key, True),) for key in ("return", "return", "tab", "right", "down")]
"""To the dialog that a shortcut may open."""
_OF_EACH_KIND = 4
"""Moves in one example, of which a batch has a dozen."""


class Moves:
    def __init__(
        self, vocabulary: Vocabulary, size: tuple[int, int], random: Random, link: str = ""
    ) -> None:
        """`link` is "automatic" or "own" for two consoles."""
        self._vocabulary, self._random, self._link = vocabulary, random, link
        self._size = size
        kinds = [*_input(vocabulary, size), *(_line_trouble(link == "own") if link else ())]
        self._weights, self._strategies = [w for w, _ in kinds], [each for _, each in kinds]
        self._stock: list[deque[Steps]] = [deque(maxlen=600) for _ in kinds]
        self._uses = [0] * len(kinds)
        self._by_effect: dict[Hashable, deque[Steps]] = {}

    def run(self) -> Iterator[Steps]:
        """Yields moves for ever. Keeping to one style reaches what a mixture seldom would."""
        random, longest_wait = self._random, self._random.choice((0, 0, 0, 5, 18, 40))
        if random.random() < 0.3:
            return self._sweep()
        kind = self._any_kind() if random.random() < 0.4 else None
        return (
            [Run(random.randint(1, longest_wait)) for _ in range(longest_wait > 0)]
            + (self._learned() if kind is None and random.random() < 0.4 else self._made(kind))
            for _ in count()
        )

    def _sweep(self) -> Iterator[Steps]:
        """Tries one thing at every step of a walk."""
        random, vocabulary = self._random, self._vocabulary
        way, gap = random.choice(vocabulary.holds), random.choice((1, 1, 3, 6))
        others = [each for each in vocabulary.likely if each not in vocabulary.holds]
        act = _held(
            random.choice(others if others and random.random() < 0.8 else vocabulary.likely), 1
        )
        step = [*way, Run(gap)] if random.random() < 0.6 else _held(way, 1)
        return repeat(self._on_either(step + act))

    def _learned(self) -> Steps:
        random = self._random
        if not self._by_effect:
            return self._made(None)
        move = random.choice(random.choice([*self._by_effect.values()]))
        times = random.choice((1, 1, 1, 3))
        return [
            Run(min(step.ticks * times, 200)) if isinstance(step, Run) and step.ticks > 1 else step
            for step in move
        ]

    def _made(self, kind: int | None) -> Steps:
        random = self._random
        kind = self._any_kind() if kind is None else kind
        stock, self._uses[kind] = self._stock[kind], self._uses[kind] + 1
        if self._uses[kind] > 8 * len(stock):
            some = st.lists(self._strategies[kind], min_size=_OF_EACH_KIND, max_size=_OF_EACH_KIND)
            stock.extend(move for each in examples(some, random.getrandbits(48)) for move in each)
            self._uses[kind] = 0
        return self._on_either([*map(self._nudged, random.choice(stock))])

    def learn(self, move: Steps, effects: Iterable[Hashable]) -> None:
        """Keeps a few short moves for each thing that moves have done, to do it again elsewhere."""
        bare = [*dropwhile(lambda step: isinstance(step, Run), move)]
        for effect in effects if bare else ():
            if effect in self._by_effect or len(self._by_effect) < _MOST_EFFECTS:
                known = self._by_effect.setdefault(effect, deque(maxlen=6))
                if not known or _ticks(bare) <= _ticks(known[0]):
                    known.append([Run(1), *bare])

    def _any_kind(self) -> int:
        return self._random.choices(range(len(self._weights)), self._weights)[0]

    def _nudged(self, step: Step) -> Step:
        """A batch has too few places to find a small button."""
        if not isinstance(step, MoveEvent):
            return step
        x, y = (
            at + self._random.randrange(span)
            for at, span in zip((step.x, step.y), self._size, strict=True)
        )
        return MoveEvent(x % self._size[0], y % self._size[1])

    def line(self) -> Steps:
        """How a link behaves for a while."""
        if not self._link or self._random.random() < 0.6:
            return []
        share = self._random.choice((0, 0, 0.01, 0.05))
        return [Wire(self._random.choice((0, 20, 60)), share, share / 2)]

    def hold(self) -> Steps:
        """Something that may walk or steer goes down, and stays down."""
        return self._on_either([*self._random.choice(self._vocabulary.holds)])

    def stop(self) -> Steps:
        """Lets go of what walks or steers, and of nothing else."""
        return self._on_either(joined(map(lifted, self._vocabulary.holds[:8])))

    def background(self) -> Steps:
        """What stays down while other moves are made, if anything."""
        chance, groups = self._random.random(), self._vocabulary.groups
        if chance < 0.12 and groups:
            return self._on_either([*_together(self._random.choice(groups))])
        return self.hold() if chance < 0.45 else []

    def _on_either(self, move: Steps) -> Steps:
        if not self._link:
            return move
        sides = self._random.choice(((0,), (0,), (1,), (1,), (0, 1)))
        return [each for step in move for each in _on(step, sides)]


def _on(step: Step, sides: tuple[int, ...]) -> Steps:
    if isinstance(step, (Run, Wire, RoundTrip)):
        return [step]
    return [OnGuest(step) if side else step for side in sides]  # type: ignore[arg-type]


def _held(chord: Chord, ticks: int) -> Steps:
    """It ends before the release takes effect, so that the search sees what the hold did."""
    return [Run(1), *chord, Run(ticks), *lifted(chord)]


def _together(chords: list[Chord]) -> Chord:
    return tuple(dict.fromkeys(press for chord in chords for press in chord))


def _ticks(move: Steps) -> int:
    return sum(step.ticks for step in move if isinstance(step, Run))


def _input(
    vocabulary: Vocabulary, size: tuple[int, int]
) -> Iterator[tuple[float, st.SearchStrategy[Steps]]]:
    """Each kind of move, after how often it is made."""
    passes, likely = Passes(vocabulary, size), st.sampled_from(vocabulary.likely)
    spans = st.sampled_from((2, 3, 4, 5, 6, 8, 8, 10, 12, 16, 16, 20, 25, 35, 65))
    several = st.lists(likely, min_size=2, max_size=6).map(_together)
    if vocabulary.groups:
        named = st.sampled_from(vocabulary.groups)
        subsets = named.flatmap(
            lambda group: st.lists(
                st.sampled_from(group), min_size=len(group), max_size=len(group) * 2
            )
        )
        several |= (named | subsets).map(_together)
        yield 4, named.map(lambda group: joined(map(tap, group)))
    if vocabulary.shortcuts:
        answers = st.lists(st.sampled_from(_ANSWERS), max_size=3)
        asked = st.builds(
            lambda key, then: [key, *then], st.sampled_from(vocabulary.shortcuts), answers
        )
        yield 25, asked.map(lambda chords: joined(map(tap, chords)))
    yield 30, likely.map(lambda chord: _held(chord, 1))
    yield 22, st.builds(_held, st.sampled_from(vocabulary.holds), spans)
    yield 8, st.builds(_held, likely, spans)
    yield 12, st.builds(_held, several, spans)
    yield 3, st.builds(lambda chord, times: tap(chord) * times, likely, st.integers(2, 12))
    yield 3, st.sampled_from((42, 45, 50, 62, 90)).map(lambda ticks: [Run(ticks)])
    yield 0.1, st.sampled_from((300, 600)).map(lambda ticks: [Run(ticks)])
    yield 2, passes.actions
    yield 0.2, passes.disruptions
    yield 0.15, st.just([Restart(), Run(1)])
    if vocabulary.mouse:
        yield 40, passes.places.map(lambda place: [place, *_held(CLICK, 1)])


def _line_trouble(own_protocol: bool) -> Iterator[tuple[float, st.SearchStrategy[Steps]]]:
    delays, shares = st.sampled_from((0, 20, 60, 150)), st.sampled_from((0, 0.002, 0.01, 0.05))
    waits = st.sampled_from((5, 30, 90, 200, 400))
    outages = st.sampled_from((Wire(carrier=False), Wire(loss=1)))
    yield 2, st.builds(lambda *faults: [Wire(*faults), Run(30)], delays, shares, shares)
    yield 1, st.builds(lambda cut, wait: [cut, Run(wait), Wire(), Run(30)], outages, waits)
    yield 0.5, waits.map(lambda wait: [Pause(True), Run(wait), Pause(False)])
    if own_protocol:
        noise = st.binary(min_size=1, max_size=12) | st.text(
            "0123456789abcdef ,\n\r", min_size=1
        ).map(str.encode)
        yield 2, noise.map(lambda data: [Serial(data[:64], CTS | DSR | DCD), Run(3)])
