"""The input controller: a queue of events, latched once a tick.

An event waits for the next tick if applying it now would hide an earlier one. So a tap shorter
than a tick is held for one tick, and typing keeps its order with Backspace and Return.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

import msgspec

from ...errors import ConsoleError
from .devices import KeyboardState, MouseState
from .events import (
    Buttons,
    ClickEvent,
    Event,
    KeyEvent,
    MoveEvent,
    PadEvent,
    ReleaseAll,
    RewireEvent,
    StickEvent,
    TextEvent,
    Tilt,
    WheelEvent,
)
from .keys import PAD_KEYS, Button, is_hot
from .labels import KeyLabels

MAX_QUEUE = 4096
_EDITING = frozenset(("backspace", "delete", "return", "kpenter", "escape", "tab", "left", "right"))


class InputState(msgspec.Struct):
    keyboard: KeyboardState = msgspec.field(default_factory=KeyboardState)
    mouse: MouseState = msgspec.field(default_factory=MouseState)
    buttons: Annotated[list[Buttons], msgspec.Meta(min_length=2, max_length=2)] = msgspec.field(
        default_factory=lambda: [0, 0]
    )
    """Held on each pad itself, as opposed to through the keyboard."""
    queue: Annotated[list[Event], msgspec.Meta(max_length=MAX_QUEUE)] = []
    chosen_keys: dict[str, str] = {}
    sticks: dict[Literal[0, 1], tuple[Tilt, Tilt]] = {}


def pad_wiring(
    cart_keys: Mapping[Button, Sequence[str]], chosen: Mapping[str, str]
) -> dict[str, tuple[int, int]]:
    """The pad and buttons of each key. The player's choices come first, then the cart's."""
    players = {Button[name]: [key] for name, key in chosen.items() if name in Button.__members__}
    wiring: dict[str, tuple[int, int]] = {}
    for pad, layout in ((1, PAD_KEYS[1]), (0, PAD_KEYS[0]), (0, cart_keys), (0, players)):
        replaced = sum(map(int, layout))
        wiring = {
            key: (old, wires & ~(replaced * (old == pad))) for key, (old, wires) in wiring.items()
        }
        # A key can be two buttons at once, as the corners of the keypad are.
        for key in dict.fromkeys(key for keys in layout.values() for key in keys):
            wiring.pop(key, None)  # so that keys stay in the order in which they are listed
            wiring[key] = pad, sum(int(button) for button, keys in layout.items() if key in keys)
    return wiring


def keys_of_buttons(wiring: Mapping[str, tuple[int, int]], pad: int = 0) -> dict[str, list[str]]:
    return {
        name: [key for key, (owner, wires) in wiring.items() if owner == pad and wires & button]
        for name, button in Button.__members__.items()
    }


class InputController:
    def __init__(self, cart_keys: Mapping[Button, Sequence[str]]) -> None:
        self.state = InputState()
        self._cart_keys = cart_keys
        self._wired_for: dict[str, str] | None = None
        self._wiring: dict[str, tuple[int, int]] = {}
        self._changed_buttons = [0, 0]
        self.labels = KeyLabels(keys_of_buttons(pad_wiring(cart_keys, {})), {})
        """For drawing only. The host updates them to match its keyboard layout."""

    def check(self) -> None:
        wanted = [key for keys in self._cart_keys.values() for key in keys]
        for key in filter(is_hot, (*wanted, self.state.keyboard.hot_key_wanted)):
            raise ValueError(
                f"{key} is a hot key of the console, so it never reaches the cart: "
                "use another, such as F3 to F8, F10, or Ctrl with a letter"
            )

    def post(self, event: Event) -> None:
        queue = self.state.queue
        if queue and isinstance(event, MoveEvent) and isinstance(queue[-1], MoveEvent):
            queue.pop()
        if len(queue) >= MAX_QUEUE:
            raise ConsoleError(f"over {MAX_QUEUE} input events are waiting: run some ticks")
        queue.append(event)

    def latch(self) -> list[int]:
        """Begins a tick. Returns the buttons held on each pad."""
        state = self.state
        state.keyboard.begin_tick()
        state.mouse.begin_tick()
        self._changed_buttons = [0, 0]
        while state.queue and not self._must_wait(state.queue[0]):
            self._apply(state.queue.pop(0))
        if self._wired_for is not state.chosen_keys:
            self._wired_for = state.chosen_keys
            self._wiring = pad_wiring(self._cart_keys, state.chosen_keys)
        pads = state.buttons.copy()
        for key in state.keyboard.down:
            pad, button = self._wiring.get(key, (0, 0))
            pads[pad] |= button
        return pads

    def _must_wait(self, event: Event) -> bool:
        keyboard, mouse = self.state.keyboard, self.state.mouse
        match event:
            case KeyEvent(key, down):
                if down == (key in keyboard.down):
                    return False
                return keyboard.changed(key) or (down and key in _EDITING and bool(keyboard.text))
            case TextEvent():
                return any(keyboard.down.get(key) == 0 for key in _EDITING)
            case PadEvent(pad, buttons, down):
                held = self.state.buttons[pad]
                return bool(self._changed_buttons[pad] & buttons & (~held if down else held))
            case ClickEvent(button, down):
                return down != (button in mouse.down) and mouse.changed(button)
            case MoveEvent():
                return bool(mouse.released) or 0 in mouse.down.values()
            case ReleaseAll():
                fresh = 0 in keyboard.down.values() or 0 in mouse.down.values()
                return fresh or any(self._changed_buttons)
        return False

    def _apply(self, event: Event) -> None:
        keyboard, mouse, held = self.state.keyboard, self.state.mouse, self.state.buttons
        match event:
            case KeyEvent(key, down, symbol):
                if down and key not in keyboard.down:
                    keyboard.add_shortcut(symbol or key)
                keyboard.set(key, down)
            case TextEvent(text):
                keyboard.text += text
            case PadEvent(pad, buttons, down):
                before = held[pad]
                held[pad] = before | buttons if down else before & ~buttons
                self._changed_buttons[pad] |= before ^ held[pad]
            case StickEvent(pad, x, y):
                self.state.sticks[pad] = x, y
            case ClickEvent(button, down):
                mouse.set(button, down)
            case MoveEvent(x, y):
                mouse.move(x, y)
            case WheelEvent(steps):
                mouse.wheel += steps
            case RewireEvent(keys):
                self.state.chosen_keys = keys
            case ReleaseAll():
                self._release_all()

    def _release_all(self) -> None:
        state = self.state
        for device in (state.keyboard, state.mouse):
            for name in list(device.down):
                device.set(name, False)
        self._changed_buttons, state.buttons[:] = state.buttons.copy(), [0, 0]
        state.sticks.clear()
