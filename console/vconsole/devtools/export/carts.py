"""A cart as the page holds it."""

from dataclasses import dataclass
from pathlib import Path

from ...errors import ConsoleError
from ...runtime.loading.cart_files import CartFiles, stored_name
from ...runtime.loading.loader import BUNDLE, bundled_carts, locate, open_cart
from ...runtime.loading.manifest import Manifest
from ..pack import Packer
from .cache import Files
from .downloads import PYTHON
from .library import PACKAGES

PYTHON_FOLDER = f"/lib/python{PYTHON}/"


@dataclass(frozen=True)
class PageCart:
    manifest: Manifest
    source: str
    """What loads it in the page."""
    folder: str
    """Where its files go, from Python's own folder."""
    files: Files
    entry: str = "__init__.py"

    @property
    def bundled(self) -> bool:
        return self.folder.startswith(PACKAGES)

    def placed(self) -> Files:
        return {self.folder + name: data for name, data in self.files.items()}

    def cover(self) -> bytes | None:
        name = stored_name(Path(self.manifest.cover).as_posix()).casefold()
        return next((data for each, data in self.files.items() if each.casefold() == name), None)


def page_cart(source: str) -> PageCart:
    located = locate(Path(source))
    path, manifest = open_cart(located)
    if located in bundled_carts().values():
        files = CartFiles(path, manifest, installed=True).named()
        return PageCart(manifest, path.name, f"{PACKAGES}{BUNDLE}/{path.name}/", files)
    packer = Packer(located, None)
    packer.pack()
    # The page takes a cart's name and title from its file's or folder's, as the desktop does.
    folder, name = f"carts/{manifest.name}/", stored_name(path.name)
    source = PYTHON_FOLDER + folder + name
    if path.is_file():
        return PageCart(manifest, source, folder, packer.files, name)
    return PageCart(manifest, source, f"{folder}{name}/", packer.files)


def check_names(carts: list[PageCart]) -> None:
    names = [cart.manifest.name for cart in carts]
    for name in names:
        if names.count(name) > 1:
            raise ConsoleError(f"two of the carts are named {name}, and would share their saves")
