"""State that is not part of the game: the cursor, and when each animation began."""

from vbios import Button, Record, System

from ..rules.game import SECOND
from .layout import (
    CLOSE,
    DIRECTIONS,
    DONE,
    ERASE,
    EXIT,
    QUIT,
    SPOTS,
    Page,
    Spot,
    neighbour,
    spot_at,
)

LONG_AGO = -1000
_PRESS_TICKS = 7
CONFIRM_TICKS = 4 * SECOND
"""How long a button that destroys something waits for its second press."""


class UiState(Record, tag="Desk"):
    now: int = 0
    focus: Spot = CLOSE
    armed: Spot | None = None
    """A button that has been pressed once and takes two presses."""
    pressed: Spot = CLOSE
    pressed_at: int = LONG_AGO
    fired_at: int = LONG_AGO
    judged_at: int = LONG_AGO
    dealt_at: int = LONG_AGO
    notes: bool = True
    music: bool = True
    checking: bool = False
    """Whether the rays that contradict the guess are marked."""
    refused_at: int = LONG_AGO
    """When the lesson last turned a press down."""

    def advance(self, now: int) -> None:
        self.now = now
        if self.armed in (QUIT, ERASE, EXIT) and now - self.pressed_at >= CONFIRM_TICKS:
            self.armed = None

    def point(self, system: System, page: Page) -> Spot | None:
        """Moves the cursor, and returns what was clicked."""
        mouse, display, under = system.mouse, system.display, None
        if mouse.moved or mouse.pressed("left") or mouse.pressed("right"):
            x = ((mouse.x + 1) * 320 - 1) // display.width
            y = ((mouse.y + 1) * 200 - 1) // display.height
            under = spot_at(page, x, y)
            if under and under != DONE:
                self.focus = under
        for direction in DIRECTIONS:
            if system.pads[0].pressed(direction, repeat=True):
                self.focus = neighbour(page, self.focus, direction)
        return under if mouse.pressed("left") else None

    def choose(self, system: System, page: Page) -> Spot | None:
        """Moves the cursor, and returns what was clicked or pressed with A."""
        clicked = self.point(system, page)
        return self.focus if system.pads[0].pressed(Button.A) else clicked

    def right_clicked(self, system: System, page: Page) -> bool:
        box = SPOTS[page][self.focus].pixels(system.display)
        return system.mouse.pressed("right") and box.contains(system.mouse.x, system.mouse.y)

    def press(self, spot: Spot) -> bool:
        """Records a press, and returns whether the previous one was on the same spot."""
        again, self.armed = self.armed == spot, spot
        self.pressed, self.pressed_at = spot, self.now
        return again

    def is_down(self, spot: Spot) -> bool:
        return self.pressed == spot and self.now - self.pressed_at < _PRESS_TICKS
