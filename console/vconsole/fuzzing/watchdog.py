"""Stops a call into a cart that does not end, by throwing HangError into it."""

import ctypes
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from ..errors import HangError
from ..runtime.diagnostics.source import is_cart_module

HANG_SECONDS = 3.0
_LONGER = 10
"""Times as long for loading a module, and for a rule of fuzz.py."""
_LOOKS = 10


@contextmanager
def watchdog(module: str = "", seconds: float = HANG_SECONDS) -> Iterator[None]:
    """Watches this thread. `module` is that of a cart which was not loaded from a path."""
    thread, outside, done = threading.get_ident(), {*_stack(sys._getframe())}, threading.Event()

    def call_in_progress() -> FrameType | None:
        found = None
        for frame in _stack(sys._current_frames().get(thread)):  # noqa: SLF001
            name = frame.f_globals.get("__name__", "")
            if frame not in outside and (name == module or is_cart_module(name)):
                found = frame
        return found

    def watch() -> None:
        last, looks = None, 0
        # Counts polls and not seconds, which also pass while a laptop sleeps.
        while not done.wait(seconds / _LOOKS):
            call = call_in_progress()
            last, looks = call, looks + 1 if call is last else 0
            if call and looks >= _LOOKS * (_LONGER if _may_be_long(call) else 1):
                throw = ctypes.pythonapi.PyThreadState_SetAsyncExc
                throw(ctypes.c_ulong(thread), ctypes.py_object(HangError))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def _may_be_long(call: FrameType) -> bool:
    return call.f_code.co_name == "<module>" or call.f_globals["__name__"].endswith(".fuzz")


def _stack(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back
