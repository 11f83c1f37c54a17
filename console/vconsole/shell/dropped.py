"""Opens a snapshot, a replay, a save or a text file that the player drops on the console."""

import re

from ..errors import ConsoleError
from ..runtime.contract.drive import MAX_FILE_BYTES, TEXT_SUFFIX
from ..runtime.playback import Playback
from ..runtime.stored.envelope import SAVE, Save
from ..runtime.stored.replay import REPLAY, parse_replay
from ..runtime.stored.snapshot import SNAPSHOT, Snapshot
from .host import DroppedFile, HeadlessHost
from .live_runner import Launch, LiveRunner
from .runner import ReplayRunner, Runner

_COPY_MARKS = re.compile(r"(~\w+)?( ?\(\d+\))?(?=\.\w+$)")
"""What the console adds to the name of a file set aside, and a browser to a second download."""


def open_dropped(host: HeadlessHost, runner: Runner, file: DroppedFile) -> Runner:
    """Returns the runner to go on with, or raises ConsoleError."""
    if runner.core.line:
        raise ConsoleError("a linked game takes no files")
    if file.data.startswith(REPLAY.magic):
        replay = parse_replay(file.data)
        return ReplayRunner(host, Playback(replay, host.cart_for(replay)), hold=True)
    if file.data.startswith(SNAPSHOT.magic):
        return _restore(host, runner, file.data)
    name = _COPY_MARKS.sub("", file.name)
    if file.data.startswith(SAVE.magic):
        SAVE.unpack(file.data, Save)
        name = name.rpartition(".")[0] or name
    elif not name.lower().endswith(TEXT_SUFFIX):
        raise ConsoleError("it is no save, snapshot or replay")
    if not isinstance(runner, LiveRunner):
        raise ConsoleError("start the game that it belongs to first")
    _add_save(runner, name, file.data)
    return runner


def _restore(host: HeadlessHost, runner: Runner, data: bytes) -> Runner:
    cart = SNAPSHOT.unpack(data, Snapshot).cart
    if not isinstance(runner, LiveRunner) or runner.core.cartridge.manifest.name != cart:
        runner = LiveRunner(
            host, Launch(host.cart_named(cart), runner.shown.machine.name, None, {})
        )
    elif runner.crashed:
        runner.reset()
    runner.restore(data)
    runner.core.notices.show("Snapshot loaded")
    return runner


def _add_save(runner: LiveRunner, name: str, data: bytes) -> None:
    """A cart reads its saves as it starts, so it starts again. Its game is kept for Continue."""
    drive = runner.store.drive

    def replaced(old: bytes | None) -> bytes:
        if old is not None and old != data:
            drive.set_aside(name, old, "replaced")
        return data

    if len(data) > MAX_FILE_BYTES:
        raise ConsoleError(f"a cart's file is limited to {MAX_FILE_BYTES >> 20} MB")
    try:
        drive.update(name, replaced)
    except OSError as error:
        raise ConsoleError(str(error.strerror)) from None
    runner.reset()
    runner.core.notices.show(f"Added {name} to this game's saves")
