"""Pausing, whether by key or pad."""

from vbios import Button, System

PAUSE = Button.START | Button.SELECT


def pause_pressed(system: System) -> bool:
    return system.keyboard.pressed("escape") or system.pads[0].pressed(PAUSE)
