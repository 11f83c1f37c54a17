"""Runs the Hypothesis state machines in a cart's fuzz.py."""

import importlib
from collections.abc import Iterator
from itertools import count, cycle

from hypothesis import HealthCheck, Phase, Verbosity, seed, settings
from hypothesis.stateful import RuleBasedStateMachine, run_state_machine_as_test

from ..errors import CART_FAULTS, CartError, ConsoleError
from ..runtime.diagnostics.failure import describe
from ..runtime.loading.loader import Cartridge, leaf_classes
from .finding import Finding
from .input.constants import without_local_constants

_GAMES_A_ROUND = 4


def state_machines(cartridge: Cartridge) -> list[type]:
    if not (cartridge.path and (cartridge.path / "fuzz.py").is_file()):
        return []
    try:
        module = importlib.import_module(f"{cartridge.module}.fuzz")
    except Exception as error:
        raise CartError("fuzz.py failed to load") from error
    machines = leaf_classes(module, lambda each: issubclass(each, RuleBasedStateMachine))
    if not machines:
        raise ConsoleError(f"{cartridge.path / 'fuzz.py'} defines no RuleBasedStateMachine")
    return machines


def play_rules(machines: list[type], first_seed: int) -> Iterator[Finding | None]:
    """One result for each few games, without end."""
    for number, machine in zip(count(first_seed << 32), cycle(machines)):
        options = settings(
            machine.TestCase.settings,  # type: ignore[attr-defined]
            max_examples=_GAMES_A_ROUND,
            phases=[Phase.generate, Phase.shrink],
            suppress_health_check=list(HealthCheck),
            verbosity=Verbosity.normal,
            report_multiple_bugs=False,
            print_blob=False,
            database=None,
            deadline=None,
            derandomize=False,
        )
        try:
            with without_local_constants():
                run_state_machine_as_test(seed(number)(machine), settings=options)
        except CART_FAULTS as error:
            steps = vars(error).pop("__notes__", [])
            yield Finding("\n".join([*steps, "", describe(error).report]))
        else:
            yield None
