"""Turns gamepads' controls into the buttons of the two pads. Gamepads come and go at any time."""

from collections.abc import Iterator, Mapping
from math import copysign
from typing import NamedTuple

from ...hardware.input.events import FULL_TILT, PadEvent, StickEvent
from ...hardware.input.keys import Button
from ..host import Command, GamepadEvent, Notice

DEFAULT_CONTROLS = {
    "dpup": Button.UP,
    "dpdown": Button.DOWN,
    "dpleft": Button.LEFT,
    "dpright": Button.RIGHT,
    "a": Button.A,
    "b": Button.B,
    "x": Button.X,
    "y": Button.Y,
    "start": Button.START,
    "back": Button.SELECT,
    "righttrigger": Button.A,
    "lefttrigger": Button.B,
}
_STICK = {"-leftx": Button.LEFT, "+leftx": Button.RIGHT, "-lefty": Button.UP, "+lefty": Button.DOWN}
_AXES = ("leftx", "lefty", "rightx", "righty")
_MENU_CHORD = {"back", "start"}
# A stick that rests near one threshold would chatter.
_PUSHED, _RETURNED = 0.49, 0.335
_DEAD_ZONE = 0.15


class Control(NamedTuple):
    """A controller's own button went down. Only remapping cares which it was."""

    name: str


_Outcome = PadEvent | StickEvent | Command | Control | Notice


class _Controller:
    def __init__(self) -> None:
        self.pad: int | None = None
        self.down: dict[str, int] = {}
        """For each control that is held, the button that it was when it went down."""
        self.buttons = 0
        self.axes = {"leftx": 0, "lefty": 0}
        self.reported = 0, 0


def control_map(chosen: Mapping[str, str]) -> dict[str, Button]:
    """`chosen` gives the control that the player picked for some buttons."""
    picked = {
        control: Button[name] for name, control in chosen.items() if name in Button.__members__
    }
    return {c: b for c, b in DEFAULT_CONTROLS.items() if b not in picked.values()} | picked


class Gamepads:
    """The first two to be touched are pads 0 and 1."""

    def __init__(self) -> None:
        self.controls = dict(DEFAULT_CONTROLS)
        self._controllers: dict[int, _Controller] = {}

    def translate(self, event: GamepadEvent) -> Iterator[_Outcome]:
        device, name, value, rest = event
        controller = self._controllers.setdefault(device, _Controller())
        if not name:
            del self._controllers[device]
            controller.down.clear()
            controller.axes = dict.fromkeys(controller.axes, 0)
            yield from self._report(controller)
            if controller.pad is not None:
                yield Notice(f"Gamepad {controller.pad + 1} is unplugged")
        # The sticks and triggers of some devices rest far from zero, which is no touch.
        elif controller.pad is not None or abs(value - rest) >= _RETURNED:
            if name in controller.axes:
                tilt = max(abs(value) - _DEAD_ZONE, 0) / (1 - _DEAD_ZONE)
                controller.axes[name] = round(copysign(min(tilt, 1), value) * FULL_TILT)
            sides = {f"-{name}": -value, f"+{name}": value} if name in _AXES else {name: value}
            for side, push in sides.items():
                if not _RETURNED <= push <= _PUSHED:
                    yield from self._set(controller, side, push > _PUSHED)
            yield from self._report(controller)

    def press_again(self) -> Iterator[PadEvent | StickEvent]:
        """For when the window gets the focus back, since losing it released everything."""
        for controller in self._controllers.values():
            controller.buttons, controller.reported = 0, (0, 0)
            yield from self._report(controller)

    def _set(self, controller: _Controller, name: str, down: bool) -> Iterator[_Outcome]:
        if down == (name in controller.down):
            return
        if down and controller.pad is None:
            free = {0, 1} - {each.pad for each in self._controllers.values()}
            if not free:
                return
            controller.pad = min(free)
            yield Notice(f"Gamepad {min(free) + 1} is ready. Select+Start is the menu")
        if down:
            controller.down[name] = int((self.controls | _STICK).get(name, 0))
        else:
            del controller.down[name]
        chord = name in _MENU_CHORD and controller.down.keys() >= _MENU_CHORD
        if down and (name == "guide" or chord):
            for each in _MENU_CHORD:
                controller.down.pop(each, None)
            yield from self._report(controller)
            yield Command.MENU
            return
        yield from self._report(controller)
        if down and name not in _STICK:
            yield Control(name)

    def _report(self, controller: _Controller) -> Iterator[PadEvent | StickEvent]:
        before, controller.buttons = controller.buttons, 0
        for buttons in controller.down.values():
            controller.buttons |= buttons
        for button in Button:
            if (before ^ controller.buttons) & button:
                yield PadEvent(1 if controller.pad else 0, button.value, not before & button)
        x, y = controller.axes.values()
        if controller.pad is not None and (x, y) != controller.reported:
            controller.reported = x, y
            yield StickEvent(1 if controller.pad else 0, x, y)
