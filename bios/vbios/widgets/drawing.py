"""Draws a description from back to front: the screen's widgets, the menus, then the dialogs."""

from collections.abc import Sequence

from .control_drawing import ShownControl, draw_control
from .fields import keypad, out_of_range
from .geometry import (
    COLUMN,
    HEIGHT,
    WIDTH,
    Box,
    clamp,
    left_end,
)
from .kinds import (
    Item,
    Label,
    MenuBar,
    NumberField,
    Panel,
    Picture,
    TextField,
    Widget,
)
from .layers import Layer, Memory, bar_of, dialog_layer, layers_of
from .look import Look, Painter
from .menu_bar import STRIP, menu_layout, shortcut_text, title_boxes
from .strings import word_in


def paint(painter: Painter, widgets: Sequence[Widget], memory: Memory, board: bool) -> None:
    layers, bar = layers_of(widgets), bar_of(widgets)
    field = focused = memory.focused(layers[-1], board)
    if memory.keypad and focused and isinstance(focused.control, (TextField, NumberField)):
        layers.append(dialog_layer(keypad(focused.control, memory)))
        focused = memory.focused(layers[-1], board)
    menu = memory.menu if bar and len(layers) == 1 else None
    focus = focused.key if focused and menu is None else None
    for layer in layers:
        _layer(painter, layer, focus, memory)
        if bar and not layer.dialog:
            _bar(painter, bar, menu, memory.item)
    if field and field.key == memory.field and menu is None:
        control = field.control
        if isinstance(control, NumberField) and out_of_range(control, memory):
            _range_note(painter, control, layers[-1].frame if memory.keypad else field.box)


def _range_note(painter: Painter, field: NumberField, beside: Box) -> None:
    text = word_in(painter.language, "Only {low} to {high}").format(low=field.low, high=field.high)
    width, height = min(COLUMN * len(text) + 8, WIDTH), 13
    x = clamp(beside.right - width, 0, WIDTH - width)
    y = beside.bottom + 1 if beside.bottom + height < HEIGHT else beside.y - height - 1
    box = Box(x, y, width, height)
    painter.pen.fill(painter.pixels(box), painter.inks.selection)
    painter.pen.outline(painter.pixels(box), painter.inks.dark)
    painter.line(box, text, painter.inks.selection_text, "center")


def _layer(painter: Painter, layer: Layer, focus: str | None, memory: Memory) -> None:
    if layer.dialog:
        painter.window(layer.frame, layer.dialog.title, closable=True)
    for part, box in layer.parts:
        if isinstance(part, Label):
            painter.text(box, part.text, part.ink, part.align)
        elif isinstance(part, Panel):
            painter.panel(box, part.title)
        elif isinstance(part, Picture):
            painter.screen.clip(*painter.pixels(box))
            part.paint(Look(painter), painter.pixels(box))
            painter.screen.clip()
            painter.screen.camera()
        else:
            key = layer.key_of(part)
            sunk = memory.sunk and memory.grabbed == key
            draw_control(ShownControl(painter, box, key, key == focus, sunk, memory), part)


def _bar(painter: Painter, bar: MenuBar, menu: int | None, item: int | None) -> None:
    pen, inks, strip = painter.pen, painter.inks, painter.pixels(STRIP)
    pen.fill(strip, inks.bar)
    pen.fill(strip._replace(y=strip.bottom - pen.y, height=pen.y), inks.dark)
    for n, box in enumerate(title_boxes(bar)):
        if n == menu:
            pen.fill(painter.pixels(box), inks.selection)
        ink = inks.selection_text if n == menu else inks.text
        painter.line(box.inset(2, 0), bar.menus[n].title, ink, "center")
    if menu is None or menu >= len(bar.menus):
        return
    frame, boxes = menu_layout(bar, menu, item, painter.language)
    painter.shadow(frame)
    pen.fill(painter.pixels(frame), inks.bar)
    pen.outline(painter.pixels(frame), inks.dark)
    for n, box in boxes.items():
        _item(painter, bar.menus[menu].items[n], box, n == item)


def _item(painter: Painter, item: Item | None, box: Box, selected: bool) -> None:
    pen, inks, area = painter.pen, painter.inks, painter.pixels(box)
    if item is None:
        pen.fill(area._replace(y=area.y + area.height // 2, height=pen.y), inks.dim)
        return
    ink, paper = inks.text, None
    if not item.enabled:
        ink, paper = inks.dim, inks.bar
        pen.pattern(area, inks.dim, "sparse")
    elif selected:
        ink = inks.selection_text
        pen.fill(area, inks.selection)
    if item.checked:
        painter.line(left_end(box.moved(2, 0), COLUMN), "✓", ink)
    keys = shortcut_text(item.shortcut, painter.language, painter.theme.control_key)
    painter.pair(Box(box.x + 11, box.y, box.width - 14, box.height), item.text, keys, ink, paper)
