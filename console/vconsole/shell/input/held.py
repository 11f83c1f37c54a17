"""Keeps track of what is down, as the events that would press it again."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from ...hardware.input.controller import InputState
from ...hardware.input.events import (
    ClickEvent,
    Event,
    KeyEvent,
    MouseButton,
    PadEvent,
    ReleaseAll,
    StickEvent,
)
from ...hardware.input.keys import Button

Press = KeyEvent | PadEvent | ClickEvent
_CLICKS: tuple[MouseButton, ...] = ("left", "middle", "right")


class HeldInputs:
    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.presses: list[Press] = []
        self.sticks: dict[int, StickEvent] = {}
        for event in events:
            self.note(event)

    def note(self, event: Event) -> None:
        if isinstance(event, ReleaseAll):
            self.presses, self.sticks = [], {}
        elif isinstance(event, StickEvent):
            self.sticks[event.pad] = event
        elif isinstance(event, Press):
            presses = _presses(event)
            others = [each for each in self.presses if each not in presses]
            self.presses = others + presses * event.down

    def changes_from(self, state: InputState) -> Iterator[Event]:
        """What a console needs in order to hold just these. What it holds already is left be."""
        before = HeldInputs(
            [
                *(KeyEvent(key, True) for key in state.keyboard.down),
                *(ClickEvent(button, True) for button in _CLICKS if button in state.mouse.down),
                PadEvent(0, state.buttons[0], True),
                PadEvent(1, state.buttons[1], True),
                *(StickEvent(pad, *tilt) for pad, tilt in state.sticks.items()),
                *state.queue,
            ]
        )
        yield from (replace(old, down=False) for old in before.presses if old not in self.presses)
        yield from (each for each in self.presses if each not in before.presses)
        centred = {pad: replace(old, x=0, y=0) for pad, old in before.sticks.items()}
        yield from (
            new for pad, new in (centred | self.sticks).items() if new != before.sticks.get(pad)
        )


def _presses(event: Press) -> list[Press]:
    if isinstance(event, PadEvent):
        return [PadEvent(event.pad, button.value, True) for button in Button(event.buttons)]
    if isinstance(event, KeyEvent):
        return [KeyEvent(event.key, True)]
    return [ClickEvent(event.button, True)]
