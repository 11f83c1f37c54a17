"""Shares one keyboard between flying and typing."""

from vbios import Button, Record, System

from .flight import TICK_RATE
from .link.chat import Speech, seven_bit
from .link.orders import BACKSPACE, CTRL_X, RETURN
from .stick import FASTER

ABANDONED_TICKS = 5 * TICK_RATE
SHIFT_TICKS = TICK_RATE // 4  # Shift held longer than this, with nothing typed, is the throttle
_FLIGHT_KEYPAD = {str(digit): f"kp{digit}" for digit in range(10)} | {"+": "kpplus", "-": "kpminus"}


class Typist(Record):
    shift_ticks: int = 0
    typing: bool = False

    def read(self, system: System, speech: Speech) -> bytes:
        """This tick's chat. Space is also the trigger, so it never starts a line or repeats."""
        keyboard, typed, last = system.keyboard, b"", speech.line[-1:]
        for character in keyboard.text:
            steering = character in _FLIGHT_KEYPAD and keyboard.held(_FLIGHT_KEYPAD[character])
            if not steering and (character != " " or last.strip()):
                typed, last = typed + seven_bit(character), character
        if speech.line or typed:
            typed += _editing_keys(system)
        if speech.line and not typed and speech.line_age >= ABANDONED_TICKS:
            typed = bytes([RETURN])
        self.typing = bool(speech.line or typed)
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
    rubbed_out = keyboard.pressed("backspace", repeat=True)
    entered = keyboard.pressed("return") or keyboard.pressed("kpenter")
    return bytes([BACKSPACE] * rubbed_out + [RETURN] * entered)
