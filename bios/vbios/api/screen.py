"""What a cart draws on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import floor, isfinite
from operator import index

from vconsole.blitter import Surface
from vconsole.blitter.fonts import FONT_8X8
from vconsole.hardware.input.labels import KeyLabels
from vconsole.hardware.machine import DrawnMachine
from vconsole.hardware.video.palettes import Rgb

from ..graphics.effects import UNSWAPPED, Gradient
from ..graphics.glow import Glow, Light
from ..graphics.inks import Colour, parse_colour
from ..state import Random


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


@dataclass
class FrameData:
    """What passes between a screen and the kernel besides pixels."""

    swaps: bytes = UNSWAPPED
    gradients: list[Gradient] = field(default_factory=list)
    glows: list[Glow] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)
    pointer: bool = False
    labels: KeyLabels = field(default_factory=lambda: KeyLabels({}, {}))
    machine: Callable[[], DrawnMachine] | None = None


class Screen(Surface):
    """A surface of inks. Each `draw` gets it cleared to ink 0, with no clip and no camera."""

    def __init__(self, display: Display, _frame: FrameData | None = None) -> None:
        super().__init__(display.width, display.height)
        self._font, self._frame = FONT_8X8, _frame or FrameData()
        self.display = display
        self.player = 0
        """In link play, which of the two players is at this console."""
        self.ticks = 0
        """How many updates there have been, for animation."""
        self.random = Random()
        """For sparks and shakes. Each frame seeds it from `ticks`. It is no part of the world."""
        self.subtick = 0.0
        """How far past the last tick this frame is shown, from 0 to 1, for smooth motion."""
        self.paused = False
        """Whether the console's pause or menu has stopped the game. A timed puzzle hides then."""

    @property
    def machine(self) -> DrawnMachine:
        """The `video` and its `bus`. What `draw` does to them lasts for this frame alone."""
        if self._frame.machine is None:
            raise RuntimeError("draw can reach the hardware only in a cart with present=False")
        return self._frame.machine()

    def name_keys(self, text: str) -> str:
        """Puts in the keys that this player has now, as their keyboard labels them.

        `{@A}` is the first key of a button, `{@A*}` all its keys, `{@MOVE}` those of the four
        directions, and `{@w}` the key at a position.
        """
        return self._frame.labels.fill(text)

    def parallax(
        self, picture: Surface, share: float, y: float = 0, *, wrap_y: bool = False
    ) -> None:
        """Repeats a picture across the screen, moved by a `share` of the camera's offset."""
        camera_x, camera_y = self._c.camera_x, self._c.camera_y
        left, top = -floor(camera_x * share) % -picture.width, floor(y) - floor(camera_y * share)
        rows = range(top % -picture.height, self.height, picture.height) if wrap_y else [top]
        for row, column in product(rows, range(left, self.width, picture.width)):
            self.blit(picture, camera_x + column, camera_y + row)

    def swap_inks(self, table: Mapping[int, int] | Sequence[int] | bytes) -> None:
        """In this frame each ink shows as `table[ink]`, wherever it is drawn. Calls add up."""
        swaps = bytearray(UNSWAPPED)
        for ink, shown in table.items() if isinstance(table, Mapping) else enumerate(table):
            if not (0 <= ink < len(swaps) and 0 <= shown < len(swaps)):
                raise ValueError(f"inks go from 0 to 255, so {ink} cannot show as {shown}")
            swaps[ink] = shown
        self._frame.swaps = self._frame.swaps.translate(swaps)

    def cycle_inks(self, inks: Sequence[int], steps: int) -> None:
        """Palette cycling: in this frame the colours of `inks` have moved on by `steps` places."""
        self.swap_inks({ink: inks[(place - steps) % len(inks)] for place, ink in enumerate(inks)})

    def gradient(
        self, ink: int, colours: Sequence[Colour], top: float = 0, bottom: float | None = None
    ) -> None:
        """In this frame a raster ink runs through `colours`, from row `top` to above `bottom`."""
        self._frame.gradients.append(Gradient(ink, *self._band(colours, top, bottom)))

    def glow(
        self,
        inks: Iterable[int],
        colours: Sequence[Colour],
        top: float = 0,
        bottom: float | None = None,
    ) -> None:
        """In this frame, adds dark `colours` to background inks as each machine can."""
        glow = Glow(tuple(map(index, inks)), *self._band(colours, top, bottom))
        if not all(0 <= ink < len(UNSWAPPED) for ink in glow.inks):
            raise ValueError(f"inks go from 0 to 255, so these cannot glow: {glow.inks}")
        if glow.inks and glow.top < glow.bottom:
            self._frame.glows.append(glow)

    def light(
        self, x: float, y: float, radius: float, colour: Colour, *, beyond: float = 1
    ) -> None:
        """In true colour, lights all that is drawn within the clip. It leaves a share `beyond`."""
        if not 0 <= beyond <= 1:
            raise ValueError(f"beyond is a share from 0 to 1, not {beyond}")
        c = self._c
        box = c.clip.left, c.clip.top, c.clip.right, c.clip.bottom
        light = Light(x - c.camera_x, y - c.camera_y, radius, parse_colour(colour), beyond, box)
        if radius >= 1 and isfinite(x + y + radius):
            self._frame.lights.append(light)

    def pointer(self) -> None:
        """In this frame an Amiga shows the mouse pointer as a sprite, in place of the host's."""
        self._frame.pointer = True

    def _band(
        self, colours: Sequence[Colour], top: float, bottom: float | None
    ) -> tuple[tuple[Rgb, ...], int, int]:
        if not colours:
            raise ValueError("a gradient or a glow needs at least one colour")
        end = self.height if bottom is None else bottom
        return tuple(map(parse_colour, colours)), int(top // 1), int(end // 1)
