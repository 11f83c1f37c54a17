"""A console that runs one of the ROM's menus."""

from ..hardware.input.events import Event, PadEvent
from ..runtime.core import Core
from ..runtime.slot import load_cart
from .held import Held
from .seat import Seat


class MenuSeat(Seat):
    def __init__(self, program: type, machine: str) -> None:
        super().__init__(Core(load_cart(program), machine))
        self._held = Held()

    @property
    def title(self) -> str:
        return "Menu"

    def feed(self, event: Event) -> None:
        self._held.note(event)
        if self.crashed:
            super().feed(event)
        elif isinstance(event, PadEvent):  # either gamepad works a menu
            other = PadEvent(0 if event.pad else 1, event.buttons, True)
            if other not in self._held.presses:
                self.core.do(PadEvent(0, event.buttons, event.down))
        else:
            self.core.do(event)

    def point(self, across: float, down: float) -> None:
        self.core.point(across, down)

    @property
    def _moving(self) -> bool:
        return True

    def _tick(self) -> None:
        self.core.run()

    def _has_ended(self) -> bool:
        return False
