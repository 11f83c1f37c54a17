"""Draws a description from back to front: the screen's widgets, the menus, then the dialogs."""

from collections.abc import Sequence

from .draw_controls import Face, draw_control
from .fields import keypad, out_of_range
from .geometry import COLUMN, HEIGHT, WIDTH, Box, clamp, left_end
from .kinds import Item, Label, MenuBar, NumberField, Panel, Picture, TextField, Widget
from .layers import Layer, bar_of, dialog_layer, layers_of
from .look import Look
from .memory import Memory
from .menu_bar import STRIP, sheet, shortcut_text, title_boxes
from .strings import word_in


def paint(look: Look, widgets: Sequence[Widget], memory: Memory, board: bool) -> None:
    layers, bar = layers_of(widgets), bar_of(widgets)
    field = focused = memory.focused(layers[-1], board)
    if memory.keypad and focused and isinstance(focused.control, (TextField, NumberField)):
        layers.append(dialog_layer(keypad(focused.control, memory)))
        focused = memory.focused(layers[-1], board)
    menu = memory.menu if bar and len(layers) == 1 else None
    focus = focused.key if focused and menu is None else None
    for layer in layers:
        _layer(look, layer, focus, memory)
        if bar and not layer.dialog:
            _bar(look, bar, menu, memory.item)
    if field and field.key == memory.field and menu is None:
        control = field.control
        if isinstance(control, NumberField) and out_of_range(control, memory):
            _range_note(look, control, layers[-1].frame if memory.keypad else field.box)


def _range_note(look: Look, field: NumberField, beside: Box) -> None:
    text = word_in(look._language, "Only {low} to {high}").format(low=field.low, high=field.high)
    width, height = min(COLUMN * len(text) + 8, WIDTH), 13
    x = clamp(beside.right - width, 0, WIDTH - width)
    y = beside.bottom + 1 if beside.bottom + height < HEIGHT else beside.y - height - 1
    box = Box(x, y, width, height)
    look._pen.fill(look.pixels(box), look.inks.selection)
    look._pen.outline(look.pixels(box), look.inks.dark)
    look._line(box, text, look.inks.selection_text, "center")


def _layer(look: Look, layer: Layer, focus: str | None, memory: Memory) -> None:
    if layer.dialog:
        look._window(layer.frame, layer.dialog.title, closable=True)
    for part, box in layer.parts:
        if isinstance(part, Label):
            look.text(box, part.text, part.ink, part.align)
        elif isinstance(part, Panel):
            look.panel(box, part.title)
        elif isinstance(part, Picture):
            look.screen.clip(*look.pixels(box))
            part.paint(look, look.pixels(box))
            look.screen.clip()
            look.screen.camera()
        else:
            key = layer.key_of(part)
            sunk = memory.sunk and memory.grabbed == key
            draw_control(Face(look, box, key, key == focus, sunk, memory), part)


def _bar(look: Look, bar: MenuBar, menu: int | None, item: int | None) -> None:
    pen, inks, strip = look._pen, look.inks, look.pixels(STRIP)
    pen.fill(strip, inks.bar)
    pen.fill(strip._replace(y=strip.bottom - pen.y, height=pen.y), inks.dark)
    for n, box in enumerate(title_boxes(bar)):
        if n == menu:
            pen.fill(look.pixels(box), inks.selection)
        ink = inks.selection_text if n == menu else inks.text
        look._line(box.inset(2, 0), bar.menus[n].title, ink, "center")
    if menu is None or menu >= len(bar.menus):
        return
    frame, boxes = sheet(bar, menu, item, look._language)
    look._shadow(frame)
    pen.fill(look.pixels(frame), inks.bar)
    pen.outline(look.pixels(frame), inks.dark)
    for n, box in boxes.items():
        _item(look, bar.menus[menu].items[n], box, n == item)


def _item(look: Look, item: Item | None, box: Box, selected: bool) -> None:
    pen, inks, area = look._pen, look.inks, look.pixels(box)
    if item is None:
        pen.fill(area._replace(y=area.y + area.height // 2, height=pen.y), inks.dim)
        return
    ink, paper = inks.text, None
    if not item.enabled:
        ink, paper = inks.dim, inks.bar
        pen.weave(area, inks.dim, "ghost")
    elif selected:
        ink = inks.selection_text
        pen.fill(area, inks.selection)
    if item.checked:
        look._line(left_end(box.moved(2, 0), COLUMN), "✓", ink)
    keys = shortcut_text(item.shortcut, look._language, look._theme.control_key)
    look._pair(Box(box.x + 11, box.y, box.width - 14, box.height), item.text, keys, ink, paper)
