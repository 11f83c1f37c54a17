"""How a game is to be started, and starting it: afresh, or from its automatic snapshot."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ...errors import ConsoleError
from ...runtime.contract.program import TODAY
from ...runtime.contract.steps import Continue
from ...runtime.core import Core
from ...runtime.loading.cart_info import info_faults
from ...runtime.loading.loader import Cartridge
from ...runtime.stored.snapshot import SNAPSHOT
from ..autosave import SavedGame, claim
from ..host import Autosaves, CartStore, HeadlessHost, Recorder


@dataclass(frozen=True)
class Launch:
    cartridge: Cartridge
    machine: str
    seed: int | None
    settings: dict[str, str]
    ticks: int | None = None
    recorder: Recorder | None = None
    headless: bool = False
    game: SavedGame | None = None
    """To continue, in place of starting afresh."""


def parse_settings(pairs: Sequence[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise ConsoleError(f"--set takes KEY=VALUE, not {pair!r}")
    return dict(pair.split("=", 1) for pair in pairs)


def boot(
    host: HeadlessHost,
    launch: Launch,
    store: CartStore,
    machine: str,
    storing: bool,
    seed: int | None,
) -> Core:
    """Without `storing`, what the cart stores while it starts does not reach the disk."""
    cartridge, drive = launch.cartridge, store.drive
    drive.writable = storing
    settings = ({} if launch.headless else {TODAY: host.today()}) | launch.settings
    core = Core(cartridge, machine, launch.seed if seed is None else seed, settings, drive)
    drive.writable = True
    for fault in info_faults(cartridge.manifest, cartridge.path):
        core.notices.warn(fault)
    return core


def continue_game(core: Core, autosaves: Autosaves, game: SavedGame, launch: Launch) -> None:
    fair = claim(autosaves, game)
    snapshot = SNAPSHOT.pack(replace(game.snapshot, thumbnail=b""))
    try:
        core.do(Continue(snapshot, fair, launch.settings))
    except ConsoleError as error:
        raise ConsoleError(f"cannot continue the game of {game.when}: {error}") from None
