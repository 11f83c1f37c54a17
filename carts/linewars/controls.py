"""Reads the pad, the mouse and the keyboard, which flying and chat share."""

from vbios import Button, Record, System

from .link.codes import BACKSPACE, CTRL_X, RETURN
from .link.text import ChatLines, seven_bit
from .rules import STICK_LIMIT
from .rules.flight import CLIMB, DIVE, FASTER, LASER, MISSILE, SLOWER, TICK_RATE, Stick

# The mouse is read in the units in which every screen is laid out.
WIDTH, HEIGHT = 320, 240
SIGHTS = (WIDTH // 2, 92)
FLIGHT_BUTTONS = (Button.LEFT, Button.RIGHT, DIVE, CLIMB, LASER, MISSILE, FASTER, SLOWER)
_STEERING = Button.LEFT | Button.RIGHT | DIVE | CLIMB
MOUSE_THROW = 75  # units from the sights to full lock
MOUSE_DEAD_ZONE = 2


def read_controls(system: System, stick: Stick) -> Button:
    """The buttons that are held. The mouse or an analogue stick places the ship's stick."""
    pad, mouse = system.pads[0], system.mouse
    buttons = Button(sum([button for button in FLIGHT_BUTTONS if pad.held(button)]))
    # The computer player's Up always means dive.
    inverted = system.settings["up_key"] == "climbs" and system.settings["autoplay"] == "off"
    if inverted and pad.held(DIVE) != pad.held(CLIMB):
        buttons ^= DIVE | CLIMB
    if system.settings["control"] != "mouse":
        across, down = pad.stick
        if across or down or stick.by_mouse:
            stick.place(
                round(across * STICK_LIMIT), round((down if inverted else -down) * STICK_LIMIT)
            )
        stick.by_mouse = bool(across or down)
        # A leaning stick presses directions too.
        return buttons & ~_STEERING if stick.by_mouse else buttons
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


PAUSE = Button.START | Button.SELECT


def pause_pressed(system: System) -> bool:
    return system.keyboard.pressed("escape") or system.pads[0].pressed(PAUSE)


ABANDONED_TICKS = 5 * TICK_RATE
SHIFT_TICKS = TICK_RATE // 4  # Shift held longer than this, with nothing typed, is the throttle
_FLIGHT_KEYPAD = {str(digit): f"kp{digit}" for digit in range(10)} | {"+": "kpplus", "-": "kpminus"}


class ChatInput(Record, tag="Typist"):
    shift_ticks: int = 0
    typing: bool = False

    def read(self, system: System, chat: ChatLines) -> bytes:
        """This tick's chat. Space is also the trigger, so it never starts a line or repeats."""
        keyboard, typed, last = system.keyboard, b"", chat.line[-1:]
        for character in keyboard.text:
            steering = character in _FLIGHT_KEYPAD and keyboard.held(_FLIGHT_KEYPAD[character])
            if not steering and (character != " " or last.strip()):
                typed, last = typed + seven_bit(character), character
        if chat.line or typed:
            typed += _editing_keys(system)
        if chat.line and not typed and chat.line_age >= ABANDONED_TICKS:
            typed = bytes([RETURN])
        self.typing = bool(chat.line or typed)
        return typed

    def without_shift(self, system: System, buttons: Button) -> Button:
        """Left Shift is the throttle, but not when it is only making a capital."""
        held = system.keyboard.held("lshift")
        self.shift_ticks = self.shift_ticks + 1 if held and not self.typing else 0
        return buttons & ~FASTER if held and self.shift_ticks <= SHIFT_TICKS else buttons


def terminal_keys(system: System) -> bytes:
    quitting = bytes([CTRL_X]) if system.keyboard.shortcut("ctrl+x") else b""
    return seven_bit(system.keyboard.text) + _editing_keys(system) + quitting


def _editing_keys(system: System) -> bytes:
    keyboard = system.keyboard
    erased = keyboard.pressed("backspace", repeat=True)
    entered = keyboard.pressed("return") or keyboard.pressed("kpenter")
    return bytes([BACKSPACE] * erased + [RETURN] * entered)
