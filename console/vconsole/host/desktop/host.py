"""The desktop as a host with no window: its terminal, its disk and its cables."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count

from ...errors import ConsoleError
from ...runtime.contract.cable import Cable
from ...runtime.contract.program import TICK_RATE
from ...runtime.contract.steps import Step
from ...runtime.link import LinkUrl
from ...runtime.loading.loader import Cartridge, bundled_carts, load_cart
from ...runtime.stored.names import SUFFIX
from ...runtime.stored.replay import Replay
from ...shell.pacing import Pacer
from ...shell.runner import Runner
from .cables import open_cable
from .disk import FolderDrive, home_folder
from .recordings import cart_for
from .store import FolderStore
from .terminal import warn


class Desktop:
    dials = True

    def warn(self, text: str) -> None:
        warn(text)

    def carts(self) -> list[str]:
        own: list[str] = []
        with suppress(OSError, RuntimeError):  # the second is a loop of symbolic links
            own = [
                str(path.resolve())
                for path in sorted((home_folder() / "library").iterdir())
                if path.name[0] not in "._"
                and str(path).isprintable()
                and (path.is_dir() or path.suffix.lower() in (".py", ".zip", SUFFIX))
            ]
        return [*dict.fromkeys([*bundled_carts(), *own])]

    def cart_named(self, name: str) -> Cartridge:
        if name not in bundled_carts():
            raise ConsoleError(f"start the cart {name[:64]!r} first")
        return load_cart(bundled_carts()[name])

    def cart_for(self, replay: Replay[list[Step]]) -> Cartridge:
        return cart_for(replay, None)

    def open_store(self, cartridge: Cartridge) -> FolderStore:
        return FolderStore(cartridge)

    def preferences_drive(self) -> FolderDrive:
        return FolderDrive(home_folder() / "console")

    def today(self) -> str:
        return time.strftime("%Y-%m-%d")

    def new_room(self) -> str:
        return ""

    def connect(self, url: LinkUrl) -> "_Connection":
        return _Connection(url)


class _Connection:
    def __init__(self, url: LinkUrl) -> None:
        worker = ThreadPoolExecutor(1)
        self._cable = worker.submit(open_cable, url)
        worker.shutdown(wait=False)

    def poll(self) -> Cable | None:
        return self._cable.result() if self._cable.done() else None

    def cancel(self) -> None:
        self._cable.add_done_callback(_close)


def _close(cable: Future[Cable]) -> None:
    if not cable.exception():
        cable.result().close()


def run_headless(runners: Sequence[Runner], stopped: Callable[[], bool]) -> None:
    """Runs as fast as it can, unless a cable leads outside.

    It draws once a simulated second and at the end, so that a broken `draw` does not pass.
    """
    outside = any(runner.core.line and runner.core.line.cable.outside for runner in runners)
    pacer, due = Pacer(time.perf_counter, time.sleep), 0
    for tick in count():
        last = all(runner.over for runner in runners)
        while outside and not due:
            due = pacer.next_frame(TICK_RATE)
        due -= 1
        for runner in runners:
            if last or tick % TICK_RATE == 0:
                runner.paint()
            runner.tick()
        if last or stopped() or any(runner.crashed for runner in runners):
            return
