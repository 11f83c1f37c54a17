"""The picture viewer: a cart that looks after VRAM and the palette itself."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from vconsole.hardware.input.keys import Button
from vconsole.hardware.machine import Machine
from vconsole.runtime.contract.program import TICK_RATE
from vconsole.runtime.contract.rom import Frame

from ..api.system import System
from ..cart import Cart
from .overlays import banner

if TYPE_CHECKING:
    from vconsole.formats.pictures.fitting.choosing import Fitter
    from vconsole.formats.pictures.fitting.fitted import Fitted

_CAPTION_TICKS = 4 * TICK_RATE
_STEPS_A_SCREEN = 64


class _Views:
    """The picture on one machine: as it first shows, and at its other size."""

    def __init__(self, fitter: "Fitter", machine: Machine, mode: str | None) -> None:
        self._fitter, self.title = fitter, machine.title
        self.first, self.own = fitter.views(machine.name, mode)

    @cached_property
    def second(self) -> "Fitted":
        if self.own is self.first:
            return self._fitter.whole([self.first.mode])
        return self.own or self._fitter.close(self.first.mode)


class Viewer:
    def __init__(self, name: str, fitter: "Fitter", modes: dict[str, str]) -> None:
        self._name, self._fitter, self._modes = name, fitter, modes
        self._views: dict[str, _Views] = {}
        self._machine = ""
        viewer = self

        class Picture(Cart, canvas=None, present=False):
            resized: bool = False
            left: int = 0
            top: int = 0
            caption_ticks: int = 0

            def on_machine(self, system: System) -> None:
                viewer._move_to(system.machine)
                self.resized = False
                self._show(system)

            def update(self, system: System) -> None:
                pad = system.pads[0]
                self.caption_ticks = max(self.caption_ticks - 1, 0)
                if pad.pressed(Button.START):
                    self.caption_ticks = 0 if self.caption_ticks else _CAPTION_TICKS
                if pad.pressed(Button.A):
                    self.resized = not self.resized
                    self._show(system)
                self._scroll(system)
                fitted = viewer._shown(self.resized)
                if fitted.picture.cycles:
                    fitted.write_palette(system.machine.video, (system.ticks + 1) / TICK_RATE)

            def _show(self, system: System) -> None:
                fitted, video = viewer._shown(self.resized), system.machine.video
                self.left, self.top = (room // 2 for room in fitted.overhang)
                self.caption_ticks = _CAPTION_TICKS
                video.set_mode(fitted.mode.name)
                fitted.write_palette(video, system.ticks / TICK_RATE)
                fitted.write_vram(video, self.left, self.top)

            def _scroll(self, system: System) -> None:
                fitted, pad = viewer._shown(self.resized), system.pads[0]
                across, down = pad.dx * fitted.mode.width, pad.dy * fitted.mode.height
                left = min(max(self.left + int(across / _STEPS_A_SCREEN), 0), fitted.overhang[0])
                top = min(max(self.top + int(down / _STEPS_A_SCREEN), 0), fitted.overhang[1])
                if (left, top) != (self.left, self.top):
                    self.left, self.top = left, top
                    fitted.write_vram(system.machine.video, left, top)

        self.program: type = Picture

    def lay_caption(self, frame: Frame, cart: Any) -> None:
        if not cart.caption_ticks:
            return
        picture, views = self._fitter.picture, self._views[self._machine]
        fitted = self._shown(cart.resized)
        mode, (width, height) = fitted.mode, picture.size
        how = "own pixels" if fitted is views.own else "resized" if views.own else "fitted"
        cycling = ", cycling" if fitted.picture.cycles else ""
        scrolling = "Arrows scroll  " if any(fitted.overhang) else ""
        rows = [
            (self._name, f"{picture.format} {width}x{height}"),
            (f"{views.title} {mode.name} {mode.width}x{mode.height}", how + cycling),
            (f"{scrolling}Space size  F2 machine", "Esc quit"),
        ]
        banner(frame, rows)

    def _move_to(self, machine: Machine) -> None:
        self._machine = name = machine.name
        if name not in self._views:
            self._views[name] = _Views(self._fitter, machine, self._modes.get(name))

    def _shown(self, resized: bool) -> "Fitted":
        views = self._views[self._machine]
        return views.second if resized else views.first
