"""Shares one keyboard and mouse between the two consoles of a duo."""

from collections.abc import Iterator

from ..hardware.input.events import Event, KeyEvent, PadEvent, ReleaseAll, TextEvent
from ..hardware.input.keys import Button

FOCUS_KEY = "grave"
CLUSTERS = (
    {
        "w": Button.UP,
        "s": Button.DOWN,
        "a": Button.LEFT,
        "d": Button.RIGHT,
        "space": Button.A,
        "e": Button.B,
        "f": Button.X,
        "r": Button.Y,
        "1": Button.START,
        "2": Button.SELECT,
    },
    {
        "up": Button.UP,
        "down": Button.DOWN,
        "left": Button.LEFT,
        "right": Button.RIGHT,
        "slash": Button.A,
        "period": Button.B,
        "semicolon": Button.X,
        "apostrophe": Button.Y,
        "0": Button.START,
        "9": Button.SELECT,
        "rctrl": Button.A,
    },
)
LEGENDS = (
    "Move: W A S D   A: Space   B: E   X: F   Y: R   Start: 1   Select: 2",
    "Move: arrows   A: /   B: .   X: ;   Y: '   Start: 0   Select: 9",
)
FOCUS_LEGEND = "Typing, mouse and F2 go here. Shift types a pad key."
NO_FOCUS_LEGEND = "The ` key, left of 1, brings typing, mouse and F2 here."
_SHIFTS = ("lshift", "rshift")


class Router:
    """Each cluster of keys is a console's pad. All else goes to the console with the focus."""

    def __init__(self, seats: int) -> None:
        self.focus = 0
        self._seats = seats
        self._shifts: set[str] = set()
        self._swallow_text = False

    def route(self, event: Event) -> Iterator[tuple[int, Event]]:
        if self._seats == 1 or isinstance(event, ReleaseAll):
            self._shifts.clear()
            yield from ((seat, event) for seat in range(self._seats))
        elif isinstance(event, KeyEvent):
            yield from self._route_key(event)
        elif isinstance(event, PadEvent):  # a gamepad each
            yield event.pad, PadEvent(0, event.buttons, event.down)
        elif not (isinstance(event, TextEvent) and self._swallow_text):
            yield self.focus, event

    def legends(self) -> list[tuple[str, bool]]:
        """For each console of a duo: its keys, and whether it has the focus."""
        hints = {True: FOCUS_LEGEND, False: NO_FOCUS_LEGEND}
        both = [
            (f"{keys}\n{hints[n == self.focus]}", n == self.focus) for n, keys in enumerate(LEGENDS)
        ]
        return both if self._seats == 2 else []

    def _route_key(self, event: KeyEvent) -> Iterator[tuple[int, Event]]:
        key = event.key
        owners = [(seat, cluster[key]) for seat, cluster in enumerate(CLUSTERS) if key in cluster]
        if key in _SHIFTS:  # it is for typing here, so that it cannot steer either console
            (self._shifts.add if event.down else self._shifts.discard)(key)
        elif not event.down:
            yield from ((seat, PadEvent(0, button.value, False)) for seat, button in owners)
            yield from ((seat, event) for seat in range(self._seats))
        elif key == FOCUS_KEY:
            self.focus, self._swallow_text = 1 - self.focus, True
        elif owners and not (self._shifts and _types(key)):
            self._swallow_text = True
            yield from ((seat, PadEvent(0, button.value, True)) for seat, button in owners)
        else:
            self._swallow_text = False
            if not owners:
                yield self.focus, event


def _types(key: str) -> bool:
    return key not in ("up", "down", "left", "right", "rctrl")
