"""Which files go with a cart: those of its folder that are not private, and those that it names."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ...files import in_any_case
from ..diagnostics.source import read_source
from ..stored.names import FILE_NAME, MAX_FILES, private_named, walk
from .manifest import Manifest
from .named_files import files_named_in

LINK_OUT = "a link out of the cart"
_TOOLS = "tools"
_NAMES_TOOLS = re.compile(rb"""[\s.,("'/]tools\b""")
_OUTPUTS = (".png", ".gif", ".zip")
_EXPORTED, _FIRST_NAME_IN_A_ZIP = re.compile(rb"console-[0-9a-f]{16}\.bin"), 30
_TABLES = (".toml", ".json", ".txt", ".csv", ".tsv", ".ini", ".xml", ".yaml", ".tmx", ".tsx")


class Selection:
    def __init__(self, cart: Path, manifest: Manifest, installed: bool = False) -> None:
        self.root = cart if cart.is_dir() else cart.parent
        self._installed = installed
        self.taken: dict[Path, str] = {}
        """Each with the place that asked for it, if it took one."""
        self.left: dict[Path, str | OSError] = {}
        """Each with the reason."""
        self._unnamed: set[Path] = set()
        """What a name in the source would bring in, or show to be no screenshot."""
        self._alone = cart != self.root
        self.take(cart, "")
        for name in () if self._alone else ("__init__.py", FILE_NAME, *_card(manifest)):
            self._name(Path(os.path.normpath(in_any_case(cart, name))), FILE_NAME)
        searched: set[Path] = set()
        while sources := [p for p in self.taken if p not in searched and self._is_source(p, cart)]:
            searched.update(sources)
            for source in sources:
                self._search(source)

    def take(self, path: Path, place: str) -> None:
        """Of a folder, it takes what is not private."""
        if not path.is_dir():
            self.taken.setdefault(path, place)
            self.left.pop(path, None)
            return
        real = Path(os.path.realpath(path))
        self.left.pop(path, None)
        for each, why in islice(walk(path, lambda each: self._private(each, real)), 4 * MAX_FILES):
            if each in self.taken:
                continue
            if why:
                self.left[each] = why
            else:
                self.taken[each] = place
                if each.suffix.lower() in _OUTPUTS and each.parent == self.root:
                    self._unnamed.add(each)

    def needed(self) -> Iterator[Path]:
        """Without logs, nor what a command may have written at the top and nothing names."""
        unused = {path for path in self._unnamed if path.suffix.lower() in _OUTPUTS}
        for table in (path for path in self.taken if path.suffix.lower() in _TABLES):
            if unused:
                text = _lowered(table)
                unused = {path for path in unused if os.fsencode(path.name.lower()) not in text}
        return (path for path in self.taken if path not in unused and path.suffix != ".log")

    def _is_source(self, path: Path, cart: Path) -> bool:
        return path == cart if self._alone else path.suffix == ".py"

    def _private(self, path: Path, within: Path) -> str:
        if path == self.root / _TOOLS and path.is_dir() and not self._uses_tools():
            return "it makes the assets, and the cart does not use it"
        why = private_named(path.name) or "an exported site" * _is_export(path)
        if not why and not self._installed and path.is_symlink():
            real = Path(os.path.realpath(path))
            inside = [each for each in (self.root, within) if real.is_relative_to(each)]
            parts = real.relative_to(inside[-1]).parts if inside else ()
            why = next(filter(None, map(private_named, parts)), "") if inside else LINK_OUT
        if why:
            self._unnamed.add(path)
        return why

    def _uses_tools(self) -> bool:
        found = walk(self.root, lambda path: _TOOLS * (path == self.root / _TOOLS))
        texts = (path for path, why in found if not why and path.suffix in (".py", ".toml"))
        return any(_NAMES_TOOLS.search(_start_of(path)) for path in islice(texts, MAX_FILES))

    def _search(self, source: Path) -> None:
        """Parsing is slow, so it is kept for a source that has a piece of a name in question."""
        clues = {
            os.fsencode(clue.lower())
            for path in self._unnamed
            for clue in (
                path.stem,
                path.suffix,
                "" if path.parent == self.root else path.parent.name,
            )
            if clue
        }
        text = _lowered(source) if clues else b""
        if self._in_question(source) or any(clue in text for clue in clues):
            for path, place, _ in files_named_in(source, _start_of(source)):
                self._name(path, place)

    def _name(self, path: Path, place: str) -> None:
        if self._in_question(path) and path.is_relative_to(self.root) and os.path.lexists(path):
            self.take(path, place)
            self._unnamed.discard(path)

    def _in_question(self, path: Path) -> bool:
        return self._alone or bool(self._unnamed and self._unnamed & {path, *path.parents})


def _is_export(path: Path) -> bool:
    """Or a site that was written inside its cart would go into the next, and change the digest."""
    with suppress(OSError):
        if path.suffix.lower() == ".zip":
            return bool(_EXPORTED.match(_start_of(path), _FIRST_NAME_IN_A_ZIP))
        if os.path.lexists(path / "sw.js"):
            return any(_EXPORTED.match(os.fsencode(each.name)) for each in path.iterdir())
    return False


def _card(manifest: Manifest) -> list[str]:
    return [name for name in (manifest.cover, manifest.manual) if name]


def _start_of(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():  # a pipe would keep us waiting
            return read_source(path)
    return b""


def _lowered(path: Path) -> bytes:
    return _start_of(path).lower()
