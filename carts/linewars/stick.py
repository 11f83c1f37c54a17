"""Turns digital buttons, or the mouse, into the Controls of one world step."""

from vbios import Button, Record

from .rules import STICK_LIMIT, Controls
from .rules.space import clamp

LASER, MISSILE, FASTER, SLOWER = Button.A, Button.B, Button.Y, Button.X
DIVE, CLIMB = Button.UP, Button.DOWN

# Movements in one tick. A tap nudges the nose, and 0.4 seconds gives full lock.
FIRST_NUDGE = 7
PUSH = 1
SPRING = 5
WHEEL_TICKS = 12  # one notch is worth this long a press of the throttle
MOST_WHEEL_TICKS = 90


class Stick(Record):
    roll: int = 0
    dive: int = 0
    by_mouse: bool = False  # the mouse placed it last, so no spring pulls it back
    wheel: int = 0  # ticks of throttle still owed to the mouse wheel; negative for slower
    held: int = 0
    latched: int = 0  # every button seen since the last step: a tap between steps counts

    def push(self, buttons: Button, key_damp: bool) -> None:
        sideways = bool(buttons & Button.RIGHT) - bool(buttons & Button.LEFT)
        forwards = bool(buttons & DIVE) - bool(buttons & CLIMB)
        if sideways or forwards:
            self.by_mouse = False
        damped = key_damp and not self.by_mouse
        # The spring waits until a step has seen the stick, or a brief tap would be lost.
        unseen = Button(self.latched)
        if sideways or not unseen & (Button.LEFT | Button.RIGHT):
            self.roll = _moved(self.roll, sideways, damped)
        if forwards or not unseen & (DIVE | CLIMB):
            self.dive = _moved(self.dive, forwards, damped)
        if self.wheel:
            buttons |= FASTER if self.wheel > 0 else SLOWER
            self.wheel -= clamp(self.wheel, -1, 1)
        # One press is one missile, however long it lasts.
        self.latched |= int(buttons) & ~(self.held & int(MISSILE))
        self.held = int(buttons)

    def place(self, roll: int, dive: int) -> None:
        self.roll = clamp(roll, -STICK_LIMIT, STICK_LIMIT)
        self.dive = clamp(dive, -STICK_LIMIT, STICK_LIMIT)
        self.by_mouse = True

    def turn_wheel(self, notches: int) -> None:
        self.wheel = clamp(self.wheel + notches * WHEEL_TICKS, -MOST_WHEEL_TICKS, MOST_WHEEL_TICKS)

    def take_controls(self) -> Controls:
        buttons, self.latched = Button(self.latched), 0
        return Controls(
            self.roll,
            self.dive,
            laser=LASER in buttons,
            missile=MISSILE in buttons,
            faster=FASTER in buttons,
            slower=SLOWER in buttons,
        )


def _moved(position: int, push: int, damped: bool) -> int:
    if not damped:
        position += push * PUSH
    elif push == 0:
        position -= clamp(position, -SPRING, SPRING)
    else:
        position = push * max(FIRST_NUDGE, position * push + PUSH)
    return clamp(position, -STICK_LIMIT, STICK_LIMIT)
