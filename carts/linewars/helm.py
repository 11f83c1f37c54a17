"""Reads the player's pad and mouse for a flight."""

from vbios import Button, System

from .rules import STICK_LIMIT
from .stick import CLIMB, DIVE, FASTER, LASER, MISSILE, SLOWER, Stick
from .view.layout import HEIGHT, SIGHTS, WIDTH

FLIGHT_BUTTONS = (Button.LEFT, Button.RIGHT, DIVE, CLIMB, LASER, MISSILE, FASTER, SLOWER)
MOUSE_THROW = 75  # units from the sights to full lock
MOUSE_DEAD_ZONE = 2


def read_helm(system: System, stick: Stick) -> Button:
    """The buttons that are held. Under mouse control it also places the stick."""
    pad, mouse = system.pads[0], system.mouse
    buttons = Button(sum([button for button in FLIGHT_BUTTONS if pad.held(button)]))
    # The computer player's Up always means dive.
    inverted = system.settings["up_key"] == "climbs" and system.settings["autoplay"] == "off"
    if inverted and pad.held(DIVE) != pad.held(CLIMB):
        buttons ^= DIVE | CLIMB
    if system.settings["control"] != "mouse":
        stick.by_mouse = False
        return buttons
    if mouse.moved:
        display = system.display
        stick.place(
            roll=_deflection(mouse.x * WIDTH // display.width - SIGHTS[0]),
            dive=_deflection(mouse.y * HEIGHT // display.height - SIGHTS[1]),
        )
    stick.turn_wheel(mouse.wheel)
    for name, button in (("left", LASER), ("right", MISSILE)):
        if mouse.held(name):
            buttons |= button
    return buttons


def _deflection(units: int) -> int:
    size = max(0, abs(units) - MOUSE_DEAD_ZONE) * STICK_LIMIT // (MOUSE_THROW - MOUSE_DEAD_ZONE)
    return size if units > 0 else -size
