"""Which branches of a cart's code have run, by coverage.py."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import coverage

_NOT_PLAYED = ("fuzz.py", "tools", "tests")
_PATIENCE = 3
_ONE_IN = 7


def played_files(path: Path) -> list[Path]:
    """The modules of the cart at `path` that a game could run."""
    found = sorted(path.rglob("*.py")) if path.is_dir() else [path]
    names = ((file, file.relative_to(path).parts[:1]) for file in found)
    return [f for f, top in names if not (top and (top[0] in _NOT_PLAYED or top[0][0] == "."))]


class Tracer:
    def __init__(self, files: list[Path]) -> None:
        self._files = {str(file) for file in files}
        self._coverage = coverage.Coverage(data_file=None, branch=True, config_file=False)
        self._coverage.set_option("run:disable_warnings", ["no-data-collected", "no-sysmon"])
        # As patterns, brackets in a path would match something else.
        self._coverage.set_option("run:include", [_pattern(name) for name in self._files] or ["?"])
        self._all: dict[str, set[Any]] = defaultdict(set)

    def __enter__(self) -> "Tracer":
        self._coverage.start()
        # Its public way to the branches goes through SQLite, which is 1000 times too slow here.
        self._latest: dict[str, set[Any]] = self._coverage._collector.data  # type: ignore[union-attr]  # noqa: SLF001
        self._function: Any = sys.gettrace()
        sys.settrace(None)
        return self

    def __exit__(self, *_: object) -> None:
        sys.settrace(self._function)
        self._coverage.stop()

    @contextmanager
    def tracing(self, on: bool = True) -> Iterator[None]:
        sys.settrace(self._function if on else None)
        try:
            yield
        finally:
            sys.settrace(None)

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Traces for the report alone, unless a search is tracing: a cached thing is made once."""
        if sys.gettrace():
            yield
            return
        with self.tracing():
            yield
        self.take_new(defaultdict(set))

    def take_new(self, seen: dict[str, set[Any]]) -> bool:
        """Moves the branches that have run since the last call into `seen`."""
        new = False
        for name, branches in self._latest.items():
            if branches and not branches <= seen[name]:
                seen[name] |= branches
                self._all[name] |= branches
                new = True
            branches.clear()
        return new

    def data(self) -> bytes:
        """All that has run, as `CoverageData.dumps` gives it."""
        for name, branches in self._all.items():
            self._latest[name] |= branches
        return self._coverage.get_data().dumps()


class Branches:
    """One search's coverage. Tracing triples a tick's cost, so it stops when it finds little."""

    def __init__(self, tracer: Tracer) -> None:
        self.noting = tracer.noting
        self._tracer, self._runs, self._runs_since_new = tracer, 0, 0
        self._seen: dict[str, set[Any]] = defaultdict(set)

    @contextmanager
    def run(self, promising: bool = False, patient: bool = True) -> Iterator[None]:
        self._runs_since_new += 1
        self._runs += 1
        runs = self._runs_since_new
        with self._tracer.tracing(
            promising or (patient and runs < _PATIENCE) or self._runs % _ONE_IN == 0
        ):
            try:
                yield
            finally:
                self.grew()

    def grew(self) -> bool:
        if new := self._tracer.take_new(self._seen):
            self._runs_since_new = 0
        return new


def _pattern(path: str) -> str:
    return "".join("?" if each in "[]*?" else each for each in path)
