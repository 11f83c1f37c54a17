"""Shares one keyboard and mouse between the two consoles of a duo."""

from collections.abc import Iterator, Mapping

from ...hardware.input.controller import keys_of_buttons
from ...hardware.input.events import (
    ClickEvent,
    Event,
    KeyEvent,
    PadEvent,
    ReleaseAll,
    StickEvent,
    TextEvent,
)
from ...hardware.input.keys import KEY_AT_USB_CODE, KEY_OF_SIGN, Button
from ...hardware.input.labels import KeyLabels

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
_NAMED = ("A", "B", "X", "Y", "START", "SELECT")
_FOCUS_LEGEND = "Typing, mouse and F2 go here. Shift types a pad key."
_TYPING_LEGEND = "Typing. Return, Esc or a held key brings the pad keys back."
_NO_FOCUS_LEGEND = "The {@grave} key, left of 1, brings typing, mouse and F2 here."
SHIFTS = ("lshift", "rshift")
_MODIFIERS = [KEY_AT_USB_CODE[code] for code in range(224, 232)]


class Router:
    """Each cluster of keys is a console's pad. All else goes to the console with the focus."""

    def __init__(self, consoles: int, actions: Mapping[str, str] | None = None) -> None:
        named = (f"{(actions or {}).get(name, name.title())}: {{@{name}}}" for name in _NAMED)
        self._legend = "  ".join(["Move: {@MOVE}", *named])
        self.focus = 0
        self.layout: Mapping[str, str] = {}
        self._consoles = consoles
        self._owners: dict[str, tuple[int, int]] = {}
        self._keys: set[str] = set()
        self._holders: dict[str | tuple[int, int], tuple[int, int]] = {}
        """The console and button that each key, or button of a gamepad, is holding down."""
        self._swallow_text = False
        self._typing = False
        """A word has been begun, so the pads' letters type as well."""
        self._typed: tuple[str, int] = "", 0
        """The pad key that went down last while typing, and how many characters it has sent."""
        self.rewire({})

    def rewire(self, chosen: Mapping[str, str]) -> None:
        """`chosen` has the key that the players picked for some buttons, named as in "1 START"."""
        self._owners = {}
        for side, cluster in enumerate(CLUSTERS):
            for key, button in cluster.items():
                if f"{side} {button.name}" not in chosen:
                    self._owners.setdefault(key, (side, button.value))
        for side in range(len(CLUSTERS)):
            for button in Button:
                if picked := chosen.get(f"{side} {button.name}"):
                    self._owners[picked] = side, button.value

    def labels(self, side: int) -> KeyLabels:
        return KeyLabels(keys_of_buttons(self._owners, side), self.layout)

    def route(self, event: Event) -> Iterator[tuple[int, Event]]:
        if self._consoles == 1 or isinstance(event, ReleaseAll):
            self._keys.clear()
            self._holders.clear()
            yield from self._to_all(event)
        elif isinstance(event, KeyEvent):
            yield from self._route_key(event)
        elif isinstance(event, PadEvent):  # a gamepad each
            for button in Button(event.buttons):
                target = event.pad, button.value
                yield from self._press(target, target) if event.down else self._release(target)
        elif isinstance(event, StickEvent):
            yield event.pad, StickEvent(0, event.x, event.y)
        elif isinstance(event, ClickEvent) and not event.down:  # the focus may have moved since
            yield from self._to_all(event)
        elif isinstance(event, TextEvent):
            yield from self._route_text(event)
        else:
            yield self.focus, event

    def legends(self) -> list[tuple[str, bool]]:
        """For each console of a duo: its keys, and whether it has the focus."""
        hints = {True: _TYPING_LEGEND if self._typing else _FOCUS_LEGEND, False: _NO_FOCUS_LEGEND}
        return [
            (
                self.labels(side).fill(f"{self._legend}\n{hints[side == self.focus]}"),
                side == self.focus,
            )
            for side in range(self._consoles * (self._consoles > 1))
        ]

    def _to_all(self, event: Event) -> Iterator[tuple[int, Event]]:
        return ((side, event) for side in range(self._consoles))

    def _route_text(self, event: TextEvent) -> Iterator[tuple[int, Event]]:
        key, count = self._typed
        self._typed = key, count + 1
        if count and key in self._keys and key in self._owners:  # it repeats: somebody is steering
            self._typing, self._swallow_text, self._typed = False, True, ("", 0)
            yield from self._press(key, self._owners[key])
        elif not self._swallow_text:
            steering = any(side == self.focus for side, _ in self._holders.values())
            self._typing |= event.text.isalpha() and not steering
            yield self.focus, event

    def _route_key(self, event: KeyEvent) -> Iterator[tuple[int, Event]]:
        key, owner = event.key, self._owners.get(event.key)
        (self._keys.add if event.down else self._keys.discard)(key)
        if key in SHIFTS:  # it is for typing here, so that it cannot steer either console
            return
        if not event.down:
            yield from self._release(key)
            yield from self._to_all(event)
            return
        types = len(key) == 1 or key in KEY_OF_SIGN.values()
        self._typing &= key not in ("return", "kpenter", "escape", FOCUS_KEY)
        in_a_word = self._typing and (key == "space" or (len(key) == 1 and key.isalpha()))
        self._typed = key if in_a_word else "", 0
        steers = not (in_a_word or (types and self._keys.intersection(SHIFTS)))
        if key not in _MODIFIERS:  # after one of those, the key before it goes on repeating
            self._swallow_text = key == FOCUS_KEY or bool(owner and steers)
        if key == FOCUS_KEY:
            self.focus = 1 - self.focus
        elif not owner:
            yield self.focus, event
        elif steers:
            yield from self._press(key, owner)
            if types and self._keys & {"lctrl", "lalt"}:
                # It may be a shortcut too. With no position, it works no second button.
                yield self.focus, KeyEvent("", True, event.symbol or key)
                yield self.focus, KeyEvent("", False)

    def _press(
        self, holder: str | tuple[int, int], target: tuple[int, int]
    ) -> Iterator[tuple[int, Event]]:
        self._holders[holder] = target
        yield target[0], PadEvent(0, target[1], True)

    def _release(self, holder: str | tuple[int, int]) -> Iterator[tuple[int, Event]]:
        target = self._holders.pop(holder, None)
        if target and target not in self._holders.values():
            yield target[0], PadEvent(0, target[1], False)
