"""The desktop as a host with an SDL window."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial

from ...runtime.contract.rom import Frame
from ...shell.frame_loop import FrameLoop
from ...shell.host import HostEvent, InputNeeds, Layout, Notice, View
from ...shell.pacing import Pacer
from ...shell.runner import Runner
from ...shell.shell import Shell
from .audio import SdlSoundCard
from .captures import SCREENSHOT_SIZE, CaptureWriter, as_gif, as_png
from .events import Events, poll_and_keep_running
from .host import Desktop
from .keyboard import read_layout
from .sdl import sdl2
from .window import Window


def play(runners: Sequence[Runner], stopped: Callable[[], bool]) -> None:
    """Returns when the window closes or the consoles are done. With none: the boot menu."""
    with (
        closing(WindowedDesktop(len(runners) or 1)) as host,
        closing(Shell(host, runners)) as shell,
    ):
        loop = FrameLoop(host, shell)
        loop.step(0, 0.0)
        host.start_gamepads()  # after the first frame, since finding devices takes a while
        pacer = Pacer(time.perf_counter, time.sleep)
        host.on_stall = lambda: loop.advance(pacer.next_frame(loop.refresh), pacer.subtick)
        while not (shell.closed or stopped()):
            loop.step(pacer.next_frame(loop.refresh), pacer.subtick)


class WindowedDesktop(Desktop):
    def __init__(self, panes: int) -> None:
        self._window = Window(panes)
        self.sound_card, self._captures = SdlSoundCard(), CaptureWriter()
        self._events, self._first = Events(self._window), [Layout(read_layout())]
        self.on_stall: Callable[[], None] = lambda: None
        """Runs a frame while the system holds up the poll."""

    def start_gamepads(self) -> None:
        """Those already plugged in then arrive as events. Without a driver there are none."""
        sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def close(self) -> None:
        self._captures.close()
        self.sound_card.close()
        self._window.close()

    @property
    def visible(self) -> bool:
        return not self._window.minimised

    def now(self) -> float:
        return time.perf_counter()

    def processor_time(self) -> float:
        return time.thread_time()

    def poll(self, needs: InputNeeds) -> Iterator[HostEvent]:
        first, self._first = self._first, []
        yield from first
        yield from map(Notice, self._captures.finished())
        yield from self._events.translate(poll_and_keep_running(self.on_stall), needs)

    def show(self, view: View) -> None:
        self._events.want_text(view.typing)
        self._window.set_full_screen(view.full_screen)
        self._window.show_pointer(view.pointer)
        self._window.set_title(view.title)
        if view.frames:
            self._window.show(view.frames, view.legends, view.scanlines)

    def save_picture(self, name: str, frames: Sequence[Frame]) -> None:
        self._captures.write(f"{name}.png", partial(as_png, frames, SCREENSHOT_SIZE))

    def save_clip(self, name: str, frames: Iterable[Frame], rate: int) -> None:
        self._captures.write(f"{name}.gif", partial(as_gif, frames, rate))
