"""SDL's events, as input for the console and commands for the player."""

import ctypes
import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from ...hardware.input.events import ClickEvent, Event, MouseButton, ReleaseAll, WheelEvent
from ...shell.gamepads import Control, Gamepads, Plugged
from ...shell.host import Command
from .keyboard import HostKeyboard, read_layout
from .sdl import sdl2


class Pointer(NamedTuple):
    """The mouse's place in the window."""

    x: int
    y: int


class Dropped(NamedTuple):
    path: str


class Layout(NamedTuple):
    labels: dict[str, str]


_BUTTONS: dict[int, MouseButton] = {1: "left", 2: "middle", 3: "right"}


def poll() -> list[Any]:
    events = []
    while sdl2.SDL_PollEvent(event := sdl2.SDL_Event()):
        events.append(event)
    return events


def translate(
    events: list[Any], keyboard: HostKeyboard, gamepads: Gamepads
) -> Iterator[Event | Command | Pointer | Dropped | Layout | Control | Plugged]:
    for event, following in zip_longest(events, events[1:]):
        if event.type == sdl2.SDL_DROPFILE:
            path = os.fsdecode(event.drop.file)
            sdl2.SDL_free(ctypes.c_void_p.from_buffer(event.drop, sdl2.SDL_DropEvent.file.offset))
            yield Dropped(path)
        yield from _translate(event)
        yield from keyboard.translate(event, following)
        yield from gamepads.translate(event)


def _translate(event: Any) -> Iterator[Event | Command | Pointer | Layout]:
    match event.type:
        case sdl2.SDL_QUIT:
            yield Command.QUIT
        case sdl2.SDL_KEYMAPCHANGED:
            yield Layout(read_layout())
        case sdl2.SDL_MOUSEMOTION:
            yield Pointer(event.motion.x, event.motion.y)
        case sdl2.SDL_MOUSEBUTTONDOWN | sdl2.SDL_MOUSEBUTTONUP if event.button.button in _BUTTONS:
            yield Pointer(event.button.x, event.button.y)
            yield ClickEvent(_BUTTONS[event.button.button], event.type == sdl2.SDL_MOUSEBUTTONDOWN)
        case sdl2.SDL_MOUSEWHEEL:
            yield WheelEvent(event.wheel.y)
        case sdl2.SDL_WINDOWEVENT if event.window.event == sdl2.SDL_WINDOWEVENT_FOCUS_LOST:
            yield ReleaseAll()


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
