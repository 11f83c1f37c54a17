"""Game controllers, through SDL's controller API. They can come and go at any time."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..hardware.input.events import PadEvent
from ..hardware.input.keys import Button
from ..host.desktop.sdl import sdl2
from .host import Command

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


_Outcome = PadEvent | Command | Control | Plugged


class _Controller:
    def __init__(self, handle: Any) -> None:
        self.handle = handle
        self.pad: int | None = None
        self.down: dict[str, int] = {}
        """For each control that is held, the button that it was when it went down."""
        self.buttons = 0
        sdl2.SDL_GameControllerUpdate()
        axes = range(sdl2.SDL_CONTROLLER_AXIS_MAX)
        self.at_rest = [sdl2.SDL_GameControllerGetAxis(handle, axis) for axis in axes]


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

    def start(self) -> None:
        """Those already plugged in then arrive as events. Without a driver there are none."""
        sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def translate(self, event: Any) -> Iterator[_Outcome]:
        match event.type:
            case sdl2.SDL_CONTROLLERDEVICEADDED:
                self._open_all()
            case sdl2.SDL_CONTROLLERDEVICEREMOVED if event.cdevice.which in self._controllers:
                gone = self._controllers.pop(event.cdevice.which)
                sdl2.SDL_GameControllerClose(gone.handle)
                gone.down.clear()
                yield from self._report(gone)
                if gone.pad is not None:
                    yield Plugged(f"Gamepad {gone.pad + 1} is unplugged")
            case sdl2.SDL_WINDOWEVENT if event.window.event == sdl2.SDL_WINDOWEVENT_FOCUS_GAINED:
                for controller in self._controllers.values():
                    controller.buttons = 0  # losing the focus released them
                    yield from self._report(controller)
            case sdl2.SDL_CONTROLLERBUTTONDOWN | sdl2.SDL_CONTROLLERBUTTONUP:
                name = sdl2.SDL_GameControllerGetStringForButton(event.cbutton.button) or b""
                yield from self._set(event.cbutton.which, name.decode(), bool(event.cbutton.state))
            case sdl2.SDL_CONTROLLERAXISMOTION:
                yield from self._tilt(event.caxis.which, event.caxis.axis, event.caxis.value)

    def _open_all(self) -> None:
        for device in range(sdl2.SDL_NumJoysticks()):
            identity = sdl2.SDL_JoystickGetDeviceInstanceID(device)
            wanted = identity not in self._controllers and sdl2.SDL_IsGameController(device)
            if wanted and (handle := sdl2.SDL_GameControllerOpen(device)):
                self._controllers[identity] = _Controller(handle)

    def _tilt(self, identity: int, axis: int, value: int) -> Iterator[_Outcome]:
        name = (sdl2.SDL_GameControllerGetStringForAxis(axis) or b"").decode()
        # The sticks and triggers of some devices rest far from zero, which is no touch.
        controller = self._controllers.get(identity)
        idle = controller and controller.pad is None
        if controller and idle and abs(value - controller.at_rest[axis]) < _RETURNED:
            return
        sides = {name: value} if "trigger" in name else {f"-{name}": -value, f"+{name}": value}
        for side, push in sides.items():
            if not _RETURNED <= push <= _PUSHED:
                yield from self._set(identity, side, push > _PUSHED)

    def _set(self, identity: int, name: str, down: bool) -> Iterator[_Outcome]:
        controller = self._controllers.get(identity)
        if controller is None or down == (name in controller.down):
            return
        if down and controller.pad is None:
            free = {0, 1} - {each.pad for each in self._controllers.values()}
            if not free:
                return
            controller.pad = min(free)
            yield Plugged(f"Gamepad {min(free) + 1} is ready. Select+Start is the menu")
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

    def _report(self, controller: _Controller) -> Iterator[PadEvent]:
        before, controller.buttons = controller.buttons, 0
        for buttons in controller.down.values():
            controller.buttons |= buttons
        for button in Button:
            if (before ^ controller.buttons) & button:
                yield PadEvent(1 if controller.pad else 0, button.value, not before & button)
