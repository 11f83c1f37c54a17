"""Editing text and numbers, by the keyboard or on a keypad that a pad or mouse can use."""

import re
from string import ascii_uppercase, digits
from typing import TypeAlias

from ..api.screen import Display
from .geometry import GADGET, Box, clamp, right_end
from .kinds import Changed, Dialog, Event, Label, NumberField, PushButton, TextField, Widget
from .layers import Memory
from .scrolling import step_of
from .strings import Word
from .text import columns, text_style
from .tick_input import TickInput

Field: TypeAlias = TextField | NumberField

KEYPAD = "\0keypad"
_LETTERS = digits + ascii_uppercase + "ÄÖÜÅ.,-'!?&+/_"
_KEY_WIDTH, _KEY_HEIGHT = 20, 16


def shown_text(field: Field, memory: Memory, focused: bool) -> str:
    if isinstance(field, NumberField) and focused and memory.digits is not None:
        return memory.digits
    return str(field.value)


def drop_stale_digits(field: Field, memory: Memory) -> None:
    """The cart's value overrides a number that is being typed."""
    if isinstance(field, NumberField) and _value(field, memory) != field.value:
        memory.digits = None


def out_of_range(field: Field, memory: Memory) -> bool:
    """Whether the focused field shows a typed number that it refuses."""
    if not isinstance(field, NumberField) or memory.digits is None:
        return False
    return not field.low <= _number(memory.digits) <= field.high


def caret_in(text: str, memory: Memory) -> int:
    return len(text) if memory.caret is None else min(memory.caret, len(text))


def text_area(box: Box) -> Box:
    return Box(box.x + 3, box.y, box.width - GADGET - 5, box.height)


def first_shown(caret: int, box: Box, display: Display) -> int:
    """A long text slides left to keep the caret in view."""
    return max(0, caret - columns(text_area(box).width, display))


def handle_field(field: Field, box: Box, tick: TickInput, memory: Memory) -> list[Event] | None:
    """None if the field has no use for the action."""
    if isinstance(field, NumberField):
        if step := step_of(box, tick):
            shown, memory.digits = _number(shown_text(field, memory, True)), None
            return _changed(field, clamp(shown + step * field.step, field.low, field.high))
        opener = box.inset(GADGET, 0)
    else:
        opener = right_end(box)
    if tick.action == "press" or (tick.click and opener.contains(*tick.pointer)):
        memory.keypad, memory.caret = True, None
        return []
    if isinstance(field, TextField) and _move_caret(field, box, tick, memory):
        return []
    return edit(field, tick.action, tick.text, memory)


def edit(field: Field, action: str, typed: str, memory: Memory) -> list[Event] | None:
    if isinstance(field, TextField) and action == "escape" and field.escape_clears and field.value:
        return _changed(field, "")
    if not typed and action not in ("backspace", "delete"):
        return None
    if isinstance(field, NumberField):
        return _edit_number(field, action, typed, memory)
    caret = caret_in(field.value, memory)
    before, after = field.value[:caret], field.value[caret:]
    before = before[:-1] if action == "backspace" else before
    after = after[1:] if action == "delete" else after
    room = max(0, field.length - len(before) - len(after))
    before += "".join(_accepted(field, character) for character in typed)[:room]
    memory.caret = len(before) if after else None
    return _changed(field, before + after)


def keypad(field: Field, memory: Memory) -> Dialog:
    """A button whose id starts with "type" types its text; other ids say what they do."""
    commands = [("backspace", "←"), ("done", "OK")]
    if isinstance(field, NumberField):
        characters, across = "1234567890" + "-" * (field.low < 0), 5
    else:
        letters = dict.fromkeys(
            letter if len(letter := each.upper()) == 1 else each
            for each in field.allowed or _LETTERS
        )
        characters, across = "".join(letters).replace(" ", "")[:80], 10
        commands[:0] = [("case", "a/A")] + [("space", Word("Space"))] * len(_accepted(field, " "))
    width, bottom = across * _KEY_WIDTH, 18 + -(-len(characters) // across) * _KEY_HEIGHT
    text = shown_text(field, memory, True)[-(width // 6 - 1) :]
    widgets: list[Widget] = [Label((8, 3, width, 12), text + "_", align="center")]
    for n, character in enumerate(characters):
        x, y = 8 + n % across * _KEY_WIDTH, 18 + n // across * _KEY_HEIGHT
        sign = character.lower() if memory.lower_case else character
        box = (x, y, _KEY_WIDTH - 3, _KEY_HEIGHT - 3)
        widgets.append(PushButton(f"type {n}", box, sign))
    pitch = width // len(commands)
    for n, (id, label) in enumerate(commands):
        widgets.append(PushButton(id, (8 + n * pitch, bottom, pitch - 3, 13), label))
    return Dialog(KEYPAD, Word("Keypad"), (width + 14, bottom + 21), widgets)


def _accepted(field: TextField, character: str) -> str:
    """A field that takes only one case of a letter takes the other as that."""
    forms = (character, character.upper(), character.lower())
    return next((f for f in forms if len(f) == 1 and (not field.allowed or f in field.allowed)), "")


def _changed(field: Field, value: int | str) -> list[Event]:
    return [Changed(field.id, value)] if value != field.value else []


def _move_caret(field: TextField, box: Box, tick: TickInput, memory: Memory) -> bool:
    caret, display = caret_in(field.value, memory), tick.display
    moves = {"left": caret - 1, "right": caret + 1, "home": 0, "end": len(field.value)}
    if tick.click:
        offset = Box(0, 0, tick.pointer[0] - text_area(box).x, 0).pixels(display).width
        moved = first_shown(caret, box, display) + round(offset / text_style(display).width)
    else:
        moved = moves.get(tick.action, caret)
    moved = clamp(moved, 0, len(field.value))
    memory.caret = moved if moved < len(field.value) else None
    return moved != caret


def _edit_number(field: NumberField, action: str, typed: str, memory: Memory) -> list[Event]:
    # The first digit replaces the number, as if it were selected.
    text = memory.digits or ""
    if action in ("backspace", "delete"):
        text = shown_text(field, memory, True)[:-1] if action == "backspace" else ""
    elif not any(character in digits + "-" for character in typed):
        return []
    if memory.digits is None:
        memory.before = field.value
    for character in typed:
        if character in digits or (character == "-" and not text):
            text += character
    # One digit more than fits is kept, so that a long number is not cut down to a valid one.
    longest = max(len(str(field.low)), len(str(field.high))) + 1
    memory.digits = re.sub(r"^(-?)0+(?=.)", r"\1", text)[:longest]
    value = _value(field, memory)
    return [] if value is None else _changed(field, value)


def _value(field: NumberField, memory: Memory) -> int | None:
    return memory.before if out_of_range(field, memory) else _number(memory.digits or "")


def _number(text: str) -> int:
    return int(text) if text.strip("-") else 0
