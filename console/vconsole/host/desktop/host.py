"""The desktop as a host with no window: its terminal, its disk and its cables."""

import os
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count
from pathlib import Path

from ...errors import ConsoleError
from ...files import read_bytes
from ...runtime.contract.cable import Cable
from ...runtime.contract.program import TICK_RATE
from ...runtime.core import Core
from ...runtime.link import LinkUrl
from ...runtime.loading.loader import Cartridge
from ...runtime.playback import recording
from ...runtime.stored.snapshot import SNAPSHOT
from ...shell.pacing import Pacer
from ...shell.runner import Runner
from .cables import open_cable
from .cart_folder import CartFolder
from .disk import FolderDrive, home_folder
from .recordings import keep_cart
from .terminal import replay_command, warn
from .writing import keep_copy, unused_path, write_output

_KEPT_SNAPSHOTS = 32


class Desktop:
    def warn(self, text: str) -> None:
        warn(text)

    def open_store(self, cartridge: Cartridge) -> "FolderStore":
        return FolderStore(cartridge)

    def preferences_drive(self) -> FolderDrive:
        return FolderDrive(home_folder() / "console")

    def connect(self, url: LinkUrl) -> "_Connection":
        return _Connection(url)


class FolderStore:
    def __init__(self, cartridge: Cartridge) -> None:
        self._folder = CartFolder(cartridge)
        self.drive = FolderDrive(self._folder.path, self._folder.create)

    def read_snapshot(self, slot: str) -> tuple[bytes, str] | None:
        path = self._folder.path / "snapshots" / f"{slot}.vsnap"
        if not os.path.lexists(path):
            return None
        data = read_bytes(path, SNAPSHOT.limit)
        return data, time.strftime("%d %b %H:%M", time.localtime(path.stat().st_mtime))

    def write_snapshot(self, slot: str, data: bytes, old_is_sound: bool) -> None:
        path = self._created() / "snapshots" / f"{slot}.vsnap"
        try:
            if path.is_file():  # Alt+S asks no question, and lies close to Alt+L
                aside = path.with_suffix(".replaced" if old_is_sound else ".unreadable")
                keep_copy(aside, path.read_bytes(), _KEPT_SNAPSHOTS)
        except OSError as error:
            raise ConsoleError(f"cannot set {path.name} aside: {error.strerror}") from None
        write_output(path, data, make_folder=True)

    def write_crash(self, core: Core) -> str:
        path = unused_path(self._created() / "crashes" / "crash.vreplay")
        write_output(path, recording(core), make_folder=True)
        keep_cart(core.cartridge)
        warn(f"to see it again: {replay_command(path, core.cartridge)}")
        return path.name

    def _created(self) -> Path:
        try:
            return self._folder.create()
        except OSError as error:
            raise ConsoleError(f"cannot make {self._folder.path}: {error.strerror}") from None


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


def run_headless(runners: Sequence[Runner]) -> None:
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
        if last or any(runner.crashed for runner in runners):
            return
