"""Writes replays, and keeps the carts that they were made with, to play them on."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from ... import released
from ...errors import ConsoleError
from ...runtime.contract.steps import Step
from ...runtime.core import Core
from ...runtime.loading.loader import Cartridge, bundled_carts, load_cart
from ...runtime.playback import recordings
from ...runtime.stored.names import SUFFIX, plain_name
from ...runtime.stored.replay import Replay
from .disk import home_folder
from .terminal import warn
from .writing import unused_path, write_output


class RecordingFile:
    def __init__(self, path: Path) -> None:
        self._path = path

    def write(self, core: Core, restarting: bool = False) -> None:
        write_recording(self._path, core)
        if restarting:
            self._path = unused_path(self._path)
            warn(f"the cart has started again, so the recording goes on in {self._path}")


def write_recording(path: Path, core: Core) -> None:
    """A run that is too long for one file goes on in others beside it."""
    for number, data in enumerate(recordings(core)):
        part = unused_path(path.with_stem(f"{path.stem}-part{number + 1}")) if number else path
        write_output(part, data)
        if number:
            warn(f"the run is too long for one replay, so it goes on in {part}")
    keep_cart(core.cartridge)


def keep_cart(cartridge: Cartridge) -> None:
    from ...runtime.stored.vcart import FORMAT, Header, pack

    files, manifest = cartridge.files, cartridge.manifest
    if files is None:
        return
    try:
        if files.incomplete:
            raise ConsoleError(files.incomplete)
        data = pack(Header(FORMAT, manifest.name, manifest.title, files.entry), files.named())
        path = _kept_folder() / f"{files.digest()}{SUFFIX}"
        with suppress(OSError):
            if path.read_bytes() == data:
                return
        write_output(path, data, make_folder=True)
    except ConsoleError as error:
        warn(f"no copy of the cart is kept, so its replay needs the cart unchanged: {error}")


def kept_cart(replay: Replay[list[Step]]) -> Path | None:
    digest = replay.copy or replay.digest
    if not re.fullmatch("[0-9a-f]{16,32}", digest):
        return None
    paths = (
        folder / f"{digest}{SUFFIX}" for folder in (Path(released.__file__).parent, _kept_folder())
    )
    return next(filter(Path.is_file, paths), None)


def cart_for(replay: Replay[list[Step]], given: str | None) -> Cartridge:
    """Only the user can name code to run. A replay chooses among bundled carts and kept ones."""
    if given:
        return load_cart(given)
    if kept := kept_cart(replay):
        cartridge = load_cart(kept)
        # Carts that differ only in the name of their folder share a copy.
        manifest = msgspec.structs.replace(cartridge.manifest, name=plain_name(replay.cart))
        return replace(cartridge, manifest=manifest, digest=replay.digest)
    if replay.bundled and replay.cart in bundled_carts():
        return load_cart(bundled_carts()[replay.cart])
    raise ConsoleError(
        f"this is a replay of {replay.cart[:64]!r}, which is not bundled and was not recorded "
        "here: say where it is with --cart"
    )


def _kept_folder() -> Path:
    return home_folder() / "recorded"
