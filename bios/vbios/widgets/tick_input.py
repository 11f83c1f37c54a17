"""Reduces a tick's keys and pad to one action, so that a key that feeds the pad acts once."""

from dataclasses import dataclass

from vconsole.hardware.input.keys import Button

from ..api.screen import Display
from ..api.system import System
from .geometry import Point, in_units

DIRECTIONS = ("up", "down", "left", "right")

_REPEATING_KEYS = (*DIRECTIONS, "pageup", "pagedown", "backspace", "delete")
_KEYS = {"return": "enter", "kpenter": "enter", "escape": "escape", "tab": "next"}
_KEYS |= {"home": "home", "end": "end"}
_REPEATING_BUTTONS = {Button[name.upper()]: name for name in DIRECTIONS}
_REPEATING_BUTTONS |= {Button.X: "pageup", Button.Y: "pagedown"}
_BUTTONS = {Button.A: "press", Button.B: "back", Button.START: "start", Button.SELECT: "next"}


@dataclass(frozen=True)
class TickInput:
    action: str
    """A value of the tables above, "previous", or "" for none."""
    text: str
    pointer: Point
    moved: bool
    click: bool
    click_or_repeat: bool
    holding: bool
    release: bool
    wheel: int
    display: Display


def read(system: System, typing: bool) -> TickInput:
    mouse, keyboard = system.mouse, system.keyboard
    # Any key may be wired to the pad, so while one is down the pad cannot be told from typing.
    keys_only = typing and bool(keys_down(system) or keyboard.text)
    chord = keyboard.held("ctrl") or keyboard.held("alt")
    return TickInput(
        "" if chord else _key_action(system, typing) or ("" if keys_only else _pad_action(system)),
        keyboard.text if typing else "",
        in_units(mouse.x, mouse.y, system.display),
        mouse.moved,
        mouse.pressed("left"),
        mouse.pressed("left", repeat=True),
        mouse.held("left"),
        mouse.released("left"),
        mouse.wheel,
        system.display,
    )


def keys_down(system: System) -> list[str]:
    return list(system.keyboard.__state__.down)


def everything_down(system: System) -> list[str]:
    pad = system.__menu_pad__
    buttons = [f"pad {button.name}" for button in Button if pad.held(button)]
    return keys_down(system) + buttons + ["mouse"] * system.mouse.held("left")


def shortcut_pressed(system: System, shortcut: str, typing: bool) -> bool:
    """A field keeps the keys that it could use: all but function keys and chords."""
    if not shortcut or not system.keyboard.shortcut(shortcut):
        return False
    *modifiers, key = shortcut.lower().split("+")
    function_key = key[0] == "f" and key[1:].isdigit()
    return not typing or function_key or "ctrl" in modifiers or "alt" in modifiers


def _key_action(system: System, typing: bool) -> str:
    keyboard = system.keyboard
    if not keys_down(system):
        return ""
    for key, action in _KEYS.items():
        if keyboard.pressed(key):
            return "previous" if key == "tab" and keyboard.held("shift") else action
    if not typing and keyboard.pressed("space"):
        return "press"
    return next((key for key in _REPEATING_KEYS if keyboard.pressed(key, repeat=True)), "")


def _pad_action(system: System) -> str:
    pad = system.__menu_pad__
    for table, repeat in ((_BUTTONS, False), (_REPEATING_BUTTONS, True)):
        for button, action in table.items():
            if pad.pressed(button, repeat=repeat):
                return action
    return ""
