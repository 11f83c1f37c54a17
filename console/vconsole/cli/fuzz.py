"""vconsole fuzz"""

import secrets
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.exceptions import Exit

from ..errors import ConsoleError
from ..host.desktop.terminal import escaped, quoted, replay_command, say, warn
from ..host.desktop.writing import unused_path, write_output
from . import options
from .reporting import CART_FAILED, reported

if TYPE_CHECKING:
    from ..fuzzing.finding import Finding
    from ..fuzzing.jobs import Counts, Job, Outcome
    from ..runtime.loading.loader import Cartridge

_HEADING = "Found by vconsole fuzz"
_SECONDS_BETWEEN_LINES = 10


@click.command(epilog=options.CART_HELP)
@click.argument("cart")
@click.option(
    "--seconds",
    type=click.FloatRange(0, 1_000_000),
    default=30,
    metavar="N",
    help="How long to search. Default: 30.",
)
@click.option("--out", type=options.PATH, metavar="FILE", help="Where to save a finding.")
@click.option("--seed", type=click.IntRange(0, 2**31), metavar="N", help="Repeats a search.")
@click.option(
    "--jobs", type=click.IntRange(1, 60), default=1, metavar="N", help="Cores to use. Default: 1."
)
@click.option(
    "--corpus", type=options.PATH, metavar="DIR", help="Keeps what it reached, to go on from."
)
@click.option(
    "--coverage",
    type=options.PATH,
    metavar="FILE",
    help="Where to save coverage.py's data. Default: in the data folder.",
)
def fuzz(
    cart: str,
    seconds: float,
    out: Path | None,
    seed: int | None,
    jobs: int,
    corpus: Path | None,
    coverage: Path | None,
) -> None:
    """Search a cart for faults, alone and over a link."""
    from ..fuzzing.guided.corpus_file import SUFFIX
    from ..fuzzing.jobs import Job, total
    from ..fuzzing.watchdog import watchdog
    from ..runtime.loading.loader import load_cart
    from ..runtime.stored.replay import REPLAY

    seed = secrets.randbits(20) if seed is None else seed
    with reported():
        options.check_output(out, "a finding", options.starts_with(REPLAY.magic, _HEADING.encode()))
        options.check_output(coverage, "coverage data", _is_coverage_data)
        with watchdog():
            cartridge = load_cart(cart)
        name = cartridge.manifest.name
        if corpus:
            _make_folder(corpus)
        files = [corpus and corpus / f"{name}-{number + 1}{SUFFIX}" for number in range(jobs)]
        outcomes = _search(name, [Job(cart, seed + n, seconds, f) for n, f in enumerate(files)])
        found = next((each for each in outcomes if each.finding), None)
        if found and found.finding:
            _report(found.finding, found.seed, cartridge, out)
        else:
            counts = total(each.counts for each in outcomes)
            say(f"{name}: nothing found in {counts.described()} (--seed {seed})")
        for file, outcome in zip(files, outcomes, strict=True):
            if file and outcome.corpus:
                write_output(file, outcome.corpus)
        _report_reach(cartridge, outcomes, coverage)
        if found:
            raise Exit(CART_FAILED)


def _is_coverage_data(path: Path) -> bool:
    with path.open("rb") as file:
        return b"CREATE TABLE coverage_schema" in file.read(1 << 16)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ConsoleError(f"cannot keep a corpus in {folder}: {error.strerror}") from None


def _search(name: str, jobs: "list[Job]") -> "list[Outcome]":
    """Shows a bar in a terminal, and a line now and then in a log."""
    from rich.console import Console
    from rich.progress import Progress

    from ..fuzzing.jobs import run_jobs

    began, lines, console = time.monotonic(), 0, Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(f"Fuzzing {name}", total=jobs[0].seconds)

        def show(counts: "Counts") -> None:
            nonlocal lines
            seconds = time.monotonic() - began
            progress.update(task, completed=seconds, description=f"{name}: {counts.described()}")
            if not console.is_terminal and seconds // _SECONDS_BETWEEN_LINES > lines:
                lines += 1
                say(f"{name}: {counts.described()} after {seconds:.0f} s", sys.stderr)

        return run_jobs(jobs, show)


def _report(finding: "Finding", seed: int, cartridge: "Cartridge", out: Path | None) -> None:
    from ..host.desktop.recordings import keep_cart

    name = cartridge.manifest.name
    say(f"{name}: found a fault (vconsole fuzz --seed {seed})\n\n{finding.report}\n")
    out = out or unused_path(Path(f"{name}-finding{'.vreplay' if finding.replay else '.txt'}"))
    try:
        write_output(out, finding.replay or f"{_HEADING}\n\n{escaped(finding.report)}\n".encode())
    except ConsoleError as error:
        warn(str(error))
        return
    if finding.replay:
        keep_cart(cartridge)
    say(f"To watch it: {replay_command(out, cartridge)}" if finding.replay else f"Saved in {out}")


def _report_reach(cartridge: "Cartridge", outcomes: "list[Outcome]", path: Path | None) -> None:
    from ..fuzzing.report import reach_of
    from ..host.desktop.disk import home_folder

    assert cartridge.path
    reach = reach_of(cartridge.path, [(each.root, each.trace) for each in outcomes])
    say(f"\n{reach.described()}")
    if cartridge.packed and not path:
        return  # its files are gone when this command ends
    path = path or home_folder() / "coverage" / f"{cartridge.manifest.name}.coverage"
    try:
        write_output(path, reach.data, make_folder=True)
    except ConsoleError as error:
        warn(str(error))
        return
    say(f"To see the lines: coverage html --data-file {quoted(path)}")
