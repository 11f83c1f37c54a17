"""A cart's folder under the user's data directory, as a drive."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from ...files import size_text
from ...runtime.contract.drive import MAX_FILE_BYTES, MAX_TEXTS, TEXT_SUFFIX, Change
from ...runtime.stored.names import SAVE_SUFFIX
from .writing import keep_copy, remove_leftovers, write_atomically

MAX_BYTES = 512 << 20
_LOCK_SECONDS = 2


def home_folder() -> Path:
    home = os.environ.get("VCONSOLE_HOME")
    return Path(home).expanduser() if home else user_data_path("vconsole", False)


def _is_text(name: str) -> bool:
    """Not one whose name is no Unicode, since that could not go into a snapshot."""
    return name.lower().endswith(TEXT_SUFFIX) and name.isprintable()


class FolderDrive:
    """Nothing is created until something is written."""

    def __init__(self, folder: Path, create: Callable[[], Path] | None = None) -> None:
        """`create` is called before each write, and may name another folder."""
        self._folder, self._create = folder, create
        self.writable = True

    def read_all(self, warn: Callable[[str], None]) -> dict[str, bytes]:
        try:
            for folder in (self._folder, *self._folder.glob("*/")):
                remove_leftovers(folder)
            paths = sorted(path for path in self._folder.iterdir() if path.is_file())
        except OSError as error:
            if not isinstance(error, FileNotFoundError):
                warn(f"Could not read the saves: {error.strerror}")
            return {}
        saves = [
            path.stem for path in paths if path.suffix == SAVE_SUFFIX and path.name.isprintable()
        ]
        texts = [path.name for path in paths if _is_text(path.name)]
        if len(texts) > MAX_TEXTS:
            warn(f"Only {MAX_TEXTS} of the {len(texts)} text files in {self._folder} are listed")
        files, room = {}, MAX_BYTES
        for name in saves + texts[:MAX_TEXTS]:
            try:
                if (data := self._read(name)) is not None:
                    files[name], room = data, room - len(data)
            except OSError as error:
                warn(f"Could not read {self._path(name)}: {error.strerror}")
            if room < 0:
                warn(f"Only the first {size_text(MAX_BYTES)} of {self._folder} were read")
                break
        return files

    def update(self, name: str, change: Change) -> None:
        if not self.writable:
            return
        with self._locked():
            old = self._read(name)
            new = change(old)
            if new is None:
                self._path(name).unlink(missing_ok=True)
            elif new != old:
                write_atomically(self._path(name), new)

    def set_aside(self, name: str, data: bytes, why: str, most: int = 256) -> str:
        path = self._path(name)
        if len(data) > MAX_FILE_BYTES:  # only its start was read
            data = path.read_bytes()
        aside = path.with_name(f"{name}.{why}")
        return str(keep_copy(aside, data, most) if self.writable else aside)

    def _path(self, name: str) -> Path:
        if Path(name).name != name:  # a snapshot from elsewhere can bring any name
            raise OSError(0, "not the name of a file")
        return self._folder / (name if _is_text(name) else f"{name}{SAVE_SUFFIX}")

    def _read(self, name: str) -> bytes | None:
        try:
            with self._path(name).open("rb") as file:
                return file.read(MAX_FILE_BYTES + 1)  # enough for the reader to refuse it
        except FileNotFoundError:
            return None

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keeps other consoles out. The system frees the lock if the process is killed."""
        from filelock import FileLock

        self._folder = self._create() if self._create else self._folder
        self._folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder / ".lock", timeout=_LOCK_SECONDS):
            yield
