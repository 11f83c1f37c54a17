"""The storage device: the small named files of one cart."""

from collections.abc import Callable, Mapping
from typing import Protocol

MAX_FILES = 256
MAX_FILE_BYTES = 1 << 20
TEXT_SUFFIX = ".txt"
"""A name that ends so, in any case, is a plain file that people may read and write."""


class Drive(Protocol):
    """Any method may raise OSError."""

    def read_all(self) -> dict[str, bytes]: ...

    def update(self, name: str, change: Callable[[bytes | None], bytes | None]) -> None:
        """Replaces a file by `change` of its newest contents, in one step. None is no file."""

    def set_aside(self, name: str, why: str = "unreadable") -> str:
        """Moves a file out of the way, and says where to. `change` may call this."""


class MemoryDrive:
    """Forgets everything with the console, so that tests and replays leave real saves alone."""

    def __init__(self, files: Mapping[str, bytes] | None = None) -> None:
        self.files = dict(files or {})

    def read_all(self) -> dict[str, bytes]:
        return dict(self.files)

    def update(self, name: str, change: Callable[[bytes | None], bytes | None]) -> None:
        data = change(self.files.get(name))
        if data is None:
            self.files.pop(name, None)
        else:
            self.files[name] = data

    def set_aside(self, name: str, why: str = "unreadable") -> str:
        self.files.pop(name, None)
        return name
