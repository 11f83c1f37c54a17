"""Runs the ROM's viewers of pictures and animations, and its jukebox."""

from ..formats.pictures.fitting.choosing import Fitter
from ..formats.pictures.frames import Frames
from ..formats.sound.song import Recording, Song
from ..hardware.clock import SECOND
from ..hardware.input.events import Event
from ..runtime.contract.rom import Frame, load_rom
from ..runtime.core import Core
from ..runtime.loading.loader import load_cart
from .host import HeadlessHost
from .runner import Runner


class FileRunner(Runner):
    def __init__(
        self, host: HeadlessHost, name: str, program: type, machine: str, ticks: int | None
    ) -> None:
        self._name, self._ticks = name, ticks
        super().__init__(host, Core(load_cart(program), machine))

    @property
    def title(self) -> str:
        return self._name

    def feed(self, event: Event) -> None:
        super().feed(event)
        self.core.do(event)

    def switch(self, machine: str) -> None:
        super().switch(machine)
        self.core.notices.show("")  # the cart names the machine

    def _has_ended(self) -> bool:
        return self._ticks is not None and self.core.ticks >= self._ticks


class ViewerRunner(FileRunner):
    def __init__(
        self,
        host: HeadlessHost,
        name: str,
        fitter: Fitter,
        machine: str,
        mode: str | None,
        ticks: int | None,
    ) -> None:
        self._picture = fitter.picture
        self._viewer = load_rom().Viewer(name, fitter, {machine: mode} if mode else {})
        super().__init__(host, name, self._viewer.program, machine, ticks)

    def frame(self, subtick: float = 0.0, captions: bool = True) -> Frame:
        frame = super().frame(subtick, captions)
        if captions and not self.crashed:
            self._viewer.lay_caption(frame, self.core.program.cart)
        return frame

    def summary(self) -> dict[str, object]:
        machine, (width, height) = self.core.machine, self._picture.size
        where = {"machine": machine.name, "mode": machine.video.mode.name}
        return {"format": self._picture.format, "width": width, "height": height} | where


class AnimationRunner(FileRunner):
    def __init__(
        self, host: HeadlessHost, name: str, frames: Frames, machine: str, ticks: int | None
    ) -> None:
        self._frames = frames
        super().__init__(host, name, load_rom().animation_cart(name, frames), machine, ticks)

    def summary(self) -> dict[str, object]:
        first, machine = self._frames.picture(0), self.core.machine
        size = {"width": first.size[0], "height": first.size[1]}
        where = {"machine": machine.name, "mode": machine.video.mode.name}
        return {"format": first.format, **size, **where, "frames": len(self._frames.durations)}


class SoundRunner(FileRunner):
    def __init__(
        self,
        host: HeadlessHost,
        name: str,
        sound: Recording | Song,
        machine: str | None,
        ticks: int | None,
    ) -> None:
        self._sound, program = sound, load_rom().jukebox_cart(name, sound, isinstance(sound, Song))
        super().__init__(host, name, program, machine or sound.home, ticks)

    def summary(self) -> dict[str, object]:
        sound, machine = self._sound, self.core.machine.name
        return {
            "format": sound.format,
            "seconds": round(sound.length / SECOND, 3),
            "machine": machine,
        }
