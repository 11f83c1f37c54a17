"""Sorts a description into layers (the screen, then each dialog), and keeps their focus."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..state import Record
from .geometry import BAR, HEIGHT, WIDTH, Box, Point
from .kinds import Control, Dialog, MenuBar, Part, PushButton, Widget

SCREEN = ""
"""The id of the layer under all dialogs."""

_DIRECTIONS = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}


class Placed(NamedTuple):
    """A control, where it lies on the screen, and the name that the Gui remembers it by."""

    control: Control
    box: Box
    key: str


@dataclass(frozen=True)
class Layer:
    id: str
    parts: list[tuple[Part, Box]]
    controls: list[Placed]
    """The enabled ones, in focus order."""
    dialog: Dialog | None
    frame: Box

    def key_of(self, control: Control) -> str:
        return _key(self.id, control)

    def with_id(self, id: str) -> Placed | None:
        return next((each for each in self.controls if each.control.id == id), None)

    def at(self, point: Point) -> Placed | None:
        return next((each for each in reversed(self.controls) if each.box.contains(*point)), None)

    @property
    def buttons(self) -> list[PushButton]:
        return [each.control for each in self.controls if isinstance(each.control, PushButton)]

    @property
    def default(self) -> PushButton | None:
        return next((button for button in self.buttons if button.default), None)

    def neighbour(self, start: Placed, direction: str) -> Placed:
        """The nearest control that way, favouring those in line; else `start`."""
        axis, sign = _DIRECTIONS[direction]

        def gap(box: Box, axis: int) -> int:
            here = start.box
            return max(box[axis] - sum(here[axis::2]), here[axis] - sum(box[axis::2]))

        def offset(box: Box, axis: int) -> int:
            return 2 * (box[axis] - start.box[axis]) + box[axis + 2] - start.box[axis + 2]

        def distance(other: Placed) -> tuple[int, int]:
            aside = max(0, gap(other.box, 1 - axis) + 1)
            return gap(other.box, axis) + 4 * aside, abs(offset(other.box, 1 - axis))

        ahead = [
            each
            for each in self.controls
            if sign * offset(each.box, axis) > 0 and gap(each.box, axis) >= 0
        ]
        return min(ahead, key=distance, default=start)


def layers_of(widgets: Sequence[Widget]) -> list[Layer]:
    dialogs = [dialog_layer(widget) for widget in widgets if isinstance(widget, Dialog)]
    return [_layer(SCREEN, widgets, None, Box(0, 0, WIDTH, HEIGHT), (0, 0)), *dialogs]


def bar_of(widgets: Sequence[Widget]) -> MenuBar | None:
    return next((each for each in widgets if isinstance(each, MenuBar) and each.menus), None)


def dialog_layer(dialog: Dialog) -> Layer:
    if not dialog.id or any(isinstance(each, (Dialog, MenuBar)) for each in dialog.widgets):
        raise ValueError(f"dialog {dialog.id!r} needs an id, and can hold no Dialog or MenuBar")
    width, height = dialog.size[0], dialog.size[1] + BAR
    frame = Box((WIDTH - width) // 2, (HEIGHT - height) // 2, width, height)
    return _layer(dialog.id, dialog.widgets, dialog, frame, (frame.x, frame.y + BAR))


def _layer(
    id: str, widgets: Sequence[Widget], dialog: Dialog | None, frame: Box, origin: Point
) -> Layer:
    parts: list[tuple[Part, Box]] = [
        (widget, Box(*widget.box).moved(*origin))
        for widget in widgets
        if not isinstance(widget, (Dialog, MenuBar))
    ]
    controls: dict[str, Placed] = {}
    for part, box in parts:
        if isinstance(part, Control) and part.enabled:
            if (key := _key(id, part)) in controls:
                raise ValueError(f"two widgets have the id {part.id!r}")
            controls[key] = Placed(part, box, key)
    return Layer(id, parts, list(controls.values()), dialog, frame)


def _key(layer: str, control: Control) -> str:
    value = control.value if isinstance(control, PushButton) else None
    return f"{layer}/{control.id}" + ("" if value is None else f"={value!r}")


class Scroll(Record):
    top: int = 0
    subject: int | None = None
    """The row or page that the cart last described, to notice when it describes another."""


class Memory(Record):
    """Everything that the widgets remember from one tick to the next."""

    focus: dict[str, str] = {}
    """The key of the focused control in each layer."""
    wanted: str | None = None
    """An id to focus as soon as the description is known."""
    scrolls: dict[str, Scroll] = {}
    menu: int | None = None
    item: int | None = None
    grabbed: str | None = None
    """The key of the control that the mouse button went down on."""
    sunk: bool = False
    """Whether the mouse is still over it."""
    dragging: bool = False
    field: str | None = None
    """The key of the field that the next six belong to."""
    caret: int | None = None
    """None is the end of the text."""
    digits: str | None = None
    """A number as typed so far, which may be empty or out of range."""
    before: int | None = None
    """The number before that typing began, which stands while the digits are out of range."""
    keypad: bool = False
    lower_case: bool = False
    listening: bool = False
    """False while the key that led to the field is still down, and repeating its letter."""
    claimed: list[str] = []
    """Keys and buttons that the widgets used and the player has not let go of."""

    def focused(self, layer: Layer, board: bool) -> Placed | None:
        """With a `board`, the screen's own layer may have no focus."""
        if self.wanted is not None and (wanted := layer.with_id(self.wanted)):
            return wanted
        for placed in layer.controls:
            if placed.key == self.focus.get(layer.id):
                return placed
        if layer.dialog and (first := layer.with_id(layer.dialog.focus)):
            return first
        return layer.controls[0] if layer.controls and (layer.dialog or not board) else None

    def move_focus(self, layer: Layer, placed: Placed | None) -> None:
        if placed:
            self.focus[layer.id] = placed.key
        else:
            self.focus.pop(layer.id, None)

    def edit(self, field: str | None) -> None:
        if field != self.field:
            self.field, self.caret, self.digits = field, None, None
            self.keypad = self.lower_case = self.listening = False

    def forget_all_but(self, layers: list[Layer]) -> None:
        """So a dialog opens afresh each time."""
        ids = {layer.id for layer in layers}
        keys = {placed.key for layer in layers for placed in layer.controls}
        self.focus = {id: key for id, key in self.focus.items() if id in ids}
        self.scrolls = {key: scroll for key, scroll in self.scrolls.items() if key in keys}
