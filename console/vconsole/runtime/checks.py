"""Plays steps with the fuzzer's checks on. A finding's replay is played the same way."""

from collections.abc import Callable, Iterator, Sequence

from ..errors import FindingError
from .contract.steps import Draw, RoundTrip, Run, Step
from .core import Core
from .stored.snapshot import SNAPSHOT, Snapshot


class DrawChangedStateError(FindingError):
    pass


class RestoreChangedWorldError(FindingError):
    pass


class HiddenStateError(FindingError):
    pass


def run_checked(core: Core, steps: Sequence[Step], twin: Callable[[], Core]) -> Iterator[None]:
    """Yields after each tick, and raises what it finds. `twin` starts another such console."""
    trail = [core.program.fields()]
    checkpoint: bytes | None = None
    repeat: list[Step] = []
    core.program.check()
    for step in steps:
        if isinstance(step, Draw):
            _check_draw(core, step)
        elif isinstance(step, RoundTrip):
            checkpoint = _round_trip(core)
            trail, repeat = [core.program.fields()], []
        elif isinstance(step, Run):
            for _ in range(step.ticks):
                core.run()
                core.program.check()
                yield
            repeat.append(step)
            trail.append(core.program.fields())
        else:
            core.do(step)
            repeat.append(step)
    core.capture()  # which audits the state
    picture = _steady_picture(core) if steps and isinstance(steps[-1], Draw) else None
    again = twin()
    if checkpoint:
        again.reload(SNAPSHOT.unpack(checkpoint, Snapshot))
    _run_again(again, repeat, trail)
    if picture is not None and picture != _picture(again):
        raise HiddenStateError(
            "the same fields gave another picture: the cart keeps state outside its fields, in a "
            "global or in a class attribute that has no type"
        )


def _picture(core: Core) -> bytes:
    return core.frame(captions=False).tobytes()


def _steady_picture(core: Core) -> bytes | None:
    """None where pictures cannot be compared: they build up in VRAM, or sparkle on purpose."""
    picture = None if core.program.owns_vram else _picture(core)
    return picture if picture and picture == _picture(core) == _picture(core) else None


def _check_draw(core: Core, step: Draw) -> None:
    before = core.program.fields()
    core.do(step)
    if changed := _differences(before, core.program.fields()):
        raise DrawChangedStateError(f"draw changed {changed}; only update may change state")


def _round_trip(core: Core) -> bytes:
    world = core.program.world()
    core.reload(SNAPSHOT.unpack(core.snapshot(), Snapshot), announce=True)
    if core.program.world() != world:
        raise RestoreChangedWorldError(
            "restoring a snapshot changed the world: on_machine runs after every restore and "
            "switch, so it should change Local fields only"
        )
    return core.snapshot()


def _run_again(core: Core, steps: list[Step], trail: list[dict[str, bytes]]) -> None:
    """From the same state, with the same input and no drawing, it must go the same way."""
    expected = iter(trail)
    for step in (None, *steps):
        if isinstance(step, Run):
            core.run(step.ticks)
        elif step is not None:
            core.do(step)
            continue
        if changed := _differences(next(expected), core.program.fields()):
            raise HiddenStateError(
                f"the same input from the same state gave another {changed} at tick {core.ticks}: "
                "the cart keeps state outside its fields (a global, a class attribute), or uses "
                "`random` or the clock instead of system.random and system.ticks"
            )


def _differences(before: dict[str, bytes], after: dict[str, bytes]) -> str:
    return ", ".join(name for name in before if before[name] != after[name])
