"""Runs the ROM's picture viewer."""

from ..formats.pictures.fitting.choosing import Fitter
from ..hardware.input.events import Event
from ..runtime.contract.rom import Frame, load_rom
from ..runtime.core import Core
from ..runtime.loading.loader import load_cart
from .host import HeadlessHost
from .runner import Runner


class ViewerRunner(Runner):
    def __init__(
        self,
        host: HeadlessHost,
        name: str,
        fitter: Fitter,
        machine: str,
        mode: str | None,
        ticks: int | None,
    ) -> None:
        self._name, self._picture, self._ticks = name, fitter.picture, ticks
        self._viewer = load_rom().Viewer(name, fitter, {machine: mode} if mode else {})
        super().__init__(host, Core(load_cart(self._viewer.program), machine))

    @property
    def title(self) -> str:
        return self._name

    def feed(self, event: Event) -> None:
        super().feed(event)
        self.core.do(event)

    def switch(self, machine: str) -> None:
        super().switch(machine)
        self.core.notices.show("")  # the viewer's caption names the machine

    def frame(self, subtick: float = 0.0, captions: bool = True) -> Frame:
        frame = super().frame(subtick, captions)
        if captions and not self.crashed:
            self._viewer.lay_caption(frame, self.core.program.cart)
        return frame

    def summary(self) -> dict[str, object]:
        machine, (width, height) = self.core.machine, self._picture.size
        where = {"machine": machine.name, "mode": machine.video.mode.name}
        return {"format": self._picture.format, "width": width, "height": height} | where

    @property
    def _moving(self) -> bool:
        return True

    def _tick(self) -> None:
        self.core.run()

    def _has_ended(self) -> bool:
        return self._ticks is not None and self.core.ticks >= self._ticks
