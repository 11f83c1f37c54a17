"""SDL's key and text events, as keys, typing and hot keys, whatever the layout."""

import sys
from collections.abc import Collection, Iterator
from typing import Any

from ...hardware.input.events import Event, KeyEvent, TextEvent
from ...hardware.input.keys import KEY_AT_USB_CODE, KEY_OF_SIGN
from ...shell.host import ON_RELEASE, Command
from ...shell.input.keyboard import alt_is_button, hot_key, label_of, symbol_of
from .sdl import sdl2

# Systems let these change places, and then SDL tells only by the key code.
_MOVABLE = {
    sdl2.SDLK_ESCAPE: "escape",
    sdl2.SDLK_BACKSPACE: "backspace",
    sdl2.SDLK_CAPSLOCK: "capslock",
    **{sdl2.SDLK_SCANCODE_MASK | code: KEY_AT_USB_CODE[code] for code in range(224, 232)},
}


class HostKeyboard:
    def __init__(self) -> None:
        self.pad_keys: Collection[str] = ()
        self._down: dict[int, str] = {}
        """For each scancode, the key that the console was given."""
        self._last = sdl2.SDL_Keysym()
        """The key that the next text comes from."""
        self._taken = False

    def want_text(self, wanted: bool) -> None:
        """An input method takes keys away from the game, so it is on only for typing."""
        wanted |= "ralt" in self._down.values()  # only its text tells AltGr from Alt
        if wanted != bool(sdl2.SDL_IsTextInputActive()):
            (sdl2.SDL_StartTextInput if wanted else sdl2.SDL_StopTextInput)()

    def translate(self, event: Any, following: Any) -> Iterator[Event | Command]:
        if event.type == sdl2.SDL_KEYDOWN:
            self._last = event.key.keysym
            if not event.key.repeat:
                yield from self._press(self._last, _text_of(following))
        elif event.type == sdl2.SDL_KEYUP:
            yield from self._release(event.key.keysym)
        elif (text := _text_of(event)) and not self._taken and _may_type(self._last, text):
            yield TextEvent(text)

    def _press(self, keysym: Any, text: str) -> Iterator[Event | Command]:
        key, self._taken = _key_of(keysym), False
        if key is None:
            return
        typing, character = sdl2.SDL_IsTextInputActive(), _character(keysym.sym)
        # What AltGr makes of a key is a symbol of its own, which matches no shortcut.
        symbol = text if _is_third_level(keysym, text) else symbol_of(key, character)
        alt = keysym.mod & (sdl2.KMOD_ALT if typing or not character else sdl2.KMOD_LALT)
        alt = alt and not alt_is_button(key, self._down.values(), self.pad_keys)
        if command := hot_key(symbol, bool(alt), bool(keysym.mod & sdl2.KMOD_SHIFT)):
            self._taken = True
            yield command
            return
        self._down[keysym.scancode] = key
        yield KeyEvent(key, True, symbol if symbol != key else "")
        if not typing and (text := _plain_text(keysym)):
            yield TextEvent(text)

    def _release(self, keysym: Any) -> Iterator[Event | Command]:
        key = self._down.pop(keysym.scancode, None)
        if key and key not in self._down.values():
            yield KeyEvent(key, False)
        elif command := ON_RELEASE.get(_key_of(keysym) or ""):
            yield command
        if keysym.scancode == self._last.scancode:  # an input method's text comes with no key
            self._last, self._taken = sdl2.SDL_Keysym(), False


def read_layout() -> dict[str, str]:
    """The label of each key that types."""
    layout = {}
    for scancode, key in KEY_AT_USB_CODE.items():
        code = sdl2.SDL_GetKeyFromScancode(scancode)
        if label := label_of(key, _character(code)):
            layout[key] = label
        elif code == sdl2.SDLK_SCANCODE_MASK and key in KEY_OF_SIGN.values():
            layout[key] = "Accent"  # a dead key, which SDL cannot name
    return layout


def _key_of(keysym: Any) -> str | None:
    return _MOVABLE.get(keysym.sym) or KEY_AT_USB_CODE.get(keysym.scancode)


def _character(code: int) -> str:
    return chr(code) if 0 <= code <= sys.maxunicode and chr(code).isprintable() else ""


def _text_of(event: Any) -> str:
    if event is None or event.type != sdl2.SDL_TEXTINPUT:
        return ""
    return "".join(filter(str.isprintable, event.text.text.decode(errors="ignore")))


def _is_third_level(keysym: Any, text: str) -> bool:
    """SDL reports AltGr as right Alt. So does Option type on a Mac, and Ctrl+Alt on Windows."""
    left = sys.platform == "darwin" or (sys.platform == "win32" and keysym.mod & sdl2.KMOD_CTRL)
    held = keysym.mod & (sdl2.KMOD_ALT if left else sdl2.KMOD_RALT)
    return bool(held and text) and text.lower() != _character(keysym.sym)


def _may_type(keysym: Any, text: str) -> bool:
    chord = keysym.mod & (sdl2.KMOD_CTRL | sdl2.KMOD_ALT | sdl2.KMOD_GUI)
    return not chord or _is_third_level(keysym, text)


def _plain_text(keysym: Any) -> str:
    """What a key types by itself, for a cart that begins to read text in this very frame."""
    text, shift = _character(keysym.sym), bool(keysym.mod & sdl2.KMOD_SHIFT)
    if not _may_type(keysym, text) or (shift and not (text.isalpha() or text == " ")):
        return ""
    return text.upper() if shift != bool(keysym.mod & sdl2.KMOD_CAPS) else text
