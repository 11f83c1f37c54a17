"""The one place where the console loads its BIOS, by name, as a machine loads its ROM.

The menus are carts like any other. What they can ask of the console is set out here.
"""

import importlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Protocol, TypeAlias, cast

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...hardware.machine import find_profile
from ...hardware.video.view import Video

if TYPE_CHECKING:
    from ...formats.pictures.fitting.choosing import Fitter
    from ...formats.pictures.frames import Frames
    from ...formats.sound.song import Recording, Song
    from ...hardware.inspection import Inspection

Frame: TypeAlias = NDArray[np.uint8]
Device: TypeAlias = Literal["keyboard", "gamepad"]
HOT_KEY_HELP = {
    "F1, Select+Start": "This menu",
    "Shift+F1": "Debugger",
    "F2, Shift+F2": "Next, previous machine",
    "F9": "Rewind; at the start, Continue",
    "Alt+S, Alt+L": "Save, load a snapshot",
    "Alt+P, Pause": "Pause",
    "F11, Alt+Return": "Full screen",
    "F12": "Save a picture",
    "Shift+F12": "Save 15 s as a GIF",
    "Alt+O": "Performance overlay",
}
DEBUGGER_KEYS = {
    "comma": "back",
    "period": "step",
    "leftbracket": "second back",
    "rightbracket": "second on",
    "home": "first",
    "end": "last",
    "f5": "run",
    "f6": "pin",
    "f7": "boxes",
    "escape": "close",
}
"""While the debugger is open, the game gets all the others."""


class Preferences(msgspec.Struct, frozen=True):
    machine: str = "vga"
    volume: Annotated[int, msgspec.Meta(ge=0, le=10)] = 7
    sound_cards: bool = True
    scanlines: bool = False
    phosphor: Literal["white", "green", "amber"] = "white"
    overlay: bool = False
    full_screen: bool = False
    pause_unfocused: bool = True
    speed: Annotated[int, msgspec.Meta(ge=50, le=100)] = 100
    """Per cent."""
    less_flashing: bool = False
    last_cart: str = ""
    recent_carts: list[str] = []
    """The paths of the player's own, newest first."""
    last_machine: str = ""
    keys: dict[str, dict[str, str]] = {}
    """For each cart, the key that the player chose for a button."""
    gamepad: dict[str, str] = {}
    address: str = "localhost"
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)] = 4000

    def __post_init__(self) -> None:
        find_profile(self.machine)


@dataclass(frozen=True, eq=False)
class CartInfo:
    """A cart as the menus show it."""

    source: str
    """Its bundled name or its path."""
    title: str
    author: str = ""
    description: str = ""
    players: int = 1
    controls: dict[str, str] = field(default_factory=dict)
    manual: str = ""
    cover: Frame | None = None
    about: str = ""
    actions: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class SnapshotSlot:
    name: str
    when: str = ""
    """Empty for an empty slot."""
    thumbnail: Frame | None = None
    problem: str = ""


@dataclass(frozen=True)
class CrashReport:
    title: str = ""
    summary: str = ""
    place: str = ""
    hint: str = ""
    replay: str = ""
    keys: str = ""


class Services(Protocol):
    """Whatever changes the console takes effect after the menu's tick."""

    @property
    def preferences(self) -> Preferences: ...

    def prefer(self, **changes: Any) -> None: ...

    def switch(self, machine: str) -> None: ...

    def quit(self) -> None: ...


class BootServices(Services, Protocol):
    @property
    def infos(self) -> list[CartInfo]: ...

    @property
    def dials(self) -> bool:
        """Whether there is TCP. A web page has only rooms."""

    def new_room(self) -> str:
        """The URL of a link to invite a friend to, or "" if there is no relay."""

    def last_game(self, cart: str, linked: bool = False) -> SnapshotSlot | None:
        """What Continue would go on from."""

    def progress(self, cart: str) -> str:
        """The line that the cart last gave to `scores.set_progress`."""

    def play(self, cart: str, link: str | None = None, go_on: bool = False) -> None:
        """`link` is a URL; that of the loop starts a duo."""

    def open_menu(self) -> None: ...


