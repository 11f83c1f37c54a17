"""Runs searches against the clock, each but the first in a process of its own."""

import multiprocessing
import signal
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from hypothesis.configuration import set_hypothesis_home_dir

from ..runtime.loading.loader import load_afresh, locate, open_cart
from .campaign import Campaign
from .finding import Finding
from .guided.corpus_file import pack_corpus, read_corpus
from .tracing import Tracer, played_files
from .watchdog import watchdog

_GROWTH = 300
_REPORT_SECONDS = 0.25


class Job(NamedTuple):
    cart: str
    seed: int
    seconds: float
    corpus: Path | None = None
    aided: bool = True


class Counts(NamedTuple):
    runs: int = 0
    moments: int = 0
    rounds: int = 0

    def described(self) -> str:
        parts = zip(self, ("run{}", "kept moment{}", "round{} of fuzz.py"), strict=True)
        return ", ".join(f"{n} {what.format('s' * (n != 1))}" for n, what in parts if n) or "0 runs"


class Outcome(NamedTuple):
    seed: int
    finding: Finding | None
    counts: Counts
    root: Path
    trace: bytes
    corpus: bytes | None
    """None if the stored one has not all been read, and so must stay."""


def total(counts: Iterable[Iterable[int]]) -> Counts:
    return Counts(*map(sum, zip(*counts, strict=True)))


def run_job(job: Job, go_on: Callable[[Counts], bool]) -> Outcome:
    """`go_on` is asked a few times a second."""
    end, asked, located = time.monotonic() + job.seconds, 0.0, locate(Path(job.cart))
    root, _ = open_cart(located)
    with tempfile.TemporaryDirectory() as scratch, Tracer(played_files(root)) as tracer, watchdog():
        set_hypothesis_home_dir(scratch)  # or it leaves a cache in the user's folder
        with tracer.tracing():
            cartridge = load_afresh(located)
        campaign = Campaign(cartridge, job.seed, tracer, job.aided)
        stored = read_corpus(job.corpus, cartridge) if job.corpus and job.corpus.exists() else []
        finding = None
        for finding in chain(campaign.load(stored), campaign.run(_GROWTH)):
            now = time.monotonic()
            if finding or (now > end and (stored or campaign.searches[-1].runs)):
                break
            if now > asked + _REPORT_SECONDS and not go_on(_counts(campaign)):
                break
            asked = now if now > asked + _REPORT_SECONDS else asked
        corpus = pack_corpus(campaign.routes()) if job.corpus and campaign.trials else None
        return Outcome(job.seed, finding, _counts(campaign), root, tracer.data(), corpus)


def run_jobs(jobs: list[Job], show: Callable[[Counts], None]) -> list[Outcome]:
    """A finding ends them all. So does Ctrl+C, and what they have reached is still returned."""
    context, width = multiprocessing.get_context("spawn"), len(Counts._fields)
    stop, board = context.Event(), context.Array("q", len(jobs) * width)

    def go_on(counts: Counts) -> bool:
        show(total([counts, *(board[at : at + width] for at in range(0, len(board), width))]))
        return not stop.is_set()

    with (
        _on_interrupt(stop.set),
        ProcessPoolExecutor(len(jobs), context, _set_up, (stop, board)) as pool,
    ):
        others = [pool.submit(_work, *each) for each in enumerate(jobs[1:])]
        try:
            first = run_job(jobs[0], go_on)
        finally:
            stop.set()
        for error in filter(None, (each.exception() for each in others)):
            raise error from None  # without the other process's traceback
        return [first, *(each.result() for each in others)]


_shared: list[Any] = []


def _set_up(*shared: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _shared[:] = shared


def _work(number: int, job: Job) -> Outcome:
    stop, board = _shared

    def go_on(counts: Counts) -> bool:
        board[number * len(counts) : (number + 1) * len(counts)] = counts
        parent = multiprocessing.parent_process()
        return not stop.is_set() and bool(parent and parent.is_alive())

    try:
        return run_job(job, go_on)
    finally:
        stop.set()


def _counts(campaign: Campaign) -> Counts:
    runs = campaign.trials + sum(search.runs for search in campaign.searches)
    return Counts(
        runs, sum(len(search.corpus.moments()) for search in campaign.searches), campaign.rounds
    )


@contextmanager
def _on_interrupt(handler: Callable[[], None]) -> Iterator[None]:
    """A second Ctrl+C has its usual effect."""

    def once(*_: object) -> None:
        signal.signal(signal.SIGINT, usual)
        handler()

    usual = signal.signal(signal.SIGINT, once)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
