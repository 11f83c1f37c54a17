"""Game controllers, through SDL's controller API. They can come and go at any time."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..hardware.input.events import PadEvent
from ..hardware.input.keys import Button
from .commands import Command
from .sdl import sdl2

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
_MENU_CHORD = {"back", "start"}
# A stick that rests near one threshold would chatter.
_PUSHED, _RETURNED = 16000, 11000


class Control(NamedTuple):
    """A controller's own button went down. Only remapping cares which it was."""

    name: str


class Plugged(NamedTuple):
    message: str


class _Controller:
    def __init__(self, handle: Any, pad: int) -> None:
        self.handle, self.pad = handle, pad
        self.down: set[str] = set()
        self.buttons = 0


def control_map(chosen: Mapping[str, str]) -> dict[str, Button]:
    """`chosen` gives the control that the player picked for some buttons."""
    picked = {
        control: Button[name] for name, control in chosen.items() if name in Button.__members__
    }
    return {c: b for c, b in DEFAULT_CONTROLS.items() if b not in picked.values()} | picked


class Gamepads:
    """The first two are pads 0 and 1."""

    def __init__(self) -> None:
        self.controls = dict(DEFAULT_CONTROLS)
        self._controllers: dict[int, _Controller] = {}

    def start(self) -> None:
        """Those already plugged in then arrive as events. Without a driver there are none."""
        sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def translate(self, event: Any) -> Iterator[PadEvent | Command | Control | Plugged]:
        match event.type:
            case sdl2.SDL_CONTROLLERDEVICEADDED:
                yield from self._adopt_waiting()
            case sdl2.SDL_CONTROLLERDEVICEREMOVED if event.cdevice.which in self._controllers:
                gone = self._controllers.pop(event.cdevice.which)
                sdl2.SDL_GameControllerClose(gone.handle)
                gone.down.clear()
                yield from self._report(gone)
                yield Plugged(f"Gamepad {gone.pad + 1} is unplugged")
                yield from self._adopt_waiting()
            case sdl2.SDL_CONTROLLERBUTTONDOWN | sdl2.SDL_CONTROLLERBUTTONUP:
                name = sdl2.SDL_GameControllerGetStringForButton(event.cbutton.button) or b""
                yield from self._set(event.cbutton.which, name.decode(), bool(event.cbutton.state))
            case sdl2.SDL_CONTROLLERAXISMOTION:
                yield from self._tilt(event.caxis.which, event.caxis.axis, event.caxis.value)

    def _adopt_waiting(self) -> Iterator[Plugged]:
        for device in range(sdl2.SDL_NumJoysticks()):
            free = {0, 1} - {controller.pad for controller in self._controllers.values()}
            identity = sdl2.SDL_JoystickGetDeviceInstanceID(device)
            wanted = (
                free and identity not in self._controllers and sdl2.SDL_IsGameController(device)
            )
            if wanted and (handle := sdl2.SDL_GameControllerOpen(device)):
                self._controllers[identity] = _Controller(handle, min(free))
                yield Plugged(f"Gamepad {min(free) + 1} is ready. Select+Start is the menu")

    def _tilt(self, identity: int, axis: int, value: int) -> Iterator[PadEvent | Command | Control]:
        name = (sdl2.SDL_GameControllerGetStringForAxis(axis) or b"").decode()
        sides = {name: value} if "trigger" in name else {f"-{name}": -value, f"+{name}": value}
        for side, push in sides.items():
            if not _RETURNED <= push <= _PUSHED:
                yield from self._set(identity, side, push > _PUSHED)

    def _set(self, identity: int, name: str, down: bool) -> Iterator[PadEvent | Command | Control]:
        controller = self._controllers.get(identity)
        if controller is None or down == (name in controller.down):
            return
        (controller.down.add if down else controller.down.discard)(name)
        if down and (name == "guide" or (name in _MENU_CHORD and controller.down >= _MENU_CHORD)):
            controller.down -= _MENU_CHORD
            yield from self._report(controller)
            yield Command.MENU
            return
        yield from self._report(controller)
        if down and name not in _STICK:
            yield Control(name)

    def _report(self, controller: _Controller) -> Iterator[PadEvent]:
        before, controller.buttons = controller.buttons, 0
        for name in controller.down:
            controller.buttons |= int((self.controls | _STICK).get(name, 0))
        for button in Button:
            if (before ^ controller.buttons) & button:
                yield PadEvent(1 if controller.pad else 0, button.value, not before & button)
