"""Copies a cart's screen into VRAM."""

from collections.abc import Callable
from functools import cached_property

from vconsole.hardware.input.labels import KeyLabels
from vconsole.hardware.machine import Board, DrawnMachine

from ..api.screen import Display, FrameData, Screen
from ..graphics.effects import UNSWAPPED, Effects, Gradient
from ..graphics.fitting import fit
from ..graphics.inks import Inks
from .placing import Size, place, with_rows


class Presenter:
    """Serves one setting of the video mode; `stale` says when the cart has set another."""

    def __init__(self, board: Board, canvas: Size | None, inks: Inks | None) -> None:
        """Without inks, the cart looks after VRAM and the palette itself."""
        machine, self._board = board.machine, board
        video, mode = machine.video, machine.video.mode
        width, height = canvas or (mode.width, mode.height)
        placement, self._rows = place((width, height), mode)
        left, top, scale_x, scale_y = placement
        self.placement = left, top, scale_x, scale_y * self._rows / height
        aspect = float(mode.aspect * scale_x * height / (scale_y * self._rows))
        display = Display(width, height, aspect, mode.shades, mode.mono, machine.family)
        self._frame = FrameData(machine=None if inks else self._lend)
        self._take_back: Callable[[], None] | None = None
        self.screen = Screen(display, self._frame)
        self._video, self._palette = video, video.palette
        self._effects: Effects | None = None
        if inks:
            fitting = fit(inks.__table__, mode)
            fitting.load(video.palette)
            self._effects = Effects(video, inks.__table__, fitting, placement)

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
            pixels, gradients, rows = self.screen.pixels, self._frame.gradients, self._rows
            if rows != (height := len(pixels)):
                pixels = with_rows(pixels, rows)
                gradients = [
                    Gradient(ink, stops, top * rows // height, bottom * rows // height)
                    for ink, stops, top, bottom in gradients
                ]
            self._effects.present(pixels, self._frame.swaps, gradients)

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
