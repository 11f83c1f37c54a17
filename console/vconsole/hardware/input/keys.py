"""Keys by position, named as on a US keyboard, and the buttons of a pad."""

from enum import IntFlag
from string import ascii_lowercase

from ...errors import unknown


class Button(IntFlag):
    UP = 1 << 0
    DOWN = 1 << 1
    LEFT = 1 << 2
    RIGHT = 1 << 3
    A = 1 << 4
    B = 1 << 5
    X = 1 << 6
    Y = 1 << 7
    START = 1 << 8
    SELECT = 1 << 9


def _run(first: int, names: str) -> dict[int, str]:
    return dict(enumerate(names.split(), first))


KEY_AT_USB_CODE = {
    **_run(4, " ".join(ascii_lowercase + "1234567890")),
    **_run(40, "return escape backspace tab space minus equals leftbracket rightbracket backslash"),
    **_run(51, "semicolon apostrophe grave comma period slash capslock"),
    **_run(58, " ".join(f"f{number}" for number in range(1, 13))),
    **_run(72, "pause insert home pageup delete end pagedown right left down up numlock"),
    **_run(84, "kpdivide kpmultiply kpminus kpplus kpenter"),
    **_run(89, "kp1 kp2 kp3 kp4 kp5 kp6 kp7 kp8 kp9 kp0 kpperiod less"),
    **_run(224, "lctrl lshift lalt lgui rctrl rshift ralt rgui"),
}
MODIFIERS = ("ctrl", "alt", "shift")
_PUNCTUATION = "space minus equals leftbracket rightbracket backslash semicolon apostrophe grave"
KEY_OF_SIGN = dict(zip(" -=[]\\;'`,./", f"{_PUNCTUATION} comma period slash".split(), strict=True))
_MEANINGS: dict[str, tuple[str, ...]] = {
    **{name: (name,) for name in KEY_AT_USB_CODE.values()},
    **{name: (f"l{name}", f"r{name}") for name in MODIFIERS},
    **{sign: (name,) for sign, name in KEY_OF_SIGN.items()},
    "enter": ("return",),
    "esc": ("escape",),
}

PAD_KEYS: tuple[dict[Button, tuple[str, ...]], ...] = (
    {
        Button.UP: ("up", "kp8"),
        Button.DOWN: ("down", "kp2"),
        Button.LEFT: ("left", "kp4"),
        Button.RIGHT: ("right", "kp6"),
        Button.A: ("z", "space"),
        Button.B: ("x",),
        Button.X: ("a",),
        Button.Y: ("s",),
        Button.START: ("return", "kpenter"),
        Button.SELECT: ("tab",),
    },
    {
        Button.UP: ("i",),
        Button.DOWN: ("k",),
        Button.LEFT: ("j",),
        Button.RIGHT: ("l",),
        Button.A: ("n",),
        Button.B: ("m",),
        Button.X: ("u",),
        Button.Y: ("o",),
        Button.START: ("p",),
        Button.SELECT: ("h",),
    },
)
_CONSOLE_KEYS = ("f1", "f2", "f9", "f11", "f12", "pause")
_CONSOLE_KEYS_WITH_ALT = ("l", "o", "p", "s", "return")


def is_hot(shortcut: str) -> bool:
    """Whether the console takes this key or combination, so that no cart can have it."""
    *modifiers, key = shortcut.split("+")
    return key in (_CONSOLE_KEYS_WITH_ALT if "alt" in modifiers else _CONSOLE_KEYS)


def keys_named(name: str) -> tuple[str, ...]:
    """The keys that a name stands for: one, or both sides for "ctrl", "alt" and "shift"."""
    keys = _MEANINGS.get(name) or _MEANINGS.get(str(name).lower())
    if keys is None:
        raise unknown("key", name, KEY_AT_USB_CODE.values())
    return keys
