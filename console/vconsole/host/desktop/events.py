"""SDL's events, as the shell's."""

import ctypes
import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

from ...errors import ConsoleError
from ...files import read_bytes
from ...hardware.input.events import ClickEvent, MouseButton, WheelEvent
from ...runtime.contract.drive import TEXT_SUFFIX
from ...runtime.stored.names import SAVE_SUFFIX
from ...runtime.stored.replay import REPLAY
from ...runtime.stored.snapshot import SNAPSHOT
from ...shell.host import (
    Command,
    Dropped,
    DroppedFile,
    Focus,
    GamepadEvent,
    HostEvent,
    InputNeeds,
    Layout,
    Notice,
    Pointer,
)
from .keyboard import HostKeyboard, read_layout
from .sdl import sdl2
from .window import Window

_BUTTONS: dict[int, MouseButton] = {1: "left", 2: "middle", 3: "right"}
_FOCUS = {sdl2.SDL_WINDOWEVENT_FOCUS_GAINED: True, sdl2.SDL_WINDOWEVENT_FOCUS_LOST: False}
_DATA_SUFFIXES = (".vsnap", ".vreplay", SAVE_SUFFIX, TEXT_SUFFIX, ".replaced")
_FULL_TILT = 32768
_POLL_CAN_STALL = sys.platform in ("win32", "darwin")
_STALLED_SECONDS = 0.03


class Events:
    def __init__(self, window: Window) -> None:
        self._window, self._keyboard = window, HostKeyboard()
        self._gamepads: dict[int, tuple[Any, list[int]]] = {}
        """Each one's handle, and where its axes were when it was plugged in."""

    def translate(self, events: list[Any], needs: InputNeeds) -> Iterator[HostEvent]:
        self._keyboard.pad_keys = needs.pad_keys
        for event, following in zip_longest(events, events[1:]):
            yield from self._of_window(event, needs.pane)
            yield from self._keyboard.translate(event, following)
            yield from self._of_gamepads(event)

    def want_text(self, wanted: bool) -> None:
        self._keyboard.want_text(wanted)

    def _of_window(self, event: Any, pane: int) -> Iterator[HostEvent]:
        match event.type:
            case sdl2.SDL_QUIT:
                yield Command.QUIT
            case sdl2.SDL_DROPFILE:
                path, offset = os.fsdecode(event.drop.file), sdl2.SDL_DropEvent.file.offset
                sdl2.SDL_free(ctypes.c_void_p.from_buffer(event.drop, offset))
                yield _dropped(Path(path))
            case sdl2.SDL_KEYMAPCHANGED:
                yield Layout(read_layout())
            case sdl2.SDL_MOUSEMOTION:
                yield Pointer(*self._window.locate(event.motion.x, event.motion.y, pane))
            case sdl2.SDL_MOUSEBUTTONDOWN | sdl2.SDL_MOUSEBUTTONUP:
                if button := _BUTTONS.get(event.button.button):
                    yield Pointer(*self._window.locate(event.button.x, event.button.y, pane))
                    yield ClickEvent(button, event.type == sdl2.SDL_MOUSEBUTTONDOWN)
            case sdl2.SDL_MOUSEWHEEL:
                yield WheelEvent(event.wheel.y)
            case sdl2.SDL_WINDOWEVENT if event.window.event in _FOCUS:
                yield Focus(_FOCUS[event.window.event])

    def _of_gamepads(self, event: Any) -> Iterator[GamepadEvent]:
        match event.type:
            case sdl2.SDL_CONTROLLERDEVICEADDED:
                self._open_gamepads()
            case sdl2.SDL_CONTROLLERDEVICEREMOVED if event.cdevice.which in self._gamepads:
                sdl2.SDL_GameControllerClose(self._gamepads.pop(event.cdevice.which)[0])
                yield GamepadEvent(event.cdevice.which, "")
            case sdl2.SDL_CONTROLLERBUTTONDOWN | sdl2.SDL_CONTROLLERBUTTONUP:
                if name := sdl2.SDL_GameControllerGetStringForButton(event.cbutton.button):
                    yield GamepadEvent(event.cbutton.which, name.decode(), event.cbutton.state)
            case sdl2.SDL_CONTROLLERAXISMOTION if event.caxis.which in self._gamepads:
                device, axis = event.caxis.which, event.caxis.axis
                name = sdl2.SDL_GameControllerGetStringForAxis(axis).decode()
                rest = self._gamepads[device][1][axis] / _FULL_TILT
                yield GamepadEvent(device, name, event.caxis.value / _FULL_TILT, rest)

    def _open_gamepads(self) -> None:
        for index in range(sdl2.SDL_NumJoysticks()):
            device = sdl2.SDL_JoystickGetDeviceInstanceID(index)
            wanted = device not in self._gamepads and sdl2.SDL_IsGameController(index)
            if wanted and (handle := sdl2.SDL_GameControllerOpen(index)):
                sdl2.SDL_GameControllerUpdate()
                axes = range(sdl2.SDL_CONTROLLER_AXIS_MAX)
                rest = [sdl2.SDL_GameControllerGetAxis(handle, axis) for axis in axes]
                self._gamepads[device] = handle, rest


def _dropped(path: Path) -> HostEvent:
    if path.suffix.lower() not in _DATA_SUFFIXES:
        return Dropped(str(path))
    try:
        return DroppedFile(path.name, read_bytes(path, max(SNAPSHOT.limit, REPLAY.limit)))
    except ConsoleError as error:
        return Notice(str(error))


def poll() -> list[Any]:
    events = []
    while sdl2.SDL_PollEvent(event := sdl2.SDL_Event()):
        events.append(event)
    return events


def poll_and_keep_running(frame: Callable[[], None]) -> list[Any]:
    """Windows and macOS hold up the poll for as long as the title bar is held. Meanwhile SDL
    tells its event watchers, by a timer, that the window is exposed."""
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
