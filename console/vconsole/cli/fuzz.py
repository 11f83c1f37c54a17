"""vconsole fuzz"""

import secrets
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.exceptions import Exit

from ..errors import ConsoleError
from ..host.desktop.terminal import escaped, replay_command, say, warn
from ..host.desktop.writing import unused_path, write_output
from . import options
from .reporting import CART_FAILED, reported

if TYPE_CHECKING:
    from ..fuzzing.finding import Finding

_HEADING = "Found by vconsole fuzz"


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
def fuzz(cart: str, seconds: float, out: Path | None, seed: int | None) -> None:
    """Search a cart for faults, with generated input and its fuzz.py."""
    from hypothesis.configuration import set_hypothesis_home_dir

    from ..host.desktop.recordings import keep_cart
    from ..runtime.loading.loader import load_cart
    from ..runtime.stored.replay import REPLAY

    seed = secrets.randbits(20) if seed is None else seed
    with reported(), tempfile.TemporaryDirectory() as scratch:
        set_hypothesis_home_dir(scratch)  # or it leaves a cache in the user's folder
        from ..fuzzing.playing import play_trials
        from ..fuzzing.rules import play_rules, state_machines

        options.check_output(out, "a finding", options.starts_with(REPLAY.magic, _HEADING.encode()))
        cartridge = load_cart(cart)
        name, layers = cartridge.manifest.name, {"input trial{s}": play_trials(cartridge, seed)}
        if machines := state_machines(cartridge):
            layers["round{s} of fuzz.py"] = play_rules(machines, seed)
        finding, counts = _search(name, layers, seconds)
        if finding is None:
            done = " and ".join(
                f"{count} {layer.format(s='s' * (count != 1))}" for layer, count in counts.items()
            )
            say(f"{name}: nothing found in {done} (--seed {seed})")
            return
        say(f"{name}: found a fault (vconsole fuzz --seed {seed})\n\n{finding.report}\n")
        out = out or unused_path(Path(f"{name}-finding{'.vreplay' if finding.replay else '.txt'}"))
        try:
            write_output(
                out, finding.replay or f"{_HEADING}\n\n{escaped(finding.report)}\n".encode()
            )
        except ConsoleError as error:
            warn(str(error))
            raise Exit(CART_FAILED) from None
        if finding.replay:
            keep_cart(cartridge)
        say(
            f"To watch it: {replay_command(out, cartridge)}"
            if finding.replay
            else f"Saved in {out}"
        )
        raise Exit(CART_FAILED)


def _search(
    name: str, layers: "dict[str, Iterator[Finding | None]]", seconds: float
) -> "tuple[Finding | None, dict[str, int]]":
    """The layers take turns, so the clock decides only when the search stops."""
    from rich.console import Console
    from rich.progress import Progress

    began, counts = time.perf_counter(), dict.fromkeys(layers, 0)
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(f"Fuzzing {name}", total=seconds)
        while time.perf_counter() - began < seconds or not all(counts.values()):
            layer = min(counts, key=counts.__getitem__)
            if finding := next(layers[layer]):
                return finding, counts
            counts[layer] += 1
            progress.update(task, completed=time.perf_counter() - began)
    return None, counts
