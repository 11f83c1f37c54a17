"""Finds the line that gave a field a value which the state audit refuses."""

import re
from collections.abc import Callable
from contextlib import suppress

from ...errors import CART_FAULTS, StateError
from ..contract.steps import Step
from ..core import Core
from ..loading.loader import Cartridge
from ..stored.replay import Replay
from .rerun import Rerun
from .tracer import Line, tracing
from .values import Name, fingerprint, part_of

_STRIDE = 60
_MAX_AUDITS = 20_000
"""Within the one tick that is traced."""
_ASSIGNED = "; assigned in "
_FIELD = re.compile(r"\w+\.(\w+)")
_DECLARATION = re.compile(r"; see [^;]*, line \d+$")


def field_in(message: str) -> str:
    """The cart's field that a StateError is about, if any."""
    return found[1] if (found := _FIELD.match(message)) else ""


def blamed(message: str, line: Line | None) -> str:
    if line is None:
        return message
    place = f"{line.file}, line {line.number}" + f": {line.source[:120]}" * bool(line.source)
    return f"{_DECLARATION.sub('', message)}{_ASSIGNED}{place}"


class Blame:
    """Rewords a core's StateErrors. It searches once for each field, since errors come again."""

    def __init__(self, core: Core, run: Callable[[], Replay[list[Step]] | None]) -> None:
        """`run` gives a replay that ends now, and starts when the field was still valid."""
        self._cartridge, self._run, self._lines = core.cartridge, run, dict[str, Line | None]()

    def __call__(self, error: StateError) -> None:
        if (field := field_in(str(error))) and _ASSIGNED not in str(error):
            if field not in self._lines:
                replay = self._run()
                self._lines[field] = (
                    assigning_line(field, replay, self._cartridge) if replay else None
                )
            error.args = (blamed(str(error), self._lines[field]),)


def assigning_line(field: str, replay: Replay[list[Step]], cartridge: Cartridge) -> Line | None:
    """The line after which the field stayed wrong. None if running it again does not show one."""
    with suppress(*CART_FAULTS):
        return _Search(field, replay, cartridge).find()
    return None


class _Search:
    def __init__(self, field: str, replay: Replay[list[Step]], cartridge: Cartridge) -> None:
        self._field, self._run = field, (replay, cartridge)
        self._core: Core | None = None
        self._line: Line | None = None
        self._wrong, self._seen, self._audits = False, b"", 0
        self._by_type = False
        """Whether the types alone show it. That is quicker to check than what is shared."""

    def find(self) -> Line | None:
        good, rerun = self._last_good(0, _STRIDE)
        if not self._refuses(rerun.core.program.save):
            return None
        self._by_type = self._refuses(rerun.core.program.fields)
        module = self._run[1].program.__module__
        if good is None:
            with tracing(module, self._ran):
                Rerun(*self._run, starting=lambda core: setattr(self, "_core", core))
            return self._line
        good, _ = self._last_good(good, 1, good + _STRIDE)
        rerun = Rerun(*self._run)
        rerun.advance_to(good or 0)
        self._core = rerun.core
        with tracing(module, self._ran):
            rerun.advance()
        return self._line

    def _last_good(self, start: int, stride: int, end: int = 1 << 62) -> tuple[int | None, Rerun]:
        good, rerun, position = None, Rerun(*self._run), start
        while position <= end:
            rerun.advance_to(position)
            if rerun.position < position:
                break
            good = good if self._refuses(rerun.core.program.save) else position
            position += stride
        return good, rerun

    def _ran(self, line: Line | None) -> None:
        if self._core is None or self._audits > _MAX_AUDITS:
            return
        program = self._core.program
        if self._by_type:
            before, self._seen = self._seen, fingerprint(part_of(program.cart, Name(self._field)))
            if before == self._seen:
                return
        self._audits += 1
        wrong = self._refuses(program.fields if self._by_type else program.save)
        if wrong != self._wrong:
            self._wrong, self._line = wrong, line if wrong else None

    def _refuses(self, audit: Callable[[], object]) -> bool:
        try:
            audit()
        except StateError as error:
            return field_in(str(error)) == self._field
        return False
