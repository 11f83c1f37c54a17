"""Notices, by polling, that a cart's author has saved something."""

from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR

from ..runtime.contents import clutter_named, walk
from ..runtime.file_use import FileUse

_Stamp = tuple[object, ...]
_ALWAYS_READ = (".py", ".toml")


class Changes:
    """A file counts if it is source or the cart has read it. So a log in its folder does not."""

    def __init__(self, cart: Path) -> None:
        self._cart, self.use = cart, FileUse(cart, self._follow)
        self._loaded: dict[Path | None, _Stamp] = {}
        self._latest: dict[Path | None, _Stamp] = {}

    def forget(self) -> None:
        """Call it before loading, so that a save made during the load is seen afterwards."""
        self._loaded = self._look()

    def settled(self) -> bool:
        """Whether something has changed, and then held still since the last call.

        An editor may empty or remove a file before it writes the new one.
        """
        before, self._latest = self._latest, self._look()
        changed = any(self._loaded.get(path) != stamp for path, stamp in self._latest.items())
        return changed and before == self._latest

    def _follow(self, path: Path) -> None:
        self._loaded.setdefault(path, self._stamp(path))

    def _look(self) -> dict[Path | None, _Stamp]:
        """Under None are the names of all the files in a folder cart."""
        use = self.use
        found = walk(self._cart) if self._cart.is_dir() else [(self._cart, "")]
        inside = [path for path, clutter in found if not clutter and path not in use.written]
        sources = [path for path in inside if path.suffix.lower() in _ALWAYS_READ]
        followed = {*sources, *use.read, *use.listed} - use.written
        return {None: tuple(inside), **{path: self._stamp(path) for path in followed}}

    def _stamp(self, path: Path) -> _Stamp:
        with suppress(OSError, ValueError):
            status = path.stat()
            if not S_ISDIR(status.st_mode):
                return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
            names = (each.name for each in path.iterdir() if each not in self.use.written)
            return tuple(sorted(name for name in names if not clutter_named(name)))
        return ()
