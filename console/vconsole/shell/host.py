"""What the shell needs of the computer that it runs on, and the events that it gets from it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..hardware.input.events import Event
from ..runtime.contract.cable import Cable
from ..runtime.contract.drive import Drive
from ..runtime.contract.rom import Frame
from ..runtime.contract.steps import Step
from ..runtime.core import Core
from ..runtime.link import LinkUrl
from ..runtime.loading.loader import Cartridge
from ..runtime.stored.replay import Replay


class Command(Enum):
    """What the player can ask of the console itself."""

    QUIT = auto()
    MENU = auto()
    DEBUGGER = auto()
    SCREENSHOT = auto()
    CLIP = auto()
    OVERLAY = auto()
    NEXT_MACHINE = auto()
    PREVIOUS_MACHINE = auto()
    FULL_SCREEN = auto()
    SAVE_SNAPSHOT = auto()
    LOAD_SNAPSHOT = auto()
    PAUSE = auto()
    REWIND = auto()
    STOP_REWINDING = auto()


# The games' manuals take ESC, F3 to F8, F10, and Ctrl with a letter.
HOT_KEYS = {
    "f1": Command.MENU,
    "shift+f1": Command.DEBUGGER,
    "f12": Command.SCREENSHOT,
    "shift+f12": Command.CLIP,
    "alt+o": Command.OVERLAY,
    "f2": Command.NEXT_MACHINE,
    "shift+f2": Command.PREVIOUS_MACHINE,
    "f9": Command.REWIND,
    "f11": Command.FULL_SCREEN,
    "alt+return": Command.FULL_SCREEN,
    "pause": Command.PAUSE,
    "alt+p": Command.PAUSE,
    "alt+s": Command.SAVE_SNAPSHOT,
    "alt+l": Command.LOAD_SNAPSHOT,
}
ON_RELEASE = {"f9": Command.STOP_REWINDING}


class Pointer(NamedTuple):
    """The mouse's place, as fractions of the picture that has the focus."""

    across: float
    down: float


class Dropped(NamedTuple):
    path: str
    """Of a cart."""


class DroppedFile(NamedTuple):
    name: str
    data: bytes


class Layout(NamedTuple):
    labels: dict[str, str]
    """What the keyboard has at each position that types."""
    touch: bool = False
    """Whether there is a pad on the screen."""


class Focus(NamedTuple):
    gained: bool


class GamepadEvent(NamedTuple):
    device: int
    control: str
    """By SDL's name for it, or "" when the gamepad has been unplugged."""
    value: float = 0
    """0 or 1 for a button, and from -1 to 1 for an axis."""
    rest: float = 0
    """The value that it had when it was plugged in."""


class Notice(NamedTuple):
    text: str


HostEvent: TypeAlias = (
    Event | Command | Pointer | Dropped | DroppedFile | Layout | Focus | GamepadEvent | Notice
)


class InputNeeds(NamedTuple):
    pad_keys: Collection[str]
    pane: int
    """The picture that has the focus."""


class View(NamedTuple):
    title: str
    frames: Sequence[Frame]
    """Side by side. There are none while the host is not `visible`."""
    legends: Sequence[Frame]
    scanlines: bool
    full_screen: bool
    pointer: bool
    typing: bool
    """Whether the cart is reading typed text."""


class SoundCard(Protocol):
    @property
    def ready(self) -> bool: ...

    @property
    def queued(self) -> float:
        """Seconds."""

    def queue(self, samples: NDArray[np.float32]) -> None:
        """Takes (left, right) rows at `speaker.RATE`."""


class Autosaves(Protocol):
    """A cart's automatic snapshots. A method that fails raises ConsoleError."""

    def names(self) -> list[str]:
        """Newest first."""

    def read(self, name: str) -> tuple[bytes, str]:
        """Its bytes, and the time of saving in words."""

    def write(self, name: str, make: Callable[[], bytes], wait: bool) -> None:
        """Without `wait` it may be done in the background, and fail in the next call."""

    def delete(self, name: str) -> None: ...


class CartStore(Protocol):
    """All that is kept for one cart. A method that fails raises ConsoleError."""

    @property
    def drive(self) -> Drive: ...

    @property
    def autosaves(self) -> Autosaves: ...

    def read_snapshot(self, slot: str) -> tuple[bytes, str] | None:
        """Its bytes, and the time of saving in words."""

    def write_snapshot(self, slot: str, data: bytes, old_is_sound: bool) -> None: ...

    def write_crash(self, core: Core) -> str:
        """Keeps a replay, and returns its name."""


class Recorder(Protocol):
    def write(self, core: Core, restarting: bool = False) -> None: ...


class Connection(Protocol):
    """A cable that is being opened, which can take seconds."""

    def poll(self) -> Cable | None: ...

    def cancel(self) -> None: ...


class HeadlessHost(Protocol):
    """What a console needs even with no window."""

    dials: bool
    """Whether it can listen on a port and call one."""

    def warn(self, text: str) -> None:
        """For the terminal or the log."""

    def today(self) -> str:
        """As YYYY-MM-DD, by the player's calendar."""

    def carts(self) -> list[str]:
        """The sources of those that the boot menu lists."""

    def cart_named(self, name: str) -> Cartridge:
        """One of those. Like `cart_for`, it raises ConsoleError rather than run other code."""

    def cart_for(self, replay: Replay[list[Step]]) -> Cartridge: ...

    def open_store(self, cartridge: Cartridge) -> CartStore: ...

    def preferences_drive(self) -> Drive: ...

    def new_room(self) -> str:
        """The URL of a link to invite a friend to, or "" if there is no relay."""

    def connect(self, url: LinkUrl) -> Connection: ...


class Host(HeadlessHost, Protocol):
    @property
    def save_clip(self) -> Callable[[str, Iterable[Frame], int], None] | None:
        """Takes a name, frames and their rate. If it is None, no frames are kept."""

    @property
    def visible(self) -> bool: ...

    @property
    def sound_card(self) -> SoundCard: ...

    def now(self) -> float:
        """Seconds, by the wall clock."""

    def processor_time(self) -> float: ...

    def poll(self, needs: InputNeeds) -> Iterable[HostEvent]: ...

    def show(self, view: View) -> None: ...

    def save_picture(self, name: str, frames: Sequence[Frame]) -> None:
        """Like `save_clip`, it may take its time, and tells the outcome by a `Notice`."""
