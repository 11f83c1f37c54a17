"""Says what a search did not reach."""

import tempfile
from collections.abc import Iterable
from operator import methodcaller
from pathlib import Path
from typing import NamedTuple

import coverage
import msgspec

from .tracing import played_files

_FUNCTIONS_SHOWN = 8


class Reach(NamedTuple):
    lines: dict[str, tuple[int, int]]
    """For each file, by its name in the cart: the lines reached, and all that it has."""
    never_entered: list[tuple[int, str]]
    """The size and place of each function, the largest first."""
    data: bytes
    """A .coverage file."""

    def share(self, *prefixes: str) -> float:
        counts = [each for name, each in self.lines.items() if name.startswith(prefixes or "")]
        return sum(reached for reached, _ in counts) / (sum(total for _, total in counts) or 1)

    def described(self) -> str:
        parts = dict.fromkeys(name.partition("/")[0] + "/" for name in self.lines if "/" in name)
        parts |= dict.fromkeys(name for name in self.lines if name in ("rules.py", "link.py"))
        shares = ", ".join(f"{part} {self.share(part):.0%}" for part in parts)
        lines = [f"Reached {self.share():.0%} of the cart's lines{f' ({shares})' * bool(parts)}."]
        if self.never_entered:
            lines.append("The largest functions never entered:")
        shown = self.never_entered[:_FUNCTIONS_SHOWN]
        return "\n".join(
            lines + [f"  {place}: {size} line{'s' * (size > 1)}" for size, place in shown]
        )


def reach_of(root: Path, traces: Iterable[tuple[Path, bytes]]) -> Reach:
    """Each trace is from `Tracer.data`, after where its copy of the cart at `root` was."""
    files = played_files(root)
    with tempfile.TemporaryDirectory() as folder:
        stored, report = Path(folder, "data"), Path(folder, "report.json")
        measured = coverage.Coverage(stored, branch=True, config_file=False)
        data = measured.get_data()
        data.add_arcs({})
        for copy, trace in traces:
            one = coverage.CoverageData(no_disk=True)
            one.loads(trace)
            data.update(one, methodcaller("replace", str(copy), str(root), 1))
            one.close(force=True)
        data.touch_files([*map(str, files)])
        measured.json_report([*map(str, files)], str(report), ignore_errors=True)
        lines, missed = {}, []
        for path, file in msgspec.json.decode(report.read_bytes())["files"].items():
            name = (
                Path(path).resolve().relative_to(root if root.is_dir() else root.parent).as_posix()
            )
            lines[name] = file["summary"]["covered_lines"], file["summary"]["num_statements"]
            for function, part in file["functions"].items():
                if function and (body := part["missing_lines"]) and not part["executed_lines"]:
                    missed.append((len(body), f"{function} in {name}, line {body[0]}"))
        data.close(force=True)
        return Reach(lines, sorted(missed, key=lambda each: -each[0]), stored.read_bytes())
