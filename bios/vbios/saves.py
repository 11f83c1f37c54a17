"""What a cart keeps from one run to the next.

The cart reads an in-memory copy taken at the start, so that snapshots and replays can carry it.
Each write goes through to the drive at once.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from vconsole.errors import ConsoleError
from vconsole.hardware.storage import MAX_FILES, Drive
from vconsole.runtime.container import SAVE, Save

from .state.codec import UNREADABLE, checked_copy, decoder, encode

T = TypeVar("T")

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


class Saves:
    """Named values, of any type that a field can have."""

    def __init__(self, drive: Drive, notify: Callable[[str], None]) -> None:
        self._drive, self._notify = drive, notify
        self._kept: set[str] = set()
        self._held: list[Callable[[], None]] | None = None
        try:
            self._files = drive.read_all()
        except OSError as error:
            self._files = {}
            notify(f"Could not read the saves: {error}")

    def names(self) -> list[str]:
        return sorted(filter(_NAME.fullmatch, self._files))

    def load(self, name: str, kind: type[T]) -> T | None:
        """The value stored under `name`, or None. One that is not a `kind` is set aside."""
        value: T | None = self._load(checked_name(name), kind)
        return value

    def store(self, name: str, value: object, kind: Any = None) -> None:
        """Keeps `value`. For a list or dict of records, give its `kind`, such as `list[Unit]`."""
        copy = checked_copy(value, kind or type(value), f"saves[{name!r}]")
        self._replace(checked_name(name), _encode(copy))

    def delete(self, name: str) -> None:
        self._replace(checked_name(name), None)

    def _replace(self, name: str, data: bytes | None, text: bool = False) -> None:
        """A value that this run has never seen is kept aside, the first time that it happens.

        Another console wrote it, or this one did before going back to a snapshot.
        """
        before = self._files.get(name)

        def replaced(stored: bytes | None) -> bytes | None:
            readable = (stored if text else self._sound(name, stored, Any)) is not None
            if readable and stored not in (before, data) and name not in self._kept:
                self._kept.add(name)
                self._drive.set_aside(name, "replaced")
            return data

        self._keep(name, data)
        self._write(name, replaced)

    def _keep(self, name: str, data: bytes | None) -> None:
        if data is None:
            self._files.pop(name, None)
        elif name in self._files or len(self._files) < MAX_FILES:
            self._files[name] = data
        else:
            raise ConsoleError(f"a cart can keep at most {MAX_FILES} saves")

    def _load(self, name: str, kind: Any) -> Any:
        try:
            return _decode(self._files.get(name), kind)
        except UNREADABLE:
            del self._files[name]
        # Another console may have mended the file since; only a bad one is moved.
        self._write(name, lambda data: None if self._sound(name, data, kind) is None else data)
        return None

    def _change(self, name: str, kind: Any, change: Callable[[Any], object]) -> None:
        """Applies `change` to our copy, and again to the drive's, which may be newer."""
        self._keep(name, _encode(change(self._load(name, kind))))
        self._write(name, lambda stored: _encode(change(self._sound(name, stored, kind))))

    @contextmanager
    def _holding(self) -> Iterator[list[Callable[[], None]]]:
        """Collects the writes to the drive, for the caller to make later or never."""
        before, self._held = self._held, []
        try:
            yield self._held
        finally:
            self._held = before

    def _write(self, name: str, change: Callable[[bytes | None], bytes | None]) -> None:
        if self._held is not None:
            self._held.append(partial(self._write, name, change))
            return
        try:
            self._drive.update(name, change)
        except OSError as error:
            self._notify(f"Could not save {name.lstrip('_')}: {error.strerror or error}")

    def _sound(self, name: str, data: bytes | None, kind: Any) -> Any:
        """The value in one of the drive's files, or None after setting a bad file aside."""
        try:
            return _decode(data, kind)
        except UNREADABLE as error:
            self._notify(
                f"An unreadable save was set aside as {self._drive.set_aside(name)}: {error}"
            )
            return None


def checked_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ConsoleError(f"a save's name is 1 to 40 of a-z, 0-9, _ and -, not {name!r}")
    return name


def _encode(value: object) -> bytes:
    return SAVE.pack(Save(encode(value)))


def _decode(data: bytes | None, kind: Any) -> Any:
    return None if data is None else decoder(kind).decode(SAVE.unpack(data, Save).value)
