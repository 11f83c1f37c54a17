"""The page's input events, as the shell's. `source` is the `Input` of `input.js`."""

import json
from collections.abc import Collection, Iterator
from typing import Any

from ...hardware.input.events import ClickEvent, KeyEvent, PadEvent, TextEvent, WheelEvent
from ...hardware.input.keys import KEY_AT_USB_CODE, Button
from ...shell.host import ON_RELEASE, Focus, GamepadEvent, HostEvent, InputNeeds, Layout, Pointer
from ...shell.input.keyboard import alt_is_button, hot_key, label_of, symbol_of

_KEYS = frozenset(KEY_AT_USB_CODE.values())


class Events:
    def __init__(self, source: Any) -> None:
        self._source, self._typing = source, False
        self._pad_keys: Collection[str] = ()
        self._down: set[str] = set()

    def poll(self, needs: InputNeeds) -> Iterator[HostEvent]:
        if needs.pad_keys != self._pad_keys:
            self._pad_keys = needs.pad_keys
            self._source.setPadKeys(" ".join(needs.pad_keys))
        for event in json.loads(self._source.take(needs.pane)):
            yield from self._translate(event)

    def want_text(self, wanted: bool) -> None:
        if wanted != self._typing:
            self._typing = wanted
            self._source.wantText(wanted)

    def _translate(self, event: list[Any]) -> Iterator[HostEvent]:
        match event:
            case ["press", key, character, text, alt, shift]:
                yield from self._press(key, symbol_of(key, character), text, alt, shift)
            case ["release", key] if key in self._down:
                self._down.remove(key)
                yield KeyEvent(key, False)
            case ["release", key] if key in ON_RELEASE:
                yield ON_RELEASE[key]
            case ["text", text]:
                yield from _typed(text)
            case ["layout", characters, touch]:
                labels = {key: label_of(key, each) for key, each in characters.items()}
                yield Layout({key: label for key, label in labels.items() if label}, touch)
            case ["point", across, down]:
                yield Pointer(across, down)
            case ["click", button, down]:
                yield ClickEvent(button, down)
            case ["wheel", steps]:
                yield WheelEvent(steps)
            case ["pad", button, down]:
                yield PadEvent(0, Button[button].value, down)
            case ["gamepad", device, control, value, rest]:
                yield GamepadEvent(device, control, value, rest)
            case ["focus", gained]:
                yield Focus(gained)

    def _press(
        self, key: str, symbol: str, text: str, alt: bool, shift: bool
    ) -> Iterator[HostEvent]:
        alt = alt and not alt_is_button(key, self._down, self._pad_keys)
        if command := hot_key(symbol, alt, shift):
            yield command
            return
        if key in _KEYS:
            self._down.add(key)
            yield KeyEvent(key, True, symbol if symbol != key else "")
        yield from _typed(text)


def _typed(text: str) -> Iterator[TextEvent]:
    if text := "".join(filter(str.isprintable, text)):
        yield TextEvent(text)
