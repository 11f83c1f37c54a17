"""Which folder holds a cart's saves. Two carts that are both `main.py` each get their own."""

import os
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from ...files import find_any_case
from ...runtime.loading.loader import Cartridge, bundled_carts
from ...runtime.loading.manifest import default_manifest, read_manifest
from ...runtime.stored.names import FILE_NAME, folder_name
from .disk import home_folder
from .writing import write_atomically

_OWNER, _SHARED = ".owner.json", ".shared"


class _Owner(msgspec.Struct):
    path: bytes
    packed: bool
    digest: str
    program: str
    fields: list[str]
    format: int = 1

    def is_same_cart(self, other: "_Owner") -> bool:
        if self.path == other.path or self.digest == other.digest:
            return True
        moved = self.packed or other.packed or not os.path.lexists(other.path)
        common = len(set(self.fields) & set(other.fields))
        return moved and self.program == other.program and 2 * common >= len(other.fields)


class CartFolder:
    def __init__(self, cartridge: Cartridge) -> None:
        self._first = home_folder() / "carts" / cartridge.manifest.name
        # Only Windows forbids a folder "con", so elsewhere one may hold saves already.
        if not os.path.isdir(self._first):  # noqa: PTH112
            self._first = self._first.with_name(folder_name(self._first.name))
        self._owner = _owner_of(cartridge)
        self.path = self._find()
        if self._first.is_dir() and cartridge.digest:  # a cart that is not loaded claims nothing
            with suppress(OSError):  # the first write will say what is wrong
                self.create()

    def create(self) -> Path:
        """Makes the folder if need be, and marks it as this cart's. Raises OSError."""
        if self._owner and self._owner.digest and _read_owner(self.path) != self._owner:
            self.path, shared = self._find(), self._first / _SHARED
            # Saves from before folders had owners may be any namesake's, so each starts from them.
            if self._first.is_dir() and not _read_owner(self._first) and not shared.exists():
                _copy(self._first, shared)
            if shared.exists() and not self.path.exists():
                _copy(shared, self.path)
            self.path.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path / _OWNER, msgspec.json.encode(self._owner))
        self.path.mkdir(parents=True, exist_ok=True)
        return self.path

    def _find(self) -> Path:
        first, ours = self._first, self._owner
        if ours is None:
            return first
        numbered = (first.with_name(f"{first.name}.{number}") for number in count(2))
        free = [] if first.name in bundled_carts() else [first]
        taken = {
            folder: owner
            for folder in (*free, *sorted(first.parent.glob(f"{first.name}.*")))
            if (owner := _read_owner(folder))
        }
        same = [folder for folder, owner in taken.items() if ours.is_same_cart(owner)]
        if same:
            return min(same, key=lambda folder: taken[folder].path != ours.path)
        return next(folder for group in (free, numbered) for folder in group if folder not in taken)


def _owner_of(cartridge: Cartridge) -> _Owner | None:
    """None for a cart that names itself, and so shares with every cart of that name."""
    source, program = cartridge.packed or cartridge.path, cartridge.program
    if source is None or _names_itself(cartridge):
        return None
    shape = getattr(program, "__name__", ""), [*getattr(program, "__struct_fields__", ())]
    return _Owner(os.fsencode(source), bool(cartridge.packed), cartridge.digest, *shape)


def _names_itself(cartridge: Cartridge) -> bool:
    name, file = cartridge.manifest.name, find_any_case(Path(cartridge.path or "", FILE_NAME))
    return file is not None and read_manifest(file, default_manifest(f"not-{name}")).name == name


def _read_owner(folder: Path) -> _Owner | None:
    with suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
        return msgspec.json.decode((folder / _OWNER).read_bytes(), type=_Owner)
    return None


def _copy(source: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=source.parent) as draft:
        left_out = shutil.ignore_patterns(".*", "crashes")
        Path(shutil.copytree(source, Path(draft, "copy"), ignore=left_out)).rename(target)
