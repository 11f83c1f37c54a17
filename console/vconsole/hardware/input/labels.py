"""What to call a key when telling the player to press it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .keys import KEY_AT_USB_CODE, KEY_OF_SIGN

PLACEHOLDER = re.compile(r"\{@(\w+)(\*?)\}")
_SIDED = {"ctrl": "Ctrl", "shift": "Shift", "alt": "Alt", "gui": "Logo"}
_KEYPAD = {"divide": "/", "multiply": "*", "minus": "-", "plus": "+", "period": "."}
_US_LABELS = {
    **{key: key.title() for key in KEY_AT_USB_CODE.values()},
    **{
        key: f"Keypad {_KEYPAD.get(key[2:], key[2:].title())}"
        for key in KEY_AT_USB_CODE.values()
        if key.startswith("kp")
    },
    **{key: sign for sign, key in KEY_OF_SIGN.items() if key != "space"},
    **{f"l{key}": f"Left {label}" for key, label in _SIDED.items()},
    **{f"r{key}": f"Right {label}" for key, label in _SIDED.items()},
    "escape": "Esc",
    "capslock": "Caps Lock",
    "numlock": "Num Lock",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "less": "<",
}
_DIRECTIONS = ("UP", "LEFT", "DOWN", "RIGHT")


@dataclass(frozen=True)
class KeyLabels:
    buttons: Mapping[str, Sequence[str]]
    """The keys of each button of the player's pad."""
    layout: Mapping[str, str]
    """What the layout has at each position that types."""
    touch: bool = False
    """Whether the pad is on the screen, where its buttons bear their own names."""

    def of(self, key: str) -> str:
        return self.layout.get(key) or _US_LABELS.get(key, key)

    def fill(self, text: str) -> str:
        return PLACEHOLDER.sub(self._replacement, text)

    def _replacement(self, found: re.Match[str]) -> str:
        name, every = found.groups()
        if name == "MOVE":
            keys = self.fill(" ".join(f"{{@{direction}}}" for direction in _DIRECTIONS))
            return "Arrows" if keys == "Up Left Down Right" else keys
        if name not in self.buttons:
            return self.of(name) if name in _US_LABELS else found[0]
        if self.touch:
            return name.title()
        wired = self.buttons[name]
        shown = [key for key in wired if not key.startswith("kp")] or wired or ["(no key)"]
        return " or ".join(map(self.of, shown if every else shown[:1]))
