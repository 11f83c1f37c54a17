"""Everything that the widgets remember from one tick to the next."""

from ..state import Record
from .layers import Layer, Placed


class Scroll(Record):
    top: int = 0
    subject: int | None = None
    """The row or page that the cart last described, to notice when it describes another."""


class Memory(Record):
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
