"""Decides who gets a tick's input: the keypad, a dialog, the menus, a control or the cart."""

from collections.abc import Sequence
from dataclasses import replace

from ..api.system import System
from .controls import press, work
from .fields import KEYPAD, Field, drop_stale_digits, edit, keypad, out_of_range
from .geometry import left_end
from .intent import DIRECTIONS, Intent, keys_down, read, struck
from .kinds import Chosen, Closed, Event, Help, ListBox, NumberField, PushButton, TextField, Widget
from .layers import Layer, Placed, bar_of, close_box, dialog_layer, layers_of
from .memory import Memory
from .menu_bar import STRIP, menu_shortcut, open_menu, work_menu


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
        self._settle()
        field = self._field() if memory.menu is None else None
        intent = self._read(typing=field is not None)
        if field and memory.keypad:
            events: list[Event] | None = self._work_keypad(field, intent)
        elif field and out_of_range(field, memory):
            events = [] if self._moves_on(field, intent) else self._work_layer(layer, intent)
        else:
            # Like a field, an open menu needs the plain keys for itself.
            events = self._work_shortcuts(typing=field is not None or memory.menu is not None)
            if events is None:
                events = self._work_menus(intent)
            if events is None:
                events = self._work_layer(layer, intent)
        if not intent.holding:
            memory.grabbed, memory.dragging = None, False
        focused = memory.focused(layer, self._board)
        if not focused or focused.key != memory.field:
            memory.edit(None)
        if events is None and (layer.dialog or focused):
            return []
        return events

    def _settle(self) -> None:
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

    def _read(self, typing: bool) -> Intent:
        intent, keys = read(self._system, typing), keys_down(self._system)
        if not keys or any(map(self._system.keyboard.pressed, keys)):
            self._memory.listening = typing
        if not self._memory.listening:
            intent = replace(intent, text="")
        if typing and not keys and intent.action == "pageup":  # the pad's X
            intent = replace(intent, action="backspace")
        return intent

    def _moves_on(self, field: Field, intent: Intent) -> bool:
        """Whether this input would go on as if the field were filled in. Cancelling does not."""
        if intent.click and (under := self._layer.at(intent.pointer)):
            cancels = isinstance(under.control, PushButton) and under.control.closes
            return not cancels and under.control is not field
        return intent.action in ("enter", "start", "next", "previous", "up", "down")

    def _work_shortcuts(self, typing: bool) -> list[Event] | None:
        memory, system = self._memory, self._system
        for button in self._layer.buttons:
            if struck(system, button.shortcut, typing):
                memory.menu = None
                return press(button, self._layer)
        return menu_shortcut(self._bar, system, typing, memory) if self._bar else None

    def _work_menus(self, intent: Intent) -> list[Event] | None:
        bar, memory = self._bar, self._memory
        if not bar:
            return None
        if memory.menu is not None and intent.action in ("next", "previous"):
            memory.menu, ring = None, self._ring(self._layer)
            memory.move_focus(self._layer, ring[0 if intent.action == "next" else -1])
            return []
        if memory.menu is not None or (intent.click and STRIP.contains(*intent.pointer)):
            return work_menu(bar, intent, memory, self._language)
        if intent.action == "start":
            open_menu(bar, 0, memory)
            return []
        return None

    def _work_layer(self, layer: Layer, intent: Intent) -> list[Event] | None:
        if intent.click or self._memory.grabbed:
            return self._by_mouse(layer, replace(intent, action="", text=""))
        # What the mouse only rests on or rolls over is not a click, whatever the button does.
        resting = replace(intent, click_or_repeat=False, holding=False, release=False)
        if intent.action or intent.text:
            return self._by_keys(layer, replace(resting, moved=False, wheel=0))
        under = layer.at(intent.pointer) if intent.moved or intent.wheel else None
        if under and isinstance(under.control, (ListBox, Help)):
            events = work(under, layer, resting, self._memory)
            return events or ([] if intent.wheel else None)
        return None

    def _by_mouse(self, layer: Layer, intent: Intent) -> list[Event] | None:
        memory = self._memory
        if intent.click:
            under = layer.at(intent.pointer)
            # Wider than it is drawn, as the themes do not all put it in the corner.
            if layer.dialog and left_end(close_box(layer.frame), 24).contains(*intent.pointer):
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
                memory.sunk = placed.box.contains(*intent.pointer)
                return work(placed, layer, intent, memory) or []
        return []

    def _by_keys(self, layer: Layer, intent: Intent) -> list[Event] | None:
        memory, action = self._memory, intent.action
        focused = memory.focused(layer, self._board)
        if action in ("next", "previous"):
            return self._tab(layer, focused, 1 if action == "next" else -1)
        if not focused and not layer.dialog and self._board:
            return None
        if action == "start" and not layer.default:
            intent = replace(intent, action="enter")
        if focused and (events := work(focused, layer, intent, memory)) is not None:
            return events
        if focused and action in DIRECTIONS:
            memory.move_focus(layer, layer.neighbour(focused, action))
        elif action in ("enter", "start", "press") and layer.default:
            return press(layer.default, layer)
        elif action in ("escape", "back"):
            if layer.dialog or not self._board:
                return [Closed(layer.id)]
            memory.move_focus(layer, None)
        return []

    def _ring(self, layer: Layer) -> list[Placed | None]:
        """The stops of the focus, in order. None is the cart's board."""
        on_board = not layer.controls or (self._board and not layer.dialog)
        return [None, *layer.controls] if on_board else [*layer.controls]

    def _tab(self, layer: Layer, focused: Placed | None, step: int) -> list[Event] | None:
        ring = self._ring(layer)
        if ring == [None] and not self._bar:
            return None
        stop = [each and each.key for each in ring].index(focused and focused.key) + step
        if self._bar and not 0 <= stop < len(ring):
            open_menu(self._bar, 0, self._memory)
            stop = 0
        self._memory.move_focus(layer, ring[stop % len(ring)])
        return []

    def _work_keypad(self, field: Field, intent: Intent) -> list[Event]:
        memory, action = self._memory, intent.action
        layer = dialog_layer(keypad(field, memory))
        if intent.text or action in ("backspace", "delete"):
            return edit(field, action, intent.text, memory) or []
        done = action in ("enter", "start")
        for event in [Chosen("done")] if done else self._work_layer(layer, intent) or ():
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
