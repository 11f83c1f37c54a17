"""The widgets, as stateless descriptions, and the events that `Gui.update` reports of them."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias

from .geometry import Align, Area, Box
from .look import Look


@dataclass(frozen=True)
class Label:
    """Text, wrapped to as many rows as the box holds."""

    box: Area
    text: str
    _: KW_ONLY
    align: Align = "left"
    ink: int | None = None


@dataclass(frozen=True)
class Panel:
    """A background for the widgets after it. With a title it looks like a window."""

    box: Area
    title: str = ""


@dataclass(frozen=True)
class Picture:
    """The cart's own drawing, in its turn among the widgets. `paint` gets the box in pixels."""

    box: Area
    paint: Callable[[Look, Box], None]


@dataclass(frozen=True)
class Control:
    """A widget that can have the focus."""

    id: str
    box: Area
    _: KW_ONLY
    enabled: bool = True


@dataclass(frozen=True)
class PushButton(Control):
    """Buttons with different values may share an id."""

    text: str
    _: KW_ONLY
    value: int | str | None = None
    shortcut: str = ""
    default: bool = False
    """Return presses it from a control that has no use for Return."""
    closes: bool = False
    """It reports that its dialog is `Closed`, instead of being `Chosen`."""


@dataclass(frozen=True)
class CheckBox(Control):
    text: str
    value: bool


@dataclass(frozen=True)
class Cycle(Control):
    options: Sequence[str]
    value: int
    """An index into the options."""


@dataclass(frozen=True)
class TextField(Control):
    value: str
    _: KW_ONLY
    length: int = 20
    allowed: str = ""
    """The only characters it takes, if any are given."""
    escape_clears: bool = False


@dataclass(frozen=True)
class NumberField(Control):
    value: int
    _: KW_ONLY
    low: int = 0
    high: int = 999
    step: int = 1


@dataclass(frozen=True)
class ListBox(Control):
    rows: Sequence[str | tuple[str, str]]
    """Each a label, or a label and a value to show on the right."""
    value: int | None = None
    """The highlighted row. With None the list only scrolls."""
    _: KW_ONLY
    hover: bool = False
    """The highlight follows the mouse, so that one click chooses."""
    read_only: bool = False
    """The list only scrolls, though it starts with its highlighted row in view."""


@dataclass(frozen=True)
class Help(Control):
    """Pages of wrapped, scrolling text. A line that starts with "# " is a heading."""

    pages: Sequence[str]
    value: int = 0
    """The page shown."""


@dataclass(frozen=True)
class Item:
    id: str
    text: str
    _: KW_ONLY
    value: int | str | None = None
    shortcut: str = ""
    checked: bool = False
    enabled: bool = True


@dataclass(frozen=True)
class PullDown:
    title: str
    items: Sequence[Item | None]
    """None draws a line between groups."""


@dataclass(frozen=True)
class MenuBar:
    menus: Sequence[PullDown]


Part: TypeAlias = Label | Panel | Picture | Control


@dataclass(frozen=True)
class Dialog:
    """A centred, modal window. Its size and its widgets' boxes leave out the title bar."""

    id: str
    title: str
    size: tuple[int, int]
    widgets: Sequence["Widget"]
    _: KW_ONLY
    focus: str = ""
    """The id of the control that starts with the focus; by default the first."""


Widget: TypeAlias = Part | MenuBar | Dialog


@dataclass(frozen=True)
class Chosen:
    """A button was pressed, a menu item or a row picked, or a field confirmed."""

    id: str
    value: Any = None


@dataclass(frozen=True)
class Changed:
    """The player wants a widget to have this value. It does once the cart describes it so."""

    id: str
    value: Any


@dataclass(frozen=True)
class Closed:
    """The player wants this dialog gone. It stays for as long as the cart describes it."""

    id: str


Event: TypeAlias = Chosen | Changed | Closed
