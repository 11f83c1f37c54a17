"""Finds a cart by its path or bundled name, and imports it."""

import hashlib
import importlib
import importlib.util
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TypeAlias, cast

from ...errors import CART_FAULTS, AssetError, CartError, ConsoleError, unknown
from ...files import find_any_case
from ..contract.program import Bootable
from ..diagnostics.failure import describe
from ..diagnostics.source import PREFIX, declared_at
from ..stored.names import FILE_NAME, SUFFIX
from . import importer
from .cart_files import CartFiles
from .file_use import FileUse, unfollow
from .manifest import Manifest, default_manifest, read_manifest

BUNDLE = "vcarts"


@dataclass(frozen=True)
class Cartridge:
    """A cart as it has been loaded: its class, with its manifest, files and digest."""

    manifest: Manifest
    program: Bootable
    digest: str = ""
    """Changes whenever the cart's code or data does."""
    path: Path | None = None
    module: str = ""
    packed: Path | None = None
    """The .vcart that it came from. `path` is then a temporary copy."""
    files: CartFiles | None = None

    @property
    def bundled(self) -> bool:
        return self.module.startswith(f"{BUNDLE}.")

    @property
    def source(self) -> str:
        """What loads it again."""
        return self.manifest.name if self.bundled else str(self.packed or self.path or "")

    @property
    def folder(self) -> str:
        """How the paths of its files begin."""
        path = self.path
        return f"{path if path.is_dir() else path.parent}{os.sep}" if path else ""

    def has_digest(self, digest: str) -> bool:
        """Files of format 1 have only the half of a digest that covers the code."""
        return digest in (self.digest, self.digest[: len(self.digest) // 2])


CartSource: TypeAlias = str | os.PathLike[str] | type | Cartridge
_loaded: dict[str, tuple[str, CartFiles]] = {}
"""For each cart's first module, the digest and the files that it ran with."""


def bundled_carts() -> dict[str, Path]:
    spec = importlib.util.find_spec(BUNDLE)
    roots = spec.submodule_search_locations if spec else None
    found = (path.parent for root in roots or () for path in Path(root).glob(f"*/{FILE_NAME}"))
    return {folder.name: folder.resolve() for folder in sorted(found)}


def load_cart(source: CartSource) -> Cartridge:
    if isinstance(source, Cartridge):
        return source
    if isinstance(source, type):
        if not isinstance(source, Bootable):
            raise ConsoleError(f"{source.__name__} is not a subclass of vbios.Cart")
        return Cartridge(default_manifest(source.__name__), source)
    return _load(locate(Path(source)), shared=True)


def preview_cart(source: str) -> Cartridge:
    """Enough to show a cart and find its saves. It has no program, since none of it is run."""
    located = locate(Path(source))
    path, manifest = open_cart(located)
    return Cartridge(
        manifest, cast(Bootable, None), "", path, "", located if path != located else None
    )


def load_afresh(path: Path) -> Cartridge:
    """Runs the modules of a located cart again, even a bundled one's, and lets the old ones go."""
    for name in [name for name in _loaded if name.startswith(_prefix(path))]:
        _forget(name)
    importlib.invalidate_caches()
    return _load(path, shared=False)


def reloaded(cartridge: Cartridge) -> Cartridge:
    """The cart with its modules run afresh, unless others may be using them."""
    if cartridge.bundled or cartridge.path is None:
        return cartridge
    _forget(cartridge.module)
    return load_cart(cartridge.packed or cartridge.path)


def is_packed(path: Path) -> bool:
    if not path.is_file() or path.suffix.lower() == ".py":
        return False
    try:
        with path.open("rb") as file:
            return path.suffix.lower() in (SUFFIX, ".zip") or file.read(4) == b"PK\3\4"
    except OSError as error:
        raise ConsoleError(f"{path}: {error.strerror}") from None


def open_cart(path: Path) -> tuple[Path, Manifest]:
    """The file or folder of a located cart, unpacked if need be. None of its code is run."""
    manifest = default_manifest(path.name if path.is_dir() else path.stem)
    if is_packed(path):
        from ..stored.vcart import unpack

        path, header = unpack(path)
        manifest = Manifest(name=header.name, title=header.title or header.name)
    return path, read_manifest(_part(path, FILE_NAME), manifest) if path.is_dir() else manifest


def _load(source: Path, shared: bool) -> Cartridge:
    path, manifest = open_cart(source)
    entry = _part(path, "__init__.py") if path.is_dir() else path
    installed = path in bundled_carts().values()
    module = _import(path, entry, CartFiles(path, manifest, installed), shared and installed)
    digest, files = _loaded[module.__name__]
    program, packed = _program_in(module, entry), None if path == source else source
    return Cartridge(manifest, program, digest, path, module.__name__, packed, files)


def locate(path: Path) -> Path:
    bundled = bundled_carts()
    # "carts/linewars" also works away from a checkout.
    named = bundled.get(path.name.lower()) if path.parent in (Path(), Path("carts")) else None
    found = find_any_case(path)
    if found and found.name.lower() in (FILE_NAME, "__init__.py"):
        return found.resolve().parent
    if found and found.is_file() and (found.suffix.lower() == ".py" or is_packed(found)):
        return found.resolve()
    if found and found.is_dir() and (not named or find_any_case(found / FILE_NAME)):
        return found.resolve()
    if named:
        return named
    if found:
        raise ConsoleError(
            f"{path} is not a cart: a cart is a .py file, a folder with {FILE_NAME} or a {SUFFIX}"
        )
    raise ConsoleError(f"{unknown('cart', str(path), bundled)}, or give the path of one")


def _part(folder: Path, name: str) -> Path:
    path = find_any_case(folder / name)
    if path is None:
        hint = "which may be empty" if name == FILE_NAME else "that defines or imports the Cart"
        raise ConsoleError(f"{folder} is not a cart: it has no {name}; add one, {hint}")
    return path


def _prefix(path: Path) -> str:
    return f"{PREFIX}{hashlib.blake2b(os.fsencode(path), digest_size=4).hexdigest()}_"


def _import(path: Path, entry: Path, files: CartFiles, bundled: bool) -> ModuleType:
    """A module is used again for as long as its files stay the same."""
    digest, public = files.digest(), f"{BUNDLE}.{path.name}"
    try:
        if bundled and _loaded.setdefault(public, (digest, files))[0] == digest:
            return importlib.import_module(public)
        name = _prefix(path) + digest
        if name in _loaded and _loaded[name][1].unchanged():
            return sys.modules[name]
        _forget(name)
        FileUse(path, files.add).follow(name)
        module = importer.execute(name, entry, path if path.is_dir() else None)
    except AssetError as error:
        raise ConsoleError(describe(error).report) from None
    except CART_FAULTS as error:
        raise CartError(f"{path.name} failed to load") from error
    _loaded[name] = files.digest(), files  # now with what it opened as it loaded
    return module


def _forget(package: str) -> None:
    _loaded.pop(package, None)
    unfollow(package)
    importer.forget(package)


def leaf_classes(module: ModuleType, wanted: Callable[[type], bool]) -> list[type]:
    """The wanted classes that a module or its children define, but for those only used as bases."""
    classes = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
    prefix = f"{module.__name__}."
    own = [each for each in classes if f"{each.__module__}.".startswith(prefix) and wanted(each)]
    return [each for each in own if not any(each in other.__mro__[1:] for other in own)]


def _program_in(module: ModuleType, entry: Path) -> Bootable:
    leaves = leaf_classes(module, lambda each: hasattr(each, "__boot__"))
    if len(leaves) == 1:
        return cast(Bootable, leaves[0])
    if leaves:
        names = ", ".join(sorted(each.__name__ for each in leaves))
        places = "; ".join(map(declared_at, leaves))
        cause = f"{names} ({places}): keep one, and make the others Records in its fields"
    elif hasattr(module, "__path__"):
        cause = (
            "none: write `class Game(Cart):` there, or import it, as in `from .game import Game`"
        )
    else:
        cause = "none: write `from vbios import Cart` and `class Game(Cart):`"
    raise ConsoleError(f"{entry} must define exactly one subclass of vbios.Cart; it has {cause}")