class MenuServices(Services, Protocol):
    @property
    def info(self) -> CartInfo | None:
        """None over the boot menu."""

    @property
    def slots(self) -> list[SnapshotSlot]:
        """Empty where there can be no snapshots."""

    @property
    def other_games(self) -> list[SnapshotSlot]:
        """This cart's games that can be continued."""

    @property
    def keeps_game(self) -> bool: ...

    @property
    def linked(self) -> bool:
        """Whether another computer is at the end of a cable."""

    @property
    def can_slow(self) -> bool:
        """Whether the preferred speed applies: not over a link, nor in a duo."""

    @property
    def listening(self) -> bool:
        """Whether the next key or gamepad button will be taken for `listen`."""

    @property
    def keys_scope(self) -> str:
        """Where the keyboard's bindings apply, as in "in this menu"."""

    @property
    def inspecting(self) -> bool:
        """Whether the hardware view is up."""

    @property
    def game_runs(self) -> bool:
        """Whether it goes on under the hardware view. A pause or a crash still stops it."""

    def start_inspecting(self, live: bool) -> None:
        """With `live`, the game runs, though the menu keeps the input."""

    def stop_inspecting(self) -> None: ...

    def inspect(self) -> "Inspection":
        """The game's machine as it is now."""

    @property
    def debugging(self) -> Any:
        """The debugger's `Session`, while it is open."""

    def start_debugging(self) -> None: ...

    def save(self, slot: str) -> None: ...

    def load(self, slot: str) -> None: ...

    def continue_game(self, game: str) -> None: ...

    def go_on_alone(self) -> None: ...

    def bindings(self, device: Device) -> dict[str, str]: ...

    def listen(self, device: Device, button: str) -> None: ...

    def reset_bindings(self, device: Device) -> None: ...

    def resume(self) -> None: ...

    def reset(self) -> None: ...

    def leave(self) -> None:
        """Goes back to the boot menu."""


class HardwareView(Protocol):
    def frame(self, picture: Frame) -> Frame:
        """The whole view, with the game's `picture` in it."""


class Debugger(Protocol):
    def frame(self) -> Frame: ...


class SystemMenu(Protocol):
    program: type

    @property
    def hardware(self) -> HardwareView: ...

    @property
    def debugger(self) -> Debugger: ...

    def lay_over(self, menu: Frame, picture: Frame) -> Frame: ...


class Viewer(Protocol):
    program: type
    """A cart that shows one picture."""

    def lay_caption(self, frame: Frame, cart: Any) -> None: ...


class Rom(Protocol):
    TEMPLATES: Path
    """The folder of the cart that `vconsole new` copies."""
    SystemMenu: Callable[[MenuServices], SystemMenu]
    Viewer: Callable[[str, "Fitter", dict[str, str]], Viewer]
    """Takes the file's name, its picture, and for any machines the mode to use on them."""

    def boot_menu(self, services: BootServices, selected: str, powering_on: bool) -> type: ...

    def animation_cart(self, name: str, frames: "Frames") -> type: ...

    def jukebox_cart(self, name: str, sound: "Recording | Song", loop: bool) -> type:
        """A cart that plays one file, and shows what the chip is doing."""

    def crash_screen(self, report: CrashReport) -> type: ...

    def copy_fields(self, cart: object) -> object: ...

    def stored_fields(self, program: bytes) -> dict[str, object]:
        """Those in a snapshot, as plain data. It needs none of the cart's code."""

    def stored_value(self, data: bytes) -> object: ...

    def watching_boxes(self) -> AbstractContextManager[list[tuple[float, float, float, float]]]:
        """Collects the boxes that a cart tests for collisions."""

    def caption(self, frame: Frame, video: Video, text: str) -> None:
        """Lays a line or two of text over a frame that has been scanned out."""

    def readout(self, frame: Frame, text: str) -> None:
        """Lays small lines of text in a corner."""

    def legend(self, text: str, focused: bool) -> Frame:
        """A strip with two lines of text."""


def load_rom() -> Rom:
    return cast(Rom, importlib.import_module("vbios.rom"))
