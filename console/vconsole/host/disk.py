"""A cart's folder under the user's data directory, as a drive."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from ..hardware.storage import MAX_FILE_BYTES, MAX_FILES, TEXT_SUFFIX
from .writing import unused_path, write_atomically

_SUFFIX = ".vsave"
_LOCK_SECONDS = 2


def home_folder() -> Path:
    home = os.environ.get("VCONSOLE_HOME")
    return Path(home).expanduser() if home else user_data_path("vconsole", False)


def cart_folder(name: str) -> Path:
    return home_folder() / "carts" / name


def _is_text(name: str) -> bool:
    """Not one whose name is no Unicode, since that could not go into a snapshot."""
    return name.lower().endswith(TEXT_SUFFIX) and name.isprintable()


class FolderDrive:
    """Nothing is created until something is written."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.writable = True

    def read_all(self) -> dict[str, bytes]:
        files = [path for path in self._folder.glob("*") if path.is_file()]
        names = sorted(path.stem for path in files if path.suffix == _SUFFIX)
        names += sorted(path.name for path in files if _is_text(path.name))
        return {name: data for name in names[:MAX_FILES] if (data := self._read(name)) is not None}

    def update(self, name: str, change: Callable[[bytes | None], bytes | None]) -> None:
        if not self.writable:
            return
        with self._locked():
            old = self._read(name)
            new = change(old)
            if new is None:
                self._path(name).unlink(missing_ok=True)
            elif new != old:
                write_atomically(self._path(name), new)

    def set_aside(self, name: str, why: str = "unreadable") -> str:
        return str(self._path(name).rename(unused_path(self._folder / f"{name}.{why}")))

    def _path(self, name: str) -> Path:
        if Path(name).name != name:  # a snapshot from elsewhere can bring any name
            raise OSError(0, "not the name of a file")
        return self._folder / (name if _is_text(name) else f"{name}{_SUFFIX}")

    def _read(self, name: str) -> bytes | None:
        try:
            with self._path(name).open("rb") as file:
                return file.read(MAX_FILE_BYTES + 1)  # enough for the reader to refuse it
        except FileNotFoundError:
            return None
        except OSError:
            return b""  # the reader sets it aside, and the other files are not affected

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keeps other consoles out. The system frees the lock if the process is killed."""
        from filelock import FileLock

        self._folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder / ".lock", timeout=_LOCK_SECONDS):
            yield
