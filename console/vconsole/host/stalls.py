"""Keeps frames coming while the system holds up the poll for events.

Windows and macOS do that for as long as the window's title bar or edge is held. Meanwhile SDL
tells its event watchers, by a timer, that the window is exposed.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

from .events import poll
from .sdl import sdl2

_POLL_CAN_STALL = sys.platform in ("win32", "darwin")
_STALLED_SECONDS = 0.03


def poll_and_keep_running(frame: Callable[[], None]) -> list[Any]:
    if not _POLL_CAN_STALL:
        return poll()
    stalled_at = time.monotonic() + _STALLED_SECONDS
    failures: list[BaseException] = []
    running = False

    def watch(_: object, event: Any) -> int:
        nonlocal running
        exposed = event[0].window.event == sdl2.SDL_WINDOWEVENT_EXPOSED
        due = not (running or failures) and time.monotonic() >= stalled_at
        if event[0].type == sdl2.SDL_WINDOWEVENT and exposed and due:
            running = True
            try:
                frame()
            except BaseException as error:  # it cannot pass through SDL
                failures.append(error)
            running = False
        return 0

    watcher = sdl2.SDL_EventFilter(watch)
    sdl2.SDL_AddEventWatch(watcher, None)
    try:
        events = poll()
    finally:
        sdl2.SDL_DelEventWatch(watcher, None)
    if failures:
        raise failures[0]
    return events
