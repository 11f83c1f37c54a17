"""The one record that a cart keeps for all its widgets."""

import re
from collections.abc import Sequence
from dataclasses import replace

from vconsole.hardware.input.labels import PLACEHOLDER

from ..api.screen import Screen
from ..api.system import System
from ..state import Record
from .drawing import paint
from .kinds import Dialog, Event, Help, Widget
from .layers import SCREEN, Memory
from .look import Look, Painter
from .routing import Router
from .tick_input import everything_down

_KEY_WORDS = {"de": {"Left": "Links", "Right": "Rechts", "Up": "Hoch", "Down": "Runter"}}


class Gui(Record, kw_only=True):
    """Keep it in a Local field, and give `update` and `draw` the same description."""

    board: bool = True
    """Whether the cart has something of its own for the keys and pad to control."""
    language: str = "en"
    first_ink: int | None = None
    """Where `with_widget_inks` put the widgets' inks; None with the default inks."""
    _busy: bool = False
    _memory: Memory = Memory()

    @property
    def busy(self) -> bool:
        """Whether the widgets took the input of the last `update`, so the board must ignore it."""
        return self._busy

    def update(self, system: System, widgets: Sequence[Widget]) -> list[Event]:
        """Gives one tick's input to the widgets, and returns what the player did."""
        memory = self._memory
        events = Router(system, widgets, memory, self.board, self.language).route()
        # The press that closes a dialog must not go on to act on the board while it is held.
        down = everything_down(system)
        clicked = "mouse" in memory.claimed  # so its release is not the board's either
        memory.claimed = [each for each in down if events is not None or each in memory.claimed]
        self._busy = events is not None or clicked or bool(memory.claimed)
        return events or []

    def draw(self, screen: Screen, widgets: Sequence[Widget]) -> None:
        """Draws over what is there. It lifts the screen's clip and camera."""
        screen.clip()
        screen.camera()
        painter = Painter(screen, self.language, self.first_ink)
        paint(painter, self._with_keys_named(screen, widgets), self._memory, self.board)

    def focus(self, id: str | None) -> None:
        """Gives the keys and pad to the control with this id, or with None to the board."""
        self._memory.wanted = id
        if id is None:
            self._memory.focus.pop(SCREEN, None)

    def look(self, screen: Screen) -> Look:
        return Look(Painter(screen, self.language, self.first_ink))

    def _with_keys_named(self, screen: Screen, widgets: Sequence[Widget]) -> list[Widget]:
        def key(found: re.Match[str]) -> str:
            label = screen.name_keys(found[0])
            return _KEY_WORDS.get(self.language, {}).get(label, label)

        def named(widget: Widget) -> Widget:
            if isinstance(widget, Dialog):
                return replace(widget, widgets=[*map(named, widget.widgets)])
            if isinstance(widget, Help):
                return replace(widget, pages=[PLACEHOLDER.sub(key, page) for page in widget.pages])
            return widget

        return [*map(named, widgets)]
