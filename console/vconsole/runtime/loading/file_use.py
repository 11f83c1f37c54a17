"""Which files a cart touches, however it opens them: Python reports each to an audit hook."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

from ... import files, formats
from ..diagnostics.source import is_cart_module

_WRITING = os.O_WRONLY | os.O_RDWR
_CONSOLE = f"{__name__.partition('.')[0]}."
_NOT_THE_CARTS_DOING = ("importlib", "linecache", "tempfile", _CONSOLE)
_ASSET_READERS = (files.__name__, formats.__name__)
_followed: dict[str, "FileUse"] = {}


class FileUse:
    def __init__(self, cart: Path, on_new: Callable[[Path], object] = id) -> None:
        """`on_new` is told of each file or folder just before it is first read."""
        self._on_new = on_new
        self.root = cart if cart.is_dir() else cart.parent
        self.read: dict[Path, str] = {}
        """Each with the file and line that asked for it."""
        self.written: set[Path] = set()
        self.listed: set[Path] = set()
        """Looking for an asset that is missing lists its folder."""
        self.imported: set[str] = set()

    @contextmanager
    def noting(self) -> Iterator[None]:
        _listeners().append(self)
        try:
            yield
        finally:
            _listeners().remove(self)

    def follow(self, package: str) -> None:
        """Notes what this cart's modules do until `unfollow`, whoever calls them."""
        _listeners()
        _followed[package] = self

    def note(self, event: str, arguments: tuple[Any, ...], asker: FrameType) -> None:
        if event == "import":
            if is_cart_module(asker.f_globals.get("__name__", "")):
                self.imported.add(arguments[0].partition(".")[0])
            return
        frame = _frame_in_cart(asker)
        if not frame or isinstance(arguments[0], int):
            return
        path = Path(os.path.abspath(os.fsdecode(arguments[0] or ".")))  # noqa: PTH100
        if event != "open":
            if path not in self.listed:
                self.listed.add(path)
                self._on_new(path)
        elif arguments[2] & _WRITING:
            self.written.add(path)
        elif path not in self.read and not self._is_installed(path):
            self.read[path] = f"{Path(frame.f_code.co_filename).name}, line {frame.f_lineno}"
            self._on_new(path)

    def _is_installed(self, path: Path) -> bool:
        """Such as a library's own data, which the player's copy of it will have too."""
        libraries = [Path(os.__file__).parent, *(Path(p) for p in sys.path if "-packages" in p)]
        for ours in ("vbios", "vconsole"):
            libraries += map(Path, getattr(sys.modules.get(ours), "__path__", ()))
        return any(
            path.is_relative_to(each) and not self.root.is_relative_to(each) for each in libraries
        )


def unfollow(package: str) -> None:
    _followed.pop(package, None)


@cache
def _listeners() -> list[FileUse]:
    """An audit hook cannot be taken out again, so there is one, added when it is first wanted."""
    listeners: list[FileUse] = []

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("open", "os.listdir", "os.scandir", "import"):
            frame = _frame_in_cart(sys._getframe(1)) if event == "open" else None
            own = frame and _followed.get(frame.f_globals["__name__"].partition(".")[0])
            for listener in [*listeners, own] if own else listeners:
                with suppress(OSError, ValueError, TypeError):  # or the cart's call would fail
                    listener.note(event, arguments, sys._getframe(1))

    sys.addaudithook(hook)
    return listeners


def _frame_in_cart(frame: FrameType | None) -> FrameType | None:
    while frame:
        module = str(frame.f_globals.get("__name__"))
        if is_cart_module(module):
            return frame
        if module.startswith(_NOT_THE_CARTS_DOING) and not module.startswith(_ASSET_READERS):
            break
        frame = frame.f_back
    return None
