"""Follows a cart line by line. It is slow, and so only for ticks that are being run again."""

import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

from ..diagnostics.source import is_cart_module


class Line(NamedTuple):
    path: str
    number: int

    @property
    def file(self) -> str:
        return Path(self.path).name

    @property
    def source(self) -> str:
        return linecache.getline(self.path, self.number).strip()


def is_cart_frame(frame: FrameType, module: str) -> bool:
    """`module` is that of a cart which was not loaded from a path."""
    name = frame.f_globals.get("__name__", "")
    return bool(name == module or is_cart_module(name))


@contextmanager
def tracing(module: str, ran: Callable[[Line | None], None]) -> Iterator[None]:
    """Tells `ran` of each line of the cart that has run, and gives it None for other code.

    What the BIOS or a library does for a line counts as that line's doing.
    """
    outside, current = sys._getframe(2), None

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal current
        if event == "call" and not is_cart_frame(frame, module):
            return None
        ran(current)
        at = frame.f_back if event == "return" else frame
        while at and at is not outside and not is_cart_frame(at, module):
            at = at.f_back
        current = Line(at.f_code.co_filename, at.f_lineno) if at and at is not outside else None
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(before)
        ran(None)
