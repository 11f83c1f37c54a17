"""The cartridge slot: finds a cart by path or bundled name, and imports it."""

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

from ..errors import CART_FAULTS, AssetError, CartError, ConsoleError, unknown
from ..files import find_any_case
from .manifest import FILE_NAME, Manifest, default_manifest, read_manifest
from .program import Bootable

BUNDLE = "vcarts"


@dataclass(frozen=True)
class Cartridge:
    manifest: Manifest
    program: Bootable
    digest: str = ""
    """Changes whenever the cart's code does."""
    path: Path | None = None
    module: str = ""

    @property
    def bundled(self) -> bool:
        return self.module.startswith(f"{BUNDLE}.")


CartSource: TypeAlias = str | os.PathLike[str] | type | Cartridge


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
    path = _locate(Path(source))
    if path.is_dir():
        manifest = read_manifest(_part(path, FILE_NAME))
        entry = _part(path, "__init__.py")
    else:
        manifest, entry = default_manifest(path.stem), path
    digest = _digest(source_files(path))
    module = _import(path, entry, digest)
    return Cartridge(manifest, _program_in(module, path), digest, path, module.__name__)


def reloaded(cartridge: Cartridge) -> Cartridge:
    """The cart with its modules run afresh, unless others may be using them."""
    if cartridge.bundled or cartridge.path is None:
        return cartridge
    _forget(cartridge.module)
    return load_cart(cartridge.path)


def _locate(path: Path) -> Path:
    bundled = bundled_carts()
    # "carts/linewars" also works away from a checkout.
    named = bundled.get(path.name.lower()) if path.parent in (Path(), Path("carts")) else None
    found = find_any_case(path)
    if found and found.name.lower() in (FILE_NAME, "__init__.py"):
        return found.resolve().parent
    if found and found.is_file() and found.suffix.lower() == ".py":
        return found.resolve()
    if found and found.is_dir() and (not named or find_any_case(found / FILE_NAME)):
        return found.resolve()
    if named:
        return named
    if found:
        raise ConsoleError(
            f"{path} is not a cart: a cart is a .py file or a folder with {FILE_NAME}"
        )
    raise ConsoleError(f"{unknown('cart', str(path), bundled)}, or give the path of one")


def _part(folder: Path, name: str) -> Path:
    path = find_any_case(folder / name)
    if path is None:
        raise ConsoleError(f"{folder} is not a cart: it has no {name}")
    return path


def source_files(cart: Path) -> list[Path]:
    found = [cart] if cart.is_file() else []
    for parent, folders, files in os.walk(cart):
        folders[:] = sorted(name for name in folders if name.isidentifier())
        found += (Path(parent, name) for name in sorted(files) if name.endswith(".py"))
    return found


def _digest(sources: list[Path]) -> str:
    digest = hashlib.blake2b(digest_size=8)
    for source in sources:
        try:
            digest.update(source.read_bytes().replace(b"\r\n", b"\n"))
        except OSError as error:
            raise ConsoleError(f"{source}: {error.strerror}") from None
    return digest.hexdigest()


def _import(path: Path, entry: Path, digest: str) -> ModuleType:
    try:
        if path in bundled_carts().values():
            return importlib.import_module(f"{BUNDLE}.{path.name}")
        place = hashlib.blake2b(os.fsencode(path), digest_size=4).hexdigest()
        name = f"_vcart_{place}_{digest}"
        return sys.modules.get(name) or _execute(name, entry, path)
    except AssetError as error:
        raise ConsoleError(str(error)) from None
    except CART_FAULTS as error:
        raise CartError(f"{path.name} failed to load") from error


def _execute(name: str, entry: Path, path: Path) -> ModuleType:
    # Annotations are resolved through sys.modules, so the module must be there.
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(entry)
    if path.is_dir():
        module.__path__, module.__package__ = [str(path)], name
    # Cached bytecode would hide an edit made within the same second.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        exec(compile(entry.read_bytes(), entry, "exec", dont_inherit=True), module.__dict__)
    except BaseException:
        _forget(name)
        raise
    finally:
        sys.dont_write_bytecode = before
    return module


def _forget(package: str) -> None:
    for loaded in [each for each in sys.modules if each.partition(".")[0] == package]:
        del sys.modules[loaded]


def leaf_classes(module: ModuleType, wanted: Callable[[type], bool]) -> list[type]:
    """The wanted classes that a module or its children define, but for those only used as bases."""
    classes = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
    prefix = f"{module.__name__}."
    own = [each for each in classes if f"{each.__module__}.".startswith(prefix) and wanted(each)]
    return [each for each in own if not any(each in other.__mro__[1:] for other in own)]


def _program_in(module: ModuleType, path: Path) -> Bootable:
    leaves = leaf_classes(module, lambda each: hasattr(each, "__boot__"))
    if len(leaves) != 1:
        names = ", ".join(sorted(each.__name__ for each in leaves)) or "none"
        raise ConsoleError(f"{path} must define exactly one subclass of vbios.Cart; it has {names}")
    return cast(Bootable, leaves[0])
