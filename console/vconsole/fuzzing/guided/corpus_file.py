"""Keeps a corpus between runs: as steps and not as snapshots, so that it outlasts edits."""

from pathlib import Path

import msgspec

from ...errors import ConsoleError
from ...files import read_bytes
from ...runtime.contract.steps import Run, Step
from ...runtime.loading.loader import Cartridge
from ...runtime.rig import Start
from ...runtime.stored.envelope import Envelope
from ...runtime.stored.replay import check_steps
from .routes import Route

CORPUS = Envelope(b"FUZZ", 64 << 20)
SUFFIX = ".vcorpus"


class Part(msgspec.Struct, array_like=True):
    before: int | tuple[str, int, dict[str, str]]
    """An earlier part's number, or a machine, a seed and settings."""
    steps: list[Step]


def pack_corpus(routes: list[Route]) -> bytes:
    numbers: dict[Route, int] = {}
    parts: list[Part] = []
    for last in routes:
        chain: list[Route] = []
        route: Route | Start = last
        while isinstance(route, Route) and route not in numbers:
            chain.append(route)
            route = route.before
        for each in reversed(chain):
            at, numbers[each] = each.before, len(parts)
            before = (
                numbers[at] if isinstance(at, Route) else (at.machine, at.seed, {**at.settings})
            )
            parts.append(Part(before, each.steps))
    return CORPUS.pack(parts)


def read_corpus(path: Path, cartridge: Cartridge) -> list[Route]:
    """Each route comes after the one that it goes on from."""
    data, routes = read_bytes(path, CORPUS.limit), list[Route]()
    try:
        for part in CORPUS.unpack(data, list[Part]):
            ticks = sum(step.ticks for step in part.steps if isinstance(step, Run))
            if not isinstance(part.before, int):
                check_steps(part.before[0], part.steps)
                routes.append(Route(Start(cartridge, *part.before), part.steps, ticks))
            elif 0 <= part.before < len(routes):
                check_steps("vga", part.steps)
                routes.append(
                    Route(before := routes[part.before], part.steps, before.ticks + ticks)
                )
            else:
                raise ConsoleError("damaged: a part goes on from one that is not there")
    except ConsoleError as error:
        raise ConsoleError(f"{path}: {error}") from None
    return routes
