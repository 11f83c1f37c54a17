"""Decides who gets a tick's input: the keypad, a dialog, the menus, a control or the cart."""

from collections.abc import Sequence
from dataclasses import replace

from ..api.system import System
from .fields import KEYPAD, Field, drop_stale_digits, edit, handle_field, keypad, out_of_range
from .geometry import close_box, left_end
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
    Widget,
)
from .layers import Layer, Memory, Placed, bar_of, dialog_layer, layers_of
from .menu_bar import STRIP, handle_menu, menu_shortcut, open_menu
from .scrolling import handle_help, handle_list
from .tick_input import DIRECTIONS, TickInput, keys_down, read, shortcut_pressed


class Router:
    """Serves one tick. Its methods return None for input that they leave to someone else."""

    def __init__(
        self, system: System, widgets: Sequence[Widget], memory: Memory, board: bool, language: str
    ) -> None:
        self._system, self._memory, self._board, self._language = system, memory, board, language
        self._layers = layers_of(widgets)
        self._layer = self._layers[-1]
        self._bar = None if self._layer.dialog else bar_of(widgets)

    def route(self) -> list[Event] | None:
        memory, layer = self._memory, self._layer
        self._sync_memory()
        field = self._field() if memory.menu is None else None
        tick = self._read(typing=field is not None)
        if field and memory.keypad:
            events: list[Event] | None = self._handle_keypad(field, tick)
        elif field and out_of_range(field, memory):
            events = [] if self._moves_on(field, tick) else self._handle_layer(layer, tick)
        else:
            # Like a field, an open menu needs the plain keys for itself.
            events = self._handle_shortcuts(typing=field is not None or memory.menu is not None)
            if events is None:
                events = self._handle_menus(tick)
            if events is None:
                events = self._handle_layer(layer, tick)
        if not tick.holding:
            memory.grabbed, memory.dragging = None, False
        focused = memory.focused(layer, self._board)
        if not focused or focused.key != memory.field:
            memory.edit(None)
        if events is None and (layer.dialog or focused):
            return []
        return events

    def _sync_memory(self) -> None:
        """Brings the memory into line with a description that may have changed in any way."""
        memory = self._memory
        for layer in self._layers:
            memory.move_focus(layer, memory.focused(layer, self._board))
        memory.wanted = None
        pad = memory.focus.get(KEYPAD)
        memory.forget_all_but(self._layers)
        if pad and memory.keypad:
            memory.focus[KEYPAD] = pad
        if memory.menu is not None and not (self._bar and memory.menu < len(self._bar.menus)):
            memory.menu = None

    def _field(self) -> Field | None:
        placed = self._memory.focused(self._layer, self._board)
        if placed and isinstance(placed.control, (TextField, NumberField)):
            self._memory.edit(placed.key)
            drop_stale_digits(placed.control, self._memory)
            return placed.control
        self._memory.edit(None)
        return None

    def _read(self, typing: bool) -> TickInput:
        tick, keys = read(self._system, typing), keys_down(self._system)
        if not keys or any(map(self._system.keyboard.pressed, keys)):
            self._memory.listening = typing
        if not self._memory.listening:
            tick = replace(tick, text="")
        if typing and not keys and tick.action == "pageup":  # the pad's X
            tick = replace(tick, action="backspace")
        return tick

    def _moves_on(self, field: Field, tick: TickInput) -> bool:
        """Whether this input would go on as if the field were filled in. Cancelling does not."""
        if tick.click and (under := self._layer.at(tick.pointer)):
            cancels = isinstance(under.control, PushButton) and under.control.closes
            return not cancels and under.control is not field
        return tick.action in ("enter", "start", "next", "previous", "up", "down")

    def _handle_shortcuts(self, typing: bool) -> list[Event] | None:
        memory, system = self._memory, self._system
        for button in self._layer.buttons:
            if shortcut_pressed(system, button.shortcut, typing):
                memory.menu = None
                return _press(button, self._layer)
        return menu_shortcut(self._bar, system, typing, memory) if self._bar else None

    def _handle_menus(self, tick: TickInput) -> list[Event] | None:
        bar, memory = self._bar, self._memory
        if not bar:
            return None
        if memory.menu is not None and tick.action in ("next", "previous"):
            memory.menu, order = None, self._tab_order(self._layer)
            memory.move_focus(self._layer, order[0 if tick.action == "next" else -1])
            return []
        if memory.menu is not None or (tick.click and STRIP.contains(*tick.pointer)):
            return handle_menu(bar, tick, memory, self._language)
        if tick.action == "start":
            open_menu(bar, 0, memory)
            return []
        return None

    def _handle_layer(self, layer: Layer, tick: TickInput) -> list[Event] | None:
        if tick.click or self._memory.grabbed:
            return self._by_mouse(layer, replace(tick, action="", text=""))
        # What the mouse only rests on or rolls over is not a click, whatever the button does.
        resting = replace(tick, click_or_repeat=False, holding=False, release=False)
        if tick.action or tick.text:
            return self._by_keys(layer, replace(resting, moved=False, wheel=0))
        under = layer.at(tick.pointer) if tick.moved or tick.wheel else None
        if under and isinstance(under.control, (ListBox, Help)):
            events = _handle_control(under, layer, resting, self._memory)
            return events or ([] if tick.wheel else None)
        return None

    def _by_mouse(self, layer: Layer, tick: TickInput) -> list[Event] | None:
        memory = self._memory
        if tick.click:
            under = layer.at(tick.pointer)
            # Wider than it is drawn, as the themes do not all put it in the corner.
            if layer.dialog and left_end(close_box(layer.frame), 24).contains(*tick.pointer):
                return [Closed(layer.id)]
            if under is None:
                if self._board and not layer.dialog:
                    memory.move_focus(layer, None)
                return None
            memory.grabbed = under.key
            # Clicking a button beside the board leaves the pad with the board.
            wants_keys = isinstance(under.control, (TextField, NumberField))
            if wants_keys or memory.focused(layer, self._board):
                memory.move_focus(layer, under)
                self._field()
        for placed in layer.controls:
            if placed.key == memory.grabbed:
                memory.sunk = placed.box.contains(*tick.pointer)
                return _handle_control(placed, layer, tick, memory) or []
        return []

    def _by_keys(self, layer: Layer, tick: TickInput) -> list[Event] | None:
        memory, action = self._memory, tick.action
        focused = memory.focused(layer, self._board)
        if action in ("next", "previous"):
            return self._tab(layer, focused, 1 if action == "next" else -1)
        if not focused and not layer.dialog and self._board:
            return None
        if action == "start" and not layer.default:
            tick = replace(tick, action="enter")
        if focused and (events := _handle_control(focused, layer, tick, memory)) is not None:
            return events
        if focused and action in DIRECTIONS:
            memory.move_focus(layer, layer.neighbour(focused, action))
        elif action in ("enter", "start", "press") and layer.default:
            return _press(layer.default, layer)
        elif action in ("escape", "back"):
            if layer.dialog or not self._board:
                return [Closed(layer.id)]
            memory.move_focus(layer, None)
        return []

    def _tab_order(self, layer: Layer) -> list[Placed | None]:
        """The stops of the focus, in order. None is the cart's board."""
        on_board = not layer.controls or (self._board and not layer.dialog)
        return [None, *layer.controls] if on_board else [*layer.controls]

    def _tab(self, layer: Layer, focused: Placed | None, step: int) -> list[Event] | None:
        order = self._tab_order(layer)
        if order == [None] and not self._bar:
            return None
        stop = [each and each.key for each in order].index(focused and focused.key) + step
        if self._bar and not 0 <= stop < len(order):
            open_menu(self._bar, 0, self._memory)
            stop = 0
        self._memory.move_focus(layer, order[stop % len(order)])
        return []

    def _handle_keypad(self, field: Field, tick: TickInput) -> list[Event]:
        memory, action = self._memory, tick.action
        layer = dialog_layer(keypad(field, memory))
        if tick.text or action in ("backspace", "delete"):
            return edit(field, action, tick.text, memory) or []
        done = action in ("enter", "start")
        for event in [Chosen("done")] if done else self._handle_layer(layer, tick) or ():
            if isinstance(event, Closed):
                memory.keypad = False
            elif event.id == "done":
                if out_of_range(field, memory):
                    return []
                memory.keypad, memory.digits = False, None
                return [] if self._layer.default else [Chosen(field.id, field.value)]
            elif event.id == "case":
                memory.lower_case = not memory.lower_case
            else:
                signs = {button.id: button.text for button in layer.buttons}
                signs |= {"space": " ", "backspace": ""}
                return edit(field, event.id, signs[event.id], memory) or []
        return []


