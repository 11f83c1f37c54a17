"""Copies a cart's screen into VRAM."""

from collections.abc import Callable
from functools import cached_property

from vconsole.hardware.input.devices import MouseState
from vconsole.hardware.input.labels import KeyLabels
from vconsole.hardware.machine import Board, DrawnMachine
from vconsole.hardware.video.kernels import Decoding
from vconsole.hardware.video.palette_registers import Write
from vconsole.hardware.video.palettes import PaletteFormat

from ..api.screen import Display, FrameData, Screen
from ..graphics import glow
from ..graphics.effects import UNSWAPPED, Effects, Gradient
from ..graphics.fitting import fit
from ..graphics.glow import Glow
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
        self.shows_pointer = False
        self._effects: Effects | None = None
        if inks:
            fitting = fit(inks.__table__, mode)
            fitting.load(video.palette)
            self._used = fitting.registers.keys()
            self._effects = Effects(video, inks.__table__, fitting, placement)

    @property
    def stale(self) -> bool:
        return self._video.palette is not self._palette

    def begin(self, labels: KeyLabels) -> Screen:
        """Clears the screen for the next `draw`."""
        self.screen.clip()
        self.screen.camera()
        self.screen.clear(0)
        frame = self._frame
        frame.swaps, frame.labels, frame.pointer = UNSWAPPED, labels, False
        frame.gradients, frame.glows, frame.lights = [], [], []
        return self.screen

    def present(self, mouse: MouseState) -> None:
        if not (effects := self._effects):
            return
        frame, mode, display = self._frame, self._video.mode, self.screen.display
        has_copper = display.family == "amiga" and mode.decoding is Decoding.INDEXED
        self.shows_pointer = has_copper and frame.pointer and mouse.recent > 0
        # A programmed chip can read VRAM, as for collisions.
        if self._board.video.programmed or self.shows_pointer or (has_copper and frame.glows):
            self._lend()
        pixels, gradients, rows = self.screen.pixels, frame.gradients, self._rows
        if rows != (height := len(pixels)):
            pixels = with_rows(pixels, rows)
            gradients = [
                Gradient(ink, stops, top * rows // height, bottom * rows // height)
                for ink, stops, top, bottom in gradients
            ]
        writes = effects.present(pixels, frame.swaps, gradients)
        if mode.palette is None:
            lamps = [
                it
                for each in frame.glows
                for it in glow.lamps(each, display.width, self.screen.ticks)
            ]
            for light in lamps + frame.lights:
                effects.light(pixels, light._replace(y=light.y * rows / height))
        elif frame.glows and mode.shades >= 16 and not (mode.palette.gamut or mode.mono):
            writes += self._glow(effects, mode.palette, has_copper)
        effects.set_raster(writes)
        if self.shows_pointer:
            from ..graphics.amiga import show_pointer

            left, top, scale_x, scale_y = self.placement
            x, y = (left + mouse.x * scale_x) * 320 // mode.width, int(top + mouse.y * scale_y)
            show_pointer(self._machine, x, y, self._used)

    def _glow(self, effects: Effects, kind: PaletteFormat, has_copper: bool) -> list[Write]:
        (_, top, _, scale), most = self.placement, 2 * self._video.mode.height
        glows = []
        for inks, stops, *ends in self._frame.glows:
            first, last = (min(max(top + int(row * scale), -most), most) for row in ends)
            if first < last and (bases := effects.bases(inks)):
                glows.append((Glow(inks, stops, first, last), bases))
        if has_copper:
            from ..graphics.amiga import show_skies

            show_skies(self._machine, tuple(glows))
            return []
        shown = glow.bars if self.screen.display.family == "atari" else glow.cycled
        return [it for each, bases in glows for it in shown(each, kind, bases, self.screen.ticks)]

    def unswap(self) -> None:
        """Undoes the last frame's swaps, which a snapshot does not record."""
        if self._effects and not self.stale:
            self._effects.unswap()

    def undo_frame(self) -> None:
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
