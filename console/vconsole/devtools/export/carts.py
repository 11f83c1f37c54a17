"""A cart and the console's packages, as an export holds them."""

import importlib.util
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from ...host.desktop.terminal import say
from ...runtime.loading.cart_files import CartFiles
from ...runtime.loading.loader import BUNDLE, bundled_carts, locate, open_cart
from ...runtime.stored.names import SUFFIX
from ..pack import Packer
from .cache import Files
from .imports import imports_of


def package_files(name: str) -> Files:
    spec = importlib.util.find_spec(name)
    assert spec
    root = Path(spec.origin or "").parent
    paths = {f"{name}/{path.relative_to(root).as_posix()}": path for path in root.rglob("*")}
    wanted = (each for each in paths if not re.search(r"/\.|/__pycache__/|\.(pyi|typed)$", each))
    return {each: paths[each].read_bytes() for each in wanted if paths[each].is_file()}


@dataclass(frozen=True)
class Placed:
    source: str
    """What loads the cart."""
    files: Files
    """By their paths in the export."""
    contents: Files
    """The cart's own files, whether or not those are packed."""


class ExportedCart:
    def __init__(self, source: str) -> None:
        self.located = locate(Path(source))
        self.path, self.manifest = open_cart(self.located)
        self._bundled = self.located in bundled_carts().values()
        found = CartFiles(self.path, self.manifest, self._bundled)
        self._files = found.named()
        entries = (name for name in self._files if name.lower() == "__init__.py")
        self.imports = imports_of(self._files, found.entry or next(entries, ""))

    def place(self, packages: str, root: str) -> Placed:
        """An author's cart goes as its pack, so that nothing private goes with it."""
        if self._bundled:
            folder = f"{packages}{BUNDLE}/{self.path.name}/"
            files = {folder + name: data for name, data in self._files.items()}
            return Placed(self.path.name, files, self._files)
        packer, name = Packer(self.located, None), f"carts/{self.manifest.name}{SUFFIX}"
        data = packer.pack()
        for note in packer.notes:
            say(f"{self.manifest.name}: {note}", sys.stderr)
        return Placed(root + name, {name: data}, packer.files)