def _handle_control(
    placed: Placed, layer: Layer, tick: TickInput, memory: Memory
) -> list[Event] | None:
    """None if the control has no use for the action, which then goes to its layer."""
    control, box, key = placed
    # A click counts when the button comes up, so that sliding off takes it back.
    clicked = tick.release and memory.grabbed == key and box.contains(*tick.pointer)
    pressed = clicked or tick.action == "press"
    entered = tick.action == "enter" and not layer.default
    match control:
        case PushButton() if pressed or tick.action == "enter":
            return _press(control, layer)
        case CheckBox() if pressed or entered:
            return [Changed(control.id, not control.value)]
        case Cycle() if control.options and (
            pressed or entered or tick.action in ("left", "right")
        ):
            back = tick.action == "left" or (clicked and left_end(box).contains(*tick.pointer))
            value = (control.value + (-1 if back else 1)) % len(control.options)
            return [Changed(control.id, value)]
        case TextField() | NumberField():
            if entered:
                memory.digits = None
                return [Chosen(control.id, control.value)]
            return handle_field(control, box, tick, memory)
        case ListBox():
            return handle_list(control, box, key, tick, memory)
        case Help():
            return handle_help(control, box, key, tick, memory)
    return None


def _press(button: PushButton, layer: Layer) -> list[Event]:
    return [Closed(layer.id) if button.closes else Chosen(button.id, button.value)]
