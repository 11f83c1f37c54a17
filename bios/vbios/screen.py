"""What a cart draws on."""

from dataclasses import dataclass

from vconsole.blitter import Surface

from .fonts import FONT_8X8


@dataclass(frozen=True)
class Display:
    """What the cart's surface is like on the present machine."""

    width: int
    height: int
    aspect: float
    """A pixel's width over its height."""
    shades: int
    """How many colours the machine shows at once."""
    mono: bool
    family: str
    """"atari", "amiga" or "pc": for looks only."""


class Screen(Surface):
    """A surface of inks. Each `draw` gets it cleared to ink 0, with no clip and no camera."""

    def __init__(self, display: Display) -> None:
        super().__init__(display.width, display.height)
        self._font = FONT_8X8
        self.display = display
        self.player = 0
        """In link play, which of the two players sits at this console."""
        self.subtick = 0.0
        """How far past the last tick this frame is shown, from 0 to 1, for smooth motion."""
