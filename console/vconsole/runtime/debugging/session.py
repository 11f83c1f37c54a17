"""The debugger's place in a run. The past is shown on another console, so looking harms nothing."""

import math
from contextlib import suppress
from enum import Enum
from typing import Any, Protocol

from ...hardware.input.events import Event
from ..contract.program import TICK_RATE
from ..contract.rom import load_rom
from ..core import Core
from .rerun import Rerun
from .values import FieldPath, follow

PLOT_TICKS, MAX_PINS = 5 * TICK_RATE, 3


class Subject(Protocol):
    """A game or a replay. Its positions count the ticks that it has begun."""

    core: Core
    input_note: str

    @property
    def fault(self) -> str: ...

    @property
    def span(self) -> tuple[int, int]:
        """The earliest position that can be gone back to, and the present one."""

    def rerun(self, position: int) -> Rerun:
        """It starts at or before `position`."""

    def hold(self, event: Event) -> None:
        """Input for the next `step`."""

    def step(self) -> None:
        """Runs one new tick, if it can."""

    def go_back(self, position: int) -> None: ...


class Session:
    _live: Core
    _past: Rerun | None

    def __init__(self, subject: Subject, pins: list[FieldPath]) -> None:
        self.subject, self.pins, self._rom = subject, pins, load_rom()
        self.plots: dict[FieldPath, dict[int, float]] = {}
        self.fields: Any = None
        self.before: Any = None
        """Copies of the fields, now and a tick earlier."""
        self.boxes: list[tuple[float, float, float, float]] = []
        """Those that the latest tick tested."""
        self._start()

    @property
    def linked(self) -> bool:
        return self.subject.core.line is not None

    @property
    def in_past(self) -> bool:
        return self.position < self.subject.span[1]

    @property
    def core(self) -> Core:
        return self._past.core if self._past and self.in_past else self.subject.core

    def refresh(self) -> None:
        """Follows what happens to the game meanwhile: a reload, or a link's ticks."""
        if self.subject.core is not self._live:
            self._start()
        elif self.linked:
            self.position, self.before = self.subject.span[1], self.fields
            self._arrive()

    def step(self) -> bool:
        """Goes a tick forwards: by the recorded input in the past, and else by the player's."""
        if self.in_past:
            self.seek(self.position + 1)
            return True
        if self.linked or self.subject.fault:
            return False
        with self._rom.watching_boxes() as boxes:
            self.subject.step()
        if moved := self.in_past:
            self.position, self._past, self._live = self.subject.span[1], None, self.subject.core
            self.before, self.boxes = self.fields, boxes
        self._arrive()
        return moved

    def seek(self, position: int) -> None:
        first, last = self.subject.span
        if (position := min(max(position, first), last)) != self.position:
            self._show(position)

    def pin(self, path: FieldPath) -> None:
        """Or unpins it. The oldest pin makes room."""
        if path in self.pins:
            self.pins.remove(path)
        else:
            self.pins[:] = [*self.pins, path][-MAX_PINS:]
            self._show(self.position)

    def play_on(self) -> None:
        if self.in_past and self.subject.core is self._live:
            self.subject.go_back(self.position)

    def _start(self) -> None:
        self._live, self._past = self.subject.core, None
        self.plots.clear()
        self._show(self.subject.span[1])

    def _show(self, position: int) -> None:
        (first, last), past = self.subject.span, self._past
        self.position, self.before, self.boxes = position, None, []
        if first < last:
            start = max(position - 1, first)
            edge = max(position - PLOT_TICKS, first)
            if any(edge not in self.plots.get(path, ()) for path in self.pins):
                start = edge
            if past is None or not start - PLOT_TICKS < past.position <= start or past.fault:
                past = self.subject.rerun(start)
            self._past = past
            self._replay(past, position)
        self._arrive()

    def _replay(self, past: Rerun, position: int) -> None:
        self._plot(past.core, past.position)
        while past.position < position - 1 and past.advance():
            self._plot(past.core, past.position)
        if past.position < position:
            self.before = self._rom.copy_fields(past.core.program.cart)
            with self._rom.watching_boxes() as self.boxes:
                past.advance()

    def _arrive(self) -> None:
        self.fields = self._rom.copy_fields(self.core.program.cart)
        self._plot(self.core, self.position)

    def _plot(self, core: Core, position: int) -> None:
        for path in self.pins:
            self.plots.setdefault(path, {})[position] = _number(follow(core.program.cart, path))


def _number(value: Any) -> float:
    """A collection is plotted by its length, and an enum by its number or its place."""
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, int) else [*type(value)].index(value)
    with suppress(TypeError):
        return len(value)
    with suppress(TypeError, ValueError, OverflowError):
        return float(value)
    return math.nan
