"""A cart as the page holds it."""

import sys
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from ...host.desktop.terminal import say
from ...runtime.loading.cart_files import CartFiles
from ...runtime.loading.loader import BUNDLE, bundled_carts, locate, open_cart
from ...runtime.stored.names import SUFFIX
from ..pack import Packer
from .cache import Files
from .downloads import PYTHON
from .imports import check_imports, imports_of
from .library import PACKAGES

PYTHON_FOLDER = f"/lib/python{PYTHON}/"


@dataclass(frozen=True)
class Placed:
    source: str
    """What loads the cart in the page."""
    files: Files
    """By their paths in Python's own folder."""
    contents: Files
    """The cart's own files, whether or not those are packed."""


class PageCart:
    def __init__(self, source: str) -> None:
        self.located = locate(Path(source))
        self.path, self.manifest = open_cart(self.located)
        self._bundled = self.located in bundled_carts().values()
        found = CartFiles(self.path, self.manifest, self._bundled)
        self._files = found.named()
        entries = (name for name in self._files if name.lower() == "__init__.py")
        self.imports = imports_of(self._files, found.entry or next(entries, ""))

    def place(self, page_modules: Collection[str]) -> Placed:
        """An author's cart goes as its pack, so that nothing private goes with it."""
        check_imports(self.manifest.name, self.imports, page_modules)
        if self._bundled:
            folder = f"{PACKAGES}{BUNDLE}/{self.path.name}/"
            files = {folder + name: data for name, data in self._files.items()}
            return Placed(self.path.name, files, self._files)
        packer, name = Packer(self.located, None), f"carts/{self.manifest.name}{SUFFIX}"
        data = packer.pack()
        for note in packer.notes:
            say(f"{self.manifest.name}: {note}", sys.stderr)
        return Placed(PYTHON_FOLDER + name, {name: data}, packer.files)
