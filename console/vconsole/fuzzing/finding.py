"""What the fuzzer reports, and steps in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..hardware.input import events
from ..hardware.input.keys import Button
from ..runtime.contract import steps as kinds
from ..runtime.contract.steps import Run, Step

_WORDS = {
    events.ClickEvent: "{verb} the {0.button} mouse button",
    events.MoveEvent: "move the mouse to ({0.x}, {0.y})",
    events.StickEvent: "tilt the stick of pad {0.pad} to ({0.x}, {0.y})",
    events.WheelEvent: "turn the wheel by {0.steps}",
    events.TextEvent: "type {0.text!r}",
    events.ReleaseAll: "release everything",
    kinds.Switch: "switch to {0.machine}",
    kinds.Draw: "draw a frame",
    kinds.RoundTrip: "take a snapshot and restore it",
    kinds.Restart: "quit and start again",
    kinds.Join: "link a guest on {0.machine}",
    kinds.Wire: "the line takes {0.latency} ms, loses {0.loss:.1%} and damages {0.flip:.1%}",
    kinds.Serial: "receive {0.data!r}",
}


@dataclass(frozen=True)
class Finding:
    report: str
    """The steps, and then the traceback."""
    replay: bytes | None = None


def describe_steps(steps: list[Step]) -> Iterator[str]:
    tick = 0
    for step in steps:
        yield f"tick {tick:>4}  {_words(step)}"
        tick += step.ticks if isinstance(step, Run) else 0


def _words(step: Step) -> str:
    verb = "press" if getattr(step, "down", False) else "release"
    match step:
        case Run(ticks):
            return f"run {ticks} tick{'s' * (ticks > 1)}"
        case events.KeyEvent(key):
            return f"{verb} the key {key}"
        case events.PadEvent(pad, buttons):
            return f"{verb} {Button(buttons).name} on pad {pad}"
        case kinds.OnGuest(inner):
            return f"on the guest, {_words(inner)}"
        case kinds.Autoplay(on):
            return f"turn autoplay {'on' if on else 'off'}"
        case kinds.Pause(paused):
            return "pause" if paused else "end the pause"
        case kinds.Wire(carrier=False):
            return "pull the cable out"
    return _WORDS[type(step)].format(step, verb=verb)
