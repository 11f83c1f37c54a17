"""What each control does with the input that reaches it."""

from .fields import work_field
from .geometry import left_end
from .intent import Intent
from .kinds import (
    Changed,
    CheckBox,
    Chosen,
    Closed,
    Cycle,
    Event,
    Help,
    ListBox,
    NumberField,
    PushButton,
    TextField,
)
from .layers import Layer, Placed
from .memory import Memory
from .scrolling import work_help, work_list


def work(placed: Placed, layer: Layer, intent: Intent, memory: Memory) -> list[Event] | None:
    """None if the control has no use for the action, which then goes to its layer."""
    control, box, key = placed
    # A click counts when the button comes up, so that sliding off takes it back.
    clicked = intent.release and memory.grabbed == key and box.contains(*intent.pointer)
    pressed = clicked or intent.action == "press"
    entered = intent.action == "enter" and not layer.default
    match control:
        case PushButton() if pressed or intent.action == "enter":
            return press(control, layer)
        case CheckBox() if pressed or entered:
            return [Changed(control.id, not control.value)]
        case Cycle() if control.options and (
            pressed or entered or intent.action in ("left", "right")
        ):
            back = intent.action == "left" or (clicked and left_end(box).contains(*intent.pointer))
            value = (control.value + (-1 if back else 1)) % len(control.options)
            return [Changed(control.id, value)]
        case TextField() | NumberField():
            if entered:
                memory.digits = None
                return [Chosen(control.id, control.value)]
            return work_field(control, box, intent, memory)
        case ListBox():
            return work_list(control, box, key, intent, memory)
        case Help():
            return work_help(control, box, key, intent, memory)
    return None


def press(button: PushButton, layer: Layer) -> list[Event]:
    return [Closed(layer.id) if button.closes else Chosen(button.id, button.value)]
