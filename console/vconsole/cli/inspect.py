"""vconsole inspect"""

import json
import sys
from contextlib import nullcontext, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..errors import ConsoleError
from . import options
from .reporting import reported


@click.command()
@click.argument("file", type=options.PATH)
@click.option(
    "--tick", type=click.IntRange(0), metavar="N", help="Stop a replay here. Default: at its end."
)
@click.option(
    "--watch",
    metavar="FIELD",
    help="List a replay's changes to a field, such as enemies[0].hp, and the lines that made them.",
)
@options.replay_cart
def inspect(file: Path, tick: int | None, watch: str | None, cart: str | None) -> None:
    """Print the fields in a snapshot, a save or a replay as JSON.

    Only a replay runs any of the cart's code.
    """
    with reported(), redirect_stdout(sys.stderr):  # a cart may print
        report = _report(file, tick, watch, cart)
    print(_laid_out(report))


def _report(file: Path, tick: int | None, watch: str | None, cart: str | None) -> object:
    from ..devtools import inspect as reports
    from ..files import read_bytes
    from ..fuzzing.watchdog import watchdog
    from ..runtime.debugging.rerun import Rerun
    from ..runtime.debugging.values import parse_path
    from ..runtime.stored.envelope import SAVE
    from ..runtime.stored.replay import REPLAY, read_replay
    from ..runtime.stored.snapshot import SNAPSHOT
    from .replay import cart_to_replay

    data = read_bytes(file, max(REPLAY.limit, SNAPSHOT.limit, SAVE.limit))
    if data.startswith(REPLAY.magic):
        path, replay = None if watch is None else parse_path(watch), read_replay(file)
        start = partial(Rerun, replay, cart_to_replay(replay, cart))
        # Tracing is slow, so the longer wait. Only a finding may be of a cart that hangs.
        with watchdog(seconds=30 if path else 3) if replay.examined else nullcontext():
            return reports.of_field(start, path, tick) if path else reports.of_replay(start(), tick)
    try:
        if not data.startswith((SNAPSHOT.magic, SAVE.magic)):
            raise ConsoleError("not a snapshot, a save or a replay" if data else "it is empty")
        for option, value in {"tick": tick, "watch": watch, "cart": cart}.items():
            if value is not None:
                raise ConsoleError(f"--{option} needs a replay, and this holds only one moment")
        return (reports.of_save if data.startswith(SAVE.magic) else reports.of_snapshot)(data)
    except ConsoleError as error:
        raise ConsoleError(f"{file}: {error}") from None


def _laid_out(value: Any, indent: str = "") -> str:
    """JSON in which a list of numbers, and whatever else is short, stays on one line."""
    if len(text := json.dumps(value)) + len(indent) <= 140 or len(indent) > 20:
        return text
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{json.dumps(key)}: {_laid_out(each, inner)}" for key, each in value.items()]
    elif isinstance(value, list) and isinstance(value[0], (dict, list, str)):
        lines = [_laid_out(each, inner) for each in value]
    else:
        return text
    return f"{text[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{text[-1]}"
