"""What the fuzzer reports, and steps in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..hardware.input.events import ClickEvent, KeyEvent, MoveEvent, PadEvent, TextEvent, WheelEvent
from ..hardware.input.keys import Button
from ..runtime.contract.steps import Draw, RoundTrip, Run, Step, Switch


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
        case KeyEvent(key):
            return f"{verb} the key {key}"
        case PadEvent(pad, buttons):
            return f"{verb} {Button(buttons).name} on pad {pad}"
        case ClickEvent(button):
            return f"{verb} the {button} mouse button"
        case MoveEvent(x, y):
            return f"move the mouse to ({x}, {y})"
        case WheelEvent(turns):
            return f"turn the wheel by {turns}"
        case TextEvent(text):
            return f"type {text!r}"
        case Switch(machine):
            return f"switch to {machine}"
    return {Draw: "draw a frame", RoundTrip: "take a snapshot and restore it"}[type(step)]
