"""Gathers a cart's files into a .vcart, tries the result, and accounts for every file."""

import os
import sys
import tempfile
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from ..errors import CartError, ConsoleError
from ..files import read_bytes, size_text
from ..runtime import packed
from ..runtime.contents import SUFFIX, source_files, walk
from ..runtime.manifest import Manifest
from ..runtime.packed_names import MAX_FILES, folder_name
from ..runtime.packed_zip import MAX_BYTES
from ..runtime.places import is_cart_module
from ..runtime.slot import open_cart
from .cards import card_faults
from .mentions import mentions_in
from .trial import TICKS, Trial, try_out

_EVERY_PLAYER_HAS = {"vbios", "vconsole", "numpy", "msgspec", "PIL", *sys.stdlib_module_names}


class TrialError(CartError):
    """The cart failed when it was tried. The message has its report."""


class Packer:
    def __init__(self, source: Path, out: Path | None) -> None:
        self._cart, self.manifest = open_cart(source)
        self._root = self._cart if self._cart.is_dir() else self._cart.parent
        self.out = out or Path(folder_name(self.manifest.name) + SUFFIX)
        self.files: dict[str, bytes] = {}
        self.notes: list[str] = []
        """All that the author might not expect."""
        self._taken: set[Path] = set()
        self._room = MAX_BYTES

    def pack(self) -> bytes:
        alone = self._cart.is_file()
        self._take([(self._cart, "")] if alone else walk(self._cart))
        if not alone:
            self._check_card(self.manifest)
        before = try_out(self._cart)
        self._follow(before, alone)
        if before.failure:
            raise TrialError(f"not packed, since the cart fails\n{before.failure}")
        entry = _stored_name(self._cart.name) if alone else ""
        header = packed.Header(packed.FORMAT, self.manifest.name, self.manifest.title, entry)
        try:
            data = packed.pack(header, self.files)
        except ConsoleError as error:
            raise ConsoleError(f"cannot pack {self._cart}: {error}") from None
        self._verify(data, before)
        return data

    def _take(self, found: Iterable[tuple[Path, str | OSError]]) -> None:
        for path, clutter in found:
            name = path.relative_to(self._root).as_posix()
            if isinstance(clutter, OSError):
                raise ConsoleError(f"cannot pack {path}: {clutter.strerror}")
            if os.path.realpath(path) == os.path.realpath(self.out):
                clutter = "the output"
            if clutter:
                self.notes.append(f"left out {name}: {clutter}")
            elif path not in self._taken:
                self._add(path, name)

    def _add(self, path: Path, name: str) -> None:
        self._taken.add(path)
        stored = _stored_name(name)
        if path.is_symlink() and not os.path.exists(path):  # noqa: PTH110
            raise ConsoleError(
                f"cannot pack {path}: it links to {path.readlink()}, which is missing"
            )
        if stored in self.files:
            raise ConsoleError(f"cannot pack {path}: another name differs only in its accents")
        try:
            self.files[stored] = read_bytes(path, MAX_BYTES)
        except ConsoleError as error:
            raise ConsoleError(f"cannot pack {error}; mend it, or move it away") from None
        self._room -= len(self.files[stored])
        if self._room < 0 or len(self.files) >= MAX_FILES:
            raise ConsoleError(
                f"cannot pack {self._cart}: at {name} it passes the limit of {MAX_FILES} "
                f"files or {size_text(MAX_BYTES)}"
            )
        if path.resolve() != path:
            self.notes.append(f"copied {name} through a link, from {path.resolve()}")
        elif "/." in f"/{name}":
            self.notes.append(f"packed {name}, although it is hidden")
        if stored != name:
            self.notes.append(f"joined the accents in the name {stored}: spell it so in the source")

    def _check_card(self, manifest: Manifest) -> None:
        for fault in card_faults(manifest, self._cart, thorough=True):
            raise ConsoleError(f"cannot pack {self._cart}: {fault}")

    def _follow(self, trial: Trial, alone: bool) -> None:
        """Sees to each file that the cart was seen to read, or names."""
        wanted = [(Path(path), place, True) for path, place in trial.read.items()]
        for source in source_files(self._cart):
            wanted += mentions_in(source)
        for path, place, certain in wanted:
            if path in self._taken:
                continue
            if not path.is_relative_to(self._root):
                if certain:
                    raise _outside(path, place)
                self.notes.append(f"left out {path}, which {place} names: it is outside the cart")
            elif alone:
                self._take(walk(path) if path.is_dir() else [(path, "")])
                self.notes.append(f"packed {path.relative_to(self._root).as_posix()}, for {place}")
            elif certain and not any(path.samefile(each) for each in self._taken):
                raise ConsoleError(f"{place} loads {path}, which is left out: move or rename it")
        if alone:
            self.notes.append(
                f"a one-file cart takes only the files that it opens in {TICKS} ticks or names in "
                "a string. One whose name is worked out later cannot be known: a folder cart "
                "takes everything"
            )
        for module in sorted(set(trial.imported) - _EVERY_PLAYER_HAS):
            if module and not is_cart_module(f"{module}."):
                self.notes.append(f"left out the module {module}: players must install it")
        self.notes = list(dict.fromkeys(self.notes))

    def _verify(self, data: bytes, before: Trial) -> None:
        with tempfile.TemporaryDirectory() as folder:
            (copy := Path(folder, f"trial{SUFFIX}")).write_bytes(data)
            after = try_out(copy)
        for path, place in after.read.items():
            if not Path(path).is_relative_to(after.root):
                raise _outside(Path(path), place)
        if after.failure:
            raise TrialError(f"not packed, since it fails away from its source\n{after.failure}")
        if after.digest != before.digest:
            self.notes.append("its source differs once packed, so the two will not link")
        if after.state_hash != before.state_hash:
            self.notes.append(
                f"packed, it has another state after {TICKS} ticks: it misses a file, or uses the "
                "clock or `random`, which `vconsole fuzz` finds"
            )


def _stored_name(name: str) -> str:
    """macOS hands out accents apart from their letters, and other systems joined."""
    return unicodedata.normalize("NFC", name)


def _outside(path: Path, place: str) -> ConsoleError:
    return ConsoleError(
        f"{place} loads {path} from outside the cart, where players will not have it: put it, or "
        "a link to it, in the cart's folder, and load it by a path relative to the source"
    )
