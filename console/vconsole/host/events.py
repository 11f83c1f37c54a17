"""SDL's events, as input for the console and commands for the player."""

import ctypes
import os
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..hardware.input.events import (
    ClickEvent,
    Event,
    KeyEvent,
    MouseButton,
    ReleaseAll,
    TextEvent,
    WheelEvent,
)
from ..hardware.input.keys import KEY_AT_USB_CODE, KEY_OF_SIGN
from .commands import HOT_KEYS, ON_RELEASE, Command
from .gamepads import Control, Gamepads, Plugged
from .sdl import sdl2


class Pointer(NamedTuple):
    """The mouse's place in the window."""

    x: int
    y: int


class Dropped(NamedTuple):
    path: str


_BUTTONS: dict[int, MouseButton] = {1: "left", 2: "middle", 3: "right"}


def poll(gamepads: Gamepads) -> Iterator[Event | Command | Pointer | Dropped | Control | Plugged]:
    event = sdl2.SDL_Event()
    while sdl2.SDL_PollEvent(event):
        if event.type == sdl2.SDL_DROPFILE:
            path = os.fsdecode(event.drop.file)
            sdl2.SDL_free(ctypes.c_void_p.from_buffer(event.drop, sdl2.SDL_DropEvent.file.offset))
            yield Dropped(path)
        yield from _translate(event)
        yield from gamepads.translate(event)


def _translate(event: Any) -> Iterator[Event | Command | Pointer]:
    match event.type:
        case sdl2.SDL_QUIT:
            yield Command.QUIT
        case sdl2.SDL_KEYDOWN | sdl2.SDL_KEYUP if not event.key.repeat:
            yield from _key(event.key.keysym, event.type == sdl2.SDL_KEYDOWN)
        case sdl2.SDL_TEXTINPUT:
            text = event.text.text.decode(errors="ignore")
            if not sdl2.SDL_GetModState() & sdl2.KMOD_LALT or sys.platform == "darwin":
                yield TextEvent("".join(filter(str.isprintable, text)))
        case sdl2.SDL_MOUSEMOTION:
            yield Pointer(event.motion.x, event.motion.y)
        case sdl2.SDL_MOUSEBUTTONDOWN | sdl2.SDL_MOUSEBUTTONUP if event.button.button in _BUTTONS:
            yield Pointer(event.button.x, event.button.y)
            yield ClickEvent(_BUTTONS[event.button.button], event.type == sdl2.SDL_MOUSEBUTTONDOWN)
        case sdl2.SDL_MOUSEWHEEL:
            yield WheelEvent(event.wheel.y)
        case sdl2.SDL_WINDOWEVENT if event.window.event == sdl2.SDL_WINDOWEVENT_FOCUS_LOST:
            yield ReleaseAll()


def _key(keysym: Any, down: bool) -> Iterator[Event | Command]:
    key = KEY_AT_USB_CODE.get(keysym.scancode)
    if key is None:
        return
    symbol = _symbol(key, keysym.sym)
    alt, shift = keysym.mod & sdl2.KMOD_LALT, keysym.mod & sdl2.KMOD_SHIFT
    # Shift may be held for the game, so it only matters where it makes a hot key of its own.
    plain = f"alt+{symbol}" if alt else symbol
    command = (shift and HOT_KEYS.get(f"shift+{plain}")) or HOT_KEYS.get(plain)
    if command and down:
        yield command
    elif not down and symbol in ON_RELEASE:
        yield ON_RELEASE[symbol]
    else:
        yield KeyEvent(key, down, symbol if down and symbol != key else "")


def _symbol(key: str, code: int) -> str:
    """What the layout calls a key. Digits, and letters of other alphabets, go by position."""
    character = chr(code) if code < 128 and not key.isdigit() else ""
    return character if character.isalnum() else KEY_OF_SIGN.get(character, key)
