"""Picks a mode for a cart, and copies its screen into VRAM."""

from collections.abc import Callable
from functools import cached_property
from itertools import product

from vconsole.hardware.input.labels import KeyLabels
from vconsole.hardware.machine import Board, DrawnMachine
from vconsole.hardware.video.kernels import Decoding, Placement
from vconsole.hardware.video.modes import Mode

from ..api.screen import Display, FrameData, Screen
from ..graphics.effects import UNSWAPPED, Effects
from ..graphics.fitting import fit
from ..graphics.inks import Inks

Size = tuple[int, int]

_HELD = (Decoding.HAM6, Decoding.HAM8)
_PIXEL_SHAPE = 0.9
"""The width over height that a canvas's pixels aim for: between square and 320x200's."""


class Presenter:
    """Serves one setting of the video mode; `stale` says when the cart has set another."""

    def __init__(self, board: Board, canvas: Size | None, inks: Inks | None) -> None:
        """Without inks, the cart looks after VRAM and the palette itself."""
        machine, self._board = board.machine, board
        video, mode = machine.video, machine.video.mode
        width, height = canvas or (mode.width, mode.height)
        self.placement = place((width, height), mode)
        aspect = float(mode.aspect * self.placement.scale_x / self.placement.scale_y)
        display = Display(width, height, aspect, mode.shades, mode.mono, machine.family)
        self._frame = FrameData(machine=None if inks else self._lend)
        self._take_back: Callable[[], None] | None = None
        self.screen = Screen(display, self._frame)
        self._video, self._palette = video, video.palette
        self._effects: Effects | None = None
        if inks:
            fitting = fit(inks.__table__, mode)
            fitting.load(video.palette)
            self._effects = Effects(video, inks.__table__, fitting, self.placement)

    @property
    def stale(self) -> bool:
        return self._video.palette is not self._palette

    def begin(self, labels: KeyLabels) -> Screen:
        """Clears the screen for the next `draw`."""
        self.screen.clip()
        self.screen.camera()
        self.screen.clear(0)
        self._frame.swaps, self._frame.gradients, self._frame.labels = UNSWAPPED, [], labels
        return self.screen

    def present(self) -> None:
        if self._effects:
            if self._board.video.programmed:  # which can read VRAM, as for collisions
                self._lend()
            self._effects.present(self.screen.pixels, self._frame.swaps, self._frame.gradients)

    def unswap(self) -> None:
        """Takes back the last frame's swaps, which a restored presenter would know nothing of."""
        if self._effects and not self.stale:
            self._effects.unswap()

    def take_back(self) -> None:
        """Undoes what a frame did to the hardware, so that no tick can tell that it was drawn."""
        if self._take_back:
            self.unswap()
            self._take_back()
            self._take_back = None

    @cached_property
    def _machine(self) -> DrawnMachine:
        return DrawnMachine(self._board)

    def _lend(self) -> DrawnMachine:
        self._take_back = self._take_back or self._board.video.lend()
        return self._machine


def best_mode(modes: list[Mode], canvas: Size | None) -> Mode:
    """For a canvas, the most colours; at the mode's own size, the most lines that have colour."""

    def detail(mode: Mode) -> tuple[int, ...]:
        return mode.shades > 2, mode.height, min(mode.shades, 16), mode.width

    def colour(mode: Mode) -> tuple[float, ...]:
        assert canvas
        _, _, scale_x, scale_y = place(canvas, mode)
        return mode.shades, scale_x * scale_y / (mode.width * mode.height), -mode.width

    free = [mode for mode in modes if mode.decoding not in _HELD and not mode.text]
    return max(free, key=colour if canvas else detail)


def place(canvas: Size, mode: Mode) -> Placement:
    """Centres a canvas, as large as whole factors allow without squashing it too much."""
    width, height = canvas
    if canvas == (mode.width, mode.height):
        return Placement()
    aspect = float(mode.aspect) / _PIXEL_SHAPE

    def merit(scale: Size) -> float:
        shape = aspect * scale[0] / scale[1]
        return scale[0] * scale[1] * min(shape, 1 / shape) ** 2

    # In a mode that is too small, only presenting fails.
    across, down = max(mode.width // width, 1), max(mode.height // height, 1)
    scales = product(range(1, across + 1), range(1, down + 1))
    scale_x, scale_y = max(scales, key=merit)
    left, top = (mode.width - width * scale_x) // 2, (mode.height - height * scale_y) // 2
    return Placement(left, top, scale_x, scale_y)
