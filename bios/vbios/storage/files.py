"""A cart's stored files: read once at the start, and written through to the drive.

The cart reads the copy in memory, so that snapshots and replays can carry what it saw.
"""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias

from vconsole.errors import ConsoleError
from vconsole.runtime.contract.drive import Change
from vconsole.runtime.contract.program import Boot, OtherFiles

Opened: TypeAlias = dict[str, bytes | None]
"""The files that a run has read or written, as they now are. None is no file."""
Write: TypeAlias = Callable[[], object]


class StoredFiles:
    def __init__(self, boot: Boot) -> None:
        self._drive, self.notify = boot.drive, boot.notify
        self._start = boot.drive.read_all(boot.notify)
        self._needed: dict[str, bytes] = {}
        self._last_seen: Opened = {}
        """What the drive held when a write to it failed."""
        self._held: list[Write] | None = None
        self.opened: Opened = {}
        self.outdated: set[str] = set()
        """Files that changed while a continued game was away, and that it has not read since."""
        self.writes = 0
        self._failures = dict(boot.failed_writes)
        self._own: set[str] | None = None

    @property
    def guest(self) -> bool:
        return self._own is not None

    def be_guest(self, guest: bool) -> None:
        """A guest's game is another player's, and may not replace this one's files."""
        if guest != self.guest:
            self._own = set(self._present()) if guest else None

    def origin(self) -> tuple[dict[str, bytes], dict[int, int]]:
        """For a replay: the files that were read, empty ones for those only listed, and the errno
        of each write that failed, by its number."""
        return dict(self._needed), dict(self._failures)

    def names(self, wanted: Callable[[str], object]) -> list[str]:
        for name in filter(wanted, self._start):
            self._needed.setdefault(name, b"")
        return [*filter(wanted, self._present())]

    def check_room(self, name: str, kind: Callable[[str], object], most: int, what: str) -> None:
        if self._now(name) is None and sum(1 for _ in filter(kind, self._present())) >= most:
            self.names(kind)
            raise ConsoleError(f"a cart can keep at most {most} {what}")

    def read(self, name: str) -> bytes | None:
        data = self.opened[name] = self._now(name)
        self.outdated.discard(name)
        if data is not None and data == self._start.get(name):
            self._needed[name] = data
        return data

    def replace(
        self, name: str, data: bytes | None, worth_keeping: Callable[[bytes, bool], bool]
    ) -> bool:
        """Returns whether it reached the drive.

        `worth_keeping` gets the drive's file, and whether this run has not seen it: another
        console wrote it, or this one before it went back in time. It may raise OSError.
        """
        before, self.opened[name], outdated = self._now(name), data, name in self.outdated
        self.outdated.discard(name)

        def replaced(stored: bytes | None) -> bytes | None:
            seen = self._last_seen.setdefault(name, before)
            unseen = stored not in (before, seen) or outdated
            if stored is not None and stored != data and worth_keeping(stored, unseen):
                self.keep_aside(name, stored)
            return data

        if name in (self._own or ()):
            return self._write(name, partial(self._keep_beside, name, data))
        return self.merge(name, replaced)

    def merge(self, name: str, change: Change) -> bool:
        """Changes the drive's newest file, which another console may have written."""
        return self._write(name, partial(self._update, name, change))

    def keep_aside(self, name: str, data: bytes) -> None:
        self._drive.set_aside(name, data, "replaced")

    def discard(self, name: str, data: bytes, why: object) -> None:
        """For a `change` that finds its file damaged."""
        place = self._drive.set_aside(name, data, "unreadable")
        self.notify(f"An unreadable save was set aside as {place}: {why}")

    def restore(self, opened: Opened, writes: int, others: OtherFiles) -> None:
        if others == "start":
            self.opened, self.writes = dict(opened), writes
        elif others == "newest":
            self.opened = {}
            self.outdated = {name for name, data in opened.items() if data != self._start.get(name)}
        elif others == "present":
            self.opened |= opened
        else:
            files = dict.fromkeys(self._start) | opened
            self.opened = {n: data for n, data in files.items() if data != self._start.get(n)}

    @contextmanager
    def holding(self) -> Iterator[list[Write]]:
        """Collects the writes to the drive, for the caller to make later or never."""
        before, self._held = self._held, []
        try:
            yield self._held
        finally:
            self._held = before

    def forget_later_failures(self) -> None:
        """After a rewind, whose undone writes will be tried anew."""
        self._failures = {n: cause for n, cause in self._failures.items() if n < self.writes}

    def _now(self, name: str) -> bytes | None:
        return self.opened.get(name, self._start.get(name))

    def _present(self) -> Iterator[str]:
        return (name for name, data in (self._start | self.opened).items() if data is not None)

    def _write(self, name: str, write: Write) -> bool:
        number, self.writes = self.writes, self.writes + 1
        if self._held is not None:
            self._held.append(partial(self._attempt, name, write, late=True))
        elif number not in self._failures and (cause := self._attempt(name, write)) is not None:
            self._failures[number] = cause
        if self._failures.get(number) == errno.EEXIST:
            raise FileExistsError(name)
        return number not in self._failures

    def _attempt(self, name: str, write: Write, late: bool = False) -> int | None:
        try:
            write()
        except OSError as error:
            if error.errno == errno.EEXIST and not error.filename and not late:
                return errno.EEXIST
            self.notify(f"Could not save {name.lstrip('_')}: {error.strerror or error}")
            return errno.EIO
        return None

    def _update(self, name: str, change: Change) -> None:
        self._drive.update(name, change)
        self._last_seen.pop(name, None)

    def _keep_beside(self, name: str, data: bytes | None) -> None:
        if data is not None:
            self._drive.set_aside(name, data, "linked", most=4)
