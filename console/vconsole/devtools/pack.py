"""Gathers a cart's files into a .vcart, tries the result, and accounts for every file."""

import os
import sys
import tempfile
from pathlib import Path

from ..errors import CartError, ConsoleError
from ..files import read_bytes, size_text
from ..runtime.diagnostics.source import is_cart_module
from ..runtime.loading.cart_files import stored_name
from ..runtime.loading.cart_info import info_faults
from ..runtime.loading.loader import open_cart
from ..runtime.loading.manifest import Manifest
from ..runtime.loading.named_files import files_named_in
from ..runtime.loading.selection import Selection
from ..runtime.stored import vcart as packed
from ..runtime.stored.archive import MAX_BYTES
from ..runtime.stored.names import MAX_FILES, SUFFIX, clutter_named, folder_name
from .trial import TICKS, Trial, run_trial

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
        self._selection = Selection(self._cart, self.manifest)
        self._taken: set[Path] = set()
        self._room = MAX_BYTES

    def pack(self) -> bytes:
        alone = self._cart.is_file()
        self._take()
        if not alone:
            self._check_card(self.manifest)
        before = run_trial(self._cart)
        self._follow(before, alone)
        if before.failure:
            raise TrialError(f"nothing was written, since the cart fails\n{before.failure}")
        entry = stored_name(self._cart.name) if alone else ""
        header = packed.Header(packed.FORMAT, self.manifest.name, self.manifest.title, entry)
        try:
            data = packed.pack(header, self.files)
        except ConsoleError as error:
            raise ConsoleError(f"cannot pack {self._cart}: {error}") from None
        self._verify(data, before)
        return data

    def _take(self) -> None:
        for path, why in self._selection.left.items():
            if isinstance(why, OSError):
                raise ConsoleError(f"cannot pack {path}: {why.strerror}")
        for path, place in self._selection.taken.items():
            if os.path.realpath(path) == os.path.realpath(self.out):
                self.notes.append(f"left out {self._name(path)}: the output")
            elif path not in self._taken:
                self._add(path, self._name(path))
                if place:
                    self.notes.append(f"packed {self._name(path)}, for {place}")

    def _has(self, path: Path) -> bool:
        """Some systems let a cart open a file by a name in another case."""
        name = str(path).casefold()
        return any(str(each).casefold() == name and each.samefile(path) for each in self._taken)

    def _name(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix()

    def _add(self, path: Path, name: str) -> None:
        self._taken.add(path)
        stored = stored_name(name)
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
        if stored != name:
            self.notes.append(f"joined the accents in the name {stored}: spell it so in the source")

    def _check_card(self, manifest: Manifest) -> None:
        for fault in info_faults(manifest, self._cart, thorough=True):
            raise ConsoleError(f"cannot pack {self._cart}: {fault}")

    def _follow(self, trial: Trial, alone: bool) -> None:
        """Sees to each file that the cart was seen to read, or names."""
        wanted = [(Path(path), place, True) for path, place in trial.read.items()]
        for name, data in self.files.items():
            if self._root / name == self._cart if alone else name.endswith(".py"):
                wanted += files_named_in(self._root / name, data)
        for path, place, certain in wanted:
            if not path.is_relative_to(self._root):
                if certain:
                    raise _outside(path, place)
                self.notes.append(f"left out {path}, which {place} names: it is outside the cart")
            elif certain and not self._has(path):
                if not alone and any(map(clutter_named, path.relative_to(self._root).parts)):
                    raise ConsoleError(
                        f"{place} loads {path}, which is left out: move or rename it"
                    )
                self._selection.take(path, place)
        self._take()
        for path, why in self._selection.left.items():
            rest = "the rest of " * any(path in each.parents for each in self._taken)
            self.notes.append(f"left out {rest}{self._name(path)}: {why}")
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
            after = run_trial(copy)
        for path, place in after.read.items():
            if not Path(path).is_relative_to(after.root):
                raise _outside(Path(path), place)
        if after.failure:
            raise TrialError(
                f"nothing was written, since it fails away from its source\n{after.failure}"
            )
        if after.digest != before.digest:
            self.notes.append("its source differs once packed, so the two will not link")
        if after.state_hash != before.state_hash:
            self.notes.append(
                f"packed, it has another state after {TICKS} ticks: it misses a file, or uses the "
                "clock or `random`, which `vconsole fuzz` finds"
            )


def _outside(path: Path, place: str) -> ConsoleError:
    return ConsoleError(
        f"{place} loads {path} from outside the cart, where players will not have it: put it, or "
        "a link to it, in the cart's folder, and load it by a path relative to the source"
    )
