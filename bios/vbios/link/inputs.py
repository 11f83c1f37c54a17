"""What a player does in a linked tick: how it is gathered, sent, and shown to the cart."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from vconsole.hardware.input.devices import Keyboard, KeyboardState
from vconsole.runtime.contract.program import TICK_RATE

BUTTON_MASK = 0x3FF
_KEYS = {"\b": "backspace", "\n": "return"}
_CHARACTERS_A_TICK, _MAX_WAITING = 4, 256
_BUTTON_BITS, _LONGEST_RUN = 10, 63
_PACKET_BYTES, _PACKET_TICKS = 128, 128


class Input(NamedTuple):
    buttons: int = 0
    typed: str = ""
    """A few printable characters, or one of `_KEYS`."""


class PendingInput:
    """Keeps the local player's taps and typing until a tick can take them."""

    def __init__(self) -> None:
        self._buttons = self._listening = 0
        self._typed = ""

    def note(self, buttons: int, keyboard: KeyboardState, wanted: bool) -> None:
        """Typing is sent only to a cart that has `wanted` text of late, as it costs a rollback."""
        self._buttons |= buttons
        self._listening = TICK_RATE // 2 if wanted else max(self._listening - 1, 0)
        if self._listening:
            keys = Keyboard(keyboard)
            self._typed += "\b" * keys.pressed("backspace", repeat=True) + keys.text
            self._typed = (self._typed + "\n" * keys.pressed("return"))[:_MAX_WAITING]

    def take(self) -> Input:
        typed = _first_typed(self._typed)
        taken = Input(self._buttons, typed)
        self._buttons, self._typed = 0, self._typed[len(typed) :]
        return taken

    def drop(self) -> None:
        self._buttons, self._typed = 0, ""


def keyboard_with(*typed: str) -> KeyboardState:
    state = KeyboardState()
    state.text_wanted = False
    for each in typed:
        if each in _KEYS:
            state.set(_KEYS[each], True)
        else:
            state.text += each
    return state


def packed(inputs: Iterable[Input]) -> bytes:
    """Encodes as many of the first inputs as fit in a short packet."""
    data = b""
    for (buttons, typed), same in groupby(inputs):
        text, left = typed.encode(), len(list(same))
        while left and len(data) < _PACKET_BYTES:
            run = 1 if text else min(left, _LONGEST_RUN)
            data += len(text).to_bytes(2) + text if text else b""
            data += (run << _BUTTON_BITS | buttons).to_bytes(2)
            left -= run
    return data


def unpacked(data: bytes) -> list[Input]:
    inputs: list[Input] = []
    at, typed = 0, ""
    while at + 2 <= len(data) and len(inputs) < _PACKET_TICKS:
        run, value = divmod(int.from_bytes(data[at : at + 2]), 1 << _BUTTON_BITS)
        at += 2
        if run:
            inputs += [Input(value, typed)] + [Input(value)] * (run - 1)
            typed = ""
        else:
            typed = _first_typed(data[at : at + value].decode(errors="ignore"))
            at += value
    return inputs


def _first_typed(text: str) -> str:
    """One tick's text. It avoids `isprintable`, whose answers depend on the Python version."""
    if text[:1] in _KEYS:
        return text[0]
    text = text[:_CHARACTERS_A_TICK]
    controls = (at for at, each in enumerate(text) if each < " " or "\x7f" <= each < "\xa0")
    return text[: next(controls, None)]
