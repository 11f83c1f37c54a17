"""Plays steps with the fuzzer's checks on. A finding's replay is played the same way."""

from collections.abc import Iterator, Sequence

from ..errors import FindingError
from .contract.steps import Draw, Join, RoundTrip, Run, Step
from .core import Core
from .rig import Rig, differences
from .stored.snapshot import SNAPSHOT, Snapshot


class HiddenStateError(FindingError):
    pass


def run_checked(rig: Rig, steps: Sequence[Step]) -> Iterator[None]:
    """Yields after each tick, and raises what it finds."""
    trail = [rig.core.program.fields()]
    checkpoint, files = b"", {}
    repeat: list[Step] = []
    rig.core.program.check()
    for step in steps:
        if isinstance(step, Run):
            for _ in range(step.ticks):
                rig.tick()
                yield
            trail.append(rig.core.program.fields())
        else:
            rig.do(step)
        if isinstance(step, RoundTrip):
            checkpoint, files = rig.core.snapshot(), rig.files
            trail, repeat = [rig.core.program.fields()], []
        elif not isinstance(step, Draw):
            repeat.append(step)
    for core in rig.cores:
        core.capture()  # which audits the state
    if any(isinstance(step, Join) for step in steps):
        return  # there, hidden state shows as a desync
    picture = _steady_picture(rig.core) if steps and isinstance(steps[-1], Draw) else None
    again = Rig(rig.start, files)
    if checkpoint:
        again.core.reload(SNAPSHOT.unpack(checkpoint, Snapshot))
    _run_again(again, repeat, trail)
    if picture is not None and picture != _picture(again.core):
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


def _run_again(rig: Rig, steps: list[Step], trail: list[dict[str, bytes]]) -> None:
    """From the same state, with the same input and no drawing, it must go the same way."""
    expected = iter(trail)
    for step in (None, *steps):
        if isinstance(step, Run):
            rig.core.run(step.ticks)
        elif step is not None:
            rig.do(step)
            continue
        if changed := differences(next(expected), rig.core.program.fields()):
            raise HiddenStateError(
                f"the same input from the same state gave another {changed} at tick "
                f"{rig.core.ticks}: the cart keeps state outside its fields (a global, a class "
                "attribute), or uses `random` or the clock instead of system.random and "
                "system.ticks"
            )
