"""Where the small named files of one cart are kept."""

from collections.abc import Callable, Mapping
from typing import Protocol, TypeAlias

MAX_TEXTS = 4096
MAX_FILE_BYTES = 1 << 20
TEXT_SUFFIX = ".txt"
"""A name that ends so, in any case, is a plain file that people may read and write."""
PROGRESS_FILE = "_progress"
"""A save of one line, which the boot menu shows."""
Change: TypeAlias = Callable[[bytes | None], bytes | None]
"""Gives a file's new contents from its old ones. None is no file."""


class Drive(Protocol):
    writable: bool
    """While it is False, writes are dropped."""

    def read_all(self, warn: Callable[[str], None]) -> dict[str, bytes]:
        """`warn` is told of what had to be left out."""

    def update(self, name: str, change: Change) -> None:
        """Replaces a file by `change` of its newest contents, in one step, or raises OSError."""

    def set_aside(self, name: str, data: bytes, why: str, most: int = 256) -> str:
        """Keeps one version of a file, with up to `most` others, and says where."""


class MemoryDrive:
    """Forgets everything with the console, so that tests and replays leave real saves alone."""

    def __init__(self, files: Mapping[str, bytes] | None = None) -> None:
        self.files = dict(files or {})
        self.writable = True

    def read_all(self, warn: Callable[[str], None]) -> dict[str, bytes]:
        return dict(self.files)

    def update(self, name: str, change: Change) -> None:
        if not self.writable:
            return
        data = change(self.files.get(name))
        if data is None:
            self.files.pop(name, None)
        else:
            self.files[name] = data

    def set_aside(self, name: str, data: bytes, why: str, most: int = 256) -> str:
        return name
