"""What the commands that run consoles have in common."""

import json
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from click.exceptions import Exit

from ..errors import ConsoleError
from ..host.collector import prepare_to_play
from ..host.desktop.writing import write_output
from .reporting import CART_FAILED, post_mortem

if TYPE_CHECKING:
    from ..runtime.contract.cable import Cable
    from ..runtime.loading.loader import Cartridge
    from ..shell.autosave import SavedGame
    from ..shell.runner import Runner


def start(runners: "Sequence[Runner]", headless: bool, pdb: bool = False) -> None:
    for runner in runners if pdb else ():
        runner.on_fault = post_mortem
    with _deferred_signals() as signals:
        try:
            if headless:
                from ..host.desktop.host import run_headless as run
            else:
                from ..host.desktop.windowed import play as run
            prepare_to_play()
            run(runners, lambda: bool(signals))
        finally:
            for runner in runners:
                runner.close()
    if signals and headless:  # the run is unfinished, and its caller should see why
        signal.raise_signal(signals[0])


@contextmanager
def _deferred_signals() -> Iterator[list[int]]:
    """A request to stop waits for the end of the frame, so that the game can be kept whole."""

    def note(number: int, _: object) -> None:
        if number == signal.SIGINT and number in arrived:  # as for a cart that is stuck
            raise KeyboardInterrupt
        arrived.append(number)

    arrived: list[int] = []
    names = [name for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    numbers = (getattr(signal, name) for name in names)
    before = {n: signal.signal(n, note) for n in numbers if signal.getsignal(n) != signal.SIG_IGN}
    try:
        yield arrived
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def game_to_continue(cartridge: "Cartridge", cable: "Cable | None") -> "SavedGame":
    from ..host.desktop.store import FolderStore
    from ..shell.autosave import last_game

    if game := last_game(FolderStore(cartridge).autosaves, cable):
        return game
    kind = "game" if cable is None else f"game as the {'host' if cable.host else 'guest'}"
    raise ConsoleError(f"there is no {kind} of {cartridge.manifest.name} to continue")


def finish(runners: "Sequence[Runner]", headless: bool, screenshot: Path | None) -> None:
    from ..host.desktop.captures import as_png
    from ..host.desktop.terminal import warn
    from ..shell.link_monitor import PARTED

    if screenshot:
        write_output(screenshot, as_png([runner.frame(captions=False) for runner in runners]))
    summaries = [runner.summary() for runner in runners if headless and not runner.crashed]
    for summary in summaries:
        print(json.dumps(summary))
    if any(runner.failed for runner in runners):
        raise Exit(CART_FAILED)
    # A cart's own protocol may be sure of a step and wrong.
    if len({summary.get("world_hash") for summary in summaries}) > 1:
        warn(PARTED)
        raise Exit(CART_FAILED)
