"""A console that runs one of the ROM's menus."""

from ..hardware.input.events import Event, PadEvent
from ..runtime.core import Core
from ..runtime.slot import load_cart
from .seat import Seat


class MenuSeat(Seat):
    def __init__(self, program: type, machine: str) -> None:
        super().__init__(Core(load_cart(program), machine))

    @property
    def title(self) -> str:
        return "Menu"

    def feed(self, event: Event) -> None:
        if self.crashed:
            super().feed(event)
        else:  # either gamepad works a menu
            self.core.do(
                PadEvent(0, event.buttons, event.down) if isinstance(event, PadEvent) else event
            )

    def point(self, across: float, down: float) -> None:
        self.core.point(across, down)

    @property
    def _moving(self) -> bool:
        return True

    def _tick(self) -> None:
        self.core.run()

    def _has_ended(self) -> bool:
        return False
