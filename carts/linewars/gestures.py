"""Yes, no and pause, whether by key, pad or mouse."""

from vbios import Button, System

CONFIRM = Button.A | Button.START
PAUSE = Button.START | Button.SELECT
ANY_BUTTON = ~Button(0)


def confirmed(system: System) -> bool:
    return system.pads[0].pressed(CONFIRM) or system.mouse.pressed("left")


def cancelled(system: System) -> bool:
    by_key = system.keyboard.pressed("escape") or system.pads[0].pressed(Button.B)
    return by_key or system.mouse.pressed("right")


def pause_pressed(system: System) -> bool:
    return system.keyboard.pressed("escape") or system.pads[0].pressed(PAUSE)


def touched(system: System) -> bool:
    typed = bool(system.keyboard.text) or system.pads[0].pressed(ANY_BUTTON)
    return typed or confirmed(system) or cancelled(system)
