"""Hypothesis strategies for input.

Random presses rarely hold one key for long or tap one often, so those have passes of their own.
"""

from collections.abc import Iterable, Iterator
from itertools import count, cycle
from typing import TypeAlias, TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ...hardware.input.events import (
    FULL_TILT,
    ClickEvent,
    KeyEvent,
    MoveEvent,
    StickEvent,
    TextEvent,
    WheelEvent,
)
from ...hardware.input.keys import KEY_AT_USB_CODE
from ...hardware.profiles import PROFILES
from ...runtime.contract.steps import Draw, RoundTrip, Run, Step, Switch
from .constants import without_local_constants
from .vocabulary import Chord, Vocabulary

T = TypeVar("T")
Steps: TypeAlias = list[Step]

LONGEST_HOLD = 160
CLICK: Chord = (ClickEvent("left", True),)
_BATCH = 12
_TICKS_BETWEEN_DRAWS = 13


def trials(vocabulary: Vocabulary, size: tuple[int, int], first_seed: int) -> Iterator[Steps]:
    """Without end, and the same for the same seed. Every chord is held, and tapped, in turn."""
    passes = Passes(vocabulary, size)
    held = cycle(vocabulary.chords)
    for number in count(first_seed << 32):
        batches = (passes.under_hold(), passes.burst(), passes.mixture())
        for (opening, during), burst, mixture in zip(
            examples(batches[0], number),
            examples(batches[1], number),
            examples(batches[2], number),
            strict=False,
        ):
            chord = next(held)
            others = [s for s in during if s not in (*chord, *lifted(chord))]
            yield with_draws([*opening, *chord, *others])
            yield with_draws([*opening, *tap(chord) * (LONGEST_HOLD // 2)])
            yield with_draws(burst)
            yield with_draws(mixture)


class Passes:
    def __init__(self, vocabulary: Vocabulary, size: tuple[int, int]) -> None:
        self._chords = vocabulary.chords
        self._known = st.sampled_from(vocabulary.chords)
        any_key = st.sampled_from([(KeyEvent(key, True),) for key in KEY_AT_USB_CODE.values()])
        places = st.builds(MoveEvent, st.integers(0, size[0] - 1), st.integers(0, size[1] - 1))
        self.places, tilts = places, st.integers(-FULL_TILT, FULL_TILT)
        letters = st.characters(max_codepoint=0x3000).filter(str.isprintable)
        text = st.sampled_from(vocabulary.words) | st.text(letters, min_size=1, max_size=20)
        self._clicks = places.map(lambda place: [place, *tap(CLICK)])
        self.disruptions: st.SearchStrategy[Steps] = st.one_of(
            st.just([RoundTrip()]), st.sampled_from([[Switch(name)] for name in PROFILES])
        )
        self.actions: st.SearchStrategy[Steps] = st.one_of(
            self._known.map(tap),
            (self._known | any_key).map(tap),
            self._known.map(list),
            self._known.map(lifted),
            st.integers(1, 90).map(lambda ticks: [Run(ticks)]),
            self._clicks,
            st.builds(StickEvent, st.just(0), tilts, tilts).map(lambda tilt: [tilt, Run(8)]),
            st.tuples(places, places).map(lambda p: [p[0], *CLICK, Run(2), p[1], *tap(CLICK)]),
            st.integers(-3, 3).map(lambda steps: [WheelEvent(steps), Run(1)]),
            text.map(lambda typed: [s for each in typed for s in (TextEvent(each), Run(1))]),
            self.disruptions,
        )

    def mixture(self) -> st.SearchStrategy[Steps]:
        return st.lists(self.actions, min_size=15, max_size=50).map(joined)

    def burst(self) -> st.SearchStrategy[Steps]:
        """One-tick taps of a few chords, or of all."""
        some = st.lists(self._known, min_size=1, max_size=4) | st.just(self._chords)
        taps = some.flatmap(
            lambda chords: st.lists(
                st.sampled_from(chords).map(tap), min_size=60, max_size=LONGEST_HOLD
            )
        )
        clicks = st.lists(self._clicks, min_size=30, max_size=60)
        return self._upset(st.one_of(taps, taps, taps, clicks))

    def under_hold(self) -> st.SearchStrategy[tuple[Steps, Steps]]:
        """What opens a game, and then what happens while one chord is held."""
        opening = st.lists(self._known.map(tap), max_size=3).map(joined)
        every = st.permutations(self._chords).map(lambda chords: [*map(tap, chords)])
        waits = st.sampled_from([LONGEST_HOLD] * 3) | st.integers(1, LONGEST_HOLD)
        late = st.builds(lambda wait, taps: [[Run(wait)], *taps, *taps[::-1]], waits, every)
        throughout = st.lists(self._known, min_size=1, max_size=4).map(
            lambda chords: [*map(tap, chords)] * (LONGEST_HOLD // 2 // len(chords))
        )
        both = st.builds(lambda first, then: [*first, *then], throughout, late)
        return st.tuples(opening, self._upset(st.one_of(late, late, both)))

    def _upset(self, actions: st.SearchStrategy[list[Steps]]) -> st.SearchStrategy[Steps]:
        def insert(parts: list[Steps], disruption: Steps, place: int) -> Steps:
            place %= len(parts)
            return joined([*parts[:place], disruption, *parts[place:]])

        return st.builds(insert, actions, st.just([]) | self.disruptions, st.integers(0, 255))


def examples(strategy: st.SearchStrategy[T], number: int) -> list[T]:
    found: list[T] = []

    @seed(number)
    @settings(
        max_examples=_BATCH + 1,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
        database=None,
        deadline=None,
        derandomize=False,
    )
    @given(strategy)
    def collect(example: T) -> None:
        found.append(example)

    with without_local_constants():
        collect()
    return found[1:] or found  # the first is always the simplest


def lifted(chord: Chord) -> Steps:
    return [replace(press, down=False) for press in reversed(chord)]


def tap(chord: Chord) -> Steps:
    return [*chord, Run(1), *lifted(chord), Run(1)]


def joined(parts: Iterable[Steps]) -> Steps:
    return [step for part in parts for step in part]


def with_draws(steps: Steps, every: int = _TICKS_BETWEEN_DRAWS) -> Steps:
    """Drawing costs more than a tick, so only some ticks are drawn."""
    result: Steps = [Draw()]
    until_draw = every
    for step in (*steps, Run(2)):
        if not isinstance(step, Run):
            result.append(step)
            continue
        left = step.ticks
        while left >= until_draw:
            result += [Run(until_draw), Draw(0.5)]
            left, until_draw = left - until_draw, every
        result += [Run(left)] if left else []
        until_draw -= left
    return [*result, Draw()]
