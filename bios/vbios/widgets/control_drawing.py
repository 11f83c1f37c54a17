"""Draws each kind of control: buttons, check boxes, steppers, fields, lists and help."""

from dataclasses import dataclass

from .fields import caret_in, first_shown, shown_text, text_area
from .geometry import COLUMN, GADGET, ROW, Align, Box, left_end, right_end, row_of
from .kinds import CheckBox, Control, Cycle, Help, ListBox, NumberField, PushButton, TextField
from .layers import Memory
from .look import Painter
from .scrolling import MARGIN, View, help_view, list_view, page_of, pager
from .text import columns


@dataclass(frozen=True)
class ShownControl:
    painter: Painter
    box: Box
    key: str
    focused: bool
    sunk: bool
    memory: Memory


def draw_control(shown: ShownControl, control: Control) -> None:
    match control:
        case PushButton():
            _button(shown, control)
        case CheckBox():
            _check_box(shown, control)
        case Cycle():
            known = 0 <= control.value < len(control.options)
            _stepper(shown, control, control.options[control.value] if known else "")
        case NumberField():
            typed = shown.focused and shown.memory.digits is not None
            _stepper(shown, control, shown_text(control, shown.memory, shown.focused) + "_" * typed)
        case TextField():
            _text_field(shown, control)
        case ListBox():
            _list(shown, control)
        case Help():
            _help(shown, control)


def _caption(
    shown: ShownControl, control: Control, box: Box, text: str, ink: int, align: Align
) -> None:
    """A control's text, which shows whether it is focused or disabled."""
    painter, inks = shown.painter, shown.painter.inks
    area = painter.pen.inside(painter.pixels(box), 2)
    words = box.inset(2, 2)
    if not control.enabled:
        painter.pen.fill(area, inks.paper)
        painter.pen.pattern(area, inks.dim, "sparse")
        painter.line(words, text, inks.dim, align, inks.paper)
        return
    if shown.focused != shown.sunk:
        painter.pen.fill(area, inks.selection)
        ink = inks.selection_text
    painter.line(words, text, ink, align)


def _button(shown: ShownControl, button: PushButton) -> None:
    painter, pen, inks = shown.painter, shown.painter.pen, shown.painter.inks
    box, shadowed = shown.box, painter.theme.edge == "shadow" and button.enabled
    if shadowed and shown.sunk:
        box = box.moved(1, 1)
    elif shadowed:
        pen.fill(painter.pixels(box.moved(2, 2)), inks.dark)
    area = painter.pixels(box)
    painter.box(area, inks.button if button.enabled else inks.paper, shown.sunk)
    if not button.enabled:  # a broken outline shows even when the text leaves no room for dots
        pen.pattern(area, inks.paper, "checks")
    elif button.default:
        pen.outline(pen.inside(area, -1), inks.dark)
    _caption(shown, button, box, button.text, inks.button_text, "center")


def _check_box(shown: ShownControl, check: CheckBox) -> None:
    painter, inks, box = shown.painter, shown.painter.inks, shown.box
    ink = inks.text if check.enabled else inks.dim
    mark = left_end(box, 3 * COLUMN)
    if ticks := painter.theme.ticks:
        painter.line(mark, ticks[bool(check.value)], ink, "center")
    else:
        square = Box(box.x + 2, box.y + (box.height - ROW) // 2, 12, ROW)
        painter.box(painter.pixels(square), inks.paper)
        if check.value:
            painter.line(square, "✓", ink, "center")
    if not check.enabled:
        painter.pen.pattern(painter.pixels(mark.inset(3, 3)), ink, "sparse")
    words = right_end(box, box.width - mark.width - 1)
    _caption(shown, check, words, check.text, inks.text, "left")


def _small_button(painter: Painter, box: Box, sign: str) -> None:
    painter.box(painter.pixels(box), painter.inks.paper)
    painter.line(box, sign, painter.inks.text, "center")


def _arrows(painter: Painter, box: Box, back: str = "◀", on: str = "▶") -> None:
    _small_button(painter, left_end(box), back)
    _small_button(painter, right_end(box), on)


def _stepper(shown: ShownControl, control: Cycle | NumberField, text: str) -> None:
    painter, inks, number = shown.painter, shown.painter.inks, isinstance(control, NumberField)
    painter.box(painter.pixels(shown.box), inks.field if control.enabled else inks.paper, number)
    _arrows(painter, shown.box, *("-+" if number else "◀▶"))
    if not control.enabled:
        painter.pen.pattern(painter.pixels(shown.box), inks.paper, "checks")
    _caption(shown, control, shown.box.inset(GADGET, 0), text, inks.field_text, "center")


def _field_background(shown: ShownControl, control: Control, box: Box) -> int:
    """Draws the sunken background of a field or list. Returns the ink to write on it in."""
    painter, pen, inks, area = (
        shown.painter,
        shown.painter.pen,
        shown.painter.inks,
        shown.painter.pixels(box),
    )
    painter.box(area, inks.field if control.enabled else inks.paper, sunken=True)
    if not control.enabled:
        pen.pattern(pen.inside(area), inks.dim, "sparse")
    if shown.focused:
        pen.outline(pen.inside(area, -1), inks.dark)
    return inks.field_text if control.enabled else inks.dim


def _text_paper(shown: ShownControl, control: Control) -> int | None:
    """What to lay under text to keep a disabled control's dots out of it."""
    return None if control.enabled else shown.painter.inks.paper


def _text_field(shown: ShownControl, field: TextField) -> None:
    painter, area, display = shown.painter, text_area(shown.box), shown.painter.screen.display
    ink = _field_background(shown, field, shown.box)
    _small_button(painter, right_end(shown.box), "…")
    if not shown.focused:
        painter.line(area.inset(0, 2), field.value, ink, paper=_text_paper(shown, field))
        return
    caret = caret_in(field.value, shown.memory)
    first = first_shown(caret, shown.box, display)
    taken = painter.line(area, field.value[first : first + columns(area.width, display)], ink)
    x = taken.x + (caret - first) * painter.character - (caret < len(field.value))
    painter.pen.fill(Box(x, taken.y, max(1, painter.character // 4), taken.height), ink)


def _scroll_bar(painter: Painter, view: View) -> None:
    if not view.last_top:
        return
    pen, inks, track = painter.pen, painter.inks, painter.pixels(view.track)
    painter.box(painter.pixels(view.bar), inks.paper)
    pen.pattern(track.inset(pen.x, 0), inks.dark, "checks")
    painter.box(painter.pixels(view.thumb), inks.title)
    _small_button(painter, row_of(view.bar, 0), "▲")
    _small_button(painter, row_of(view.bar, 0)._replace(y=view.track.bottom), "▼")


def _list(shown: ShownControl, widget: ListBox) -> None:
    painter = shown.painter
    view = list_view(widget, shown.box, shown.memory.scrolls.get(shown.key))
    plain = _field_background(shown, widget, shown.box)
    for n in view.shown:
        row, ink, content = row_of(view.body, n - view.top), plain, widget.rows[n]
        if n == widget.value and widget.enabled and (shown.focused or widget.read_only):
            painter.pen.fill(painter.pixels(row), plain)
            ink = painter.inks.field
        elif n == widget.value and widget.enabled:
            painter.pen.outline(painter.pixels(row), plain)
        label, value = (content, "") if isinstance(content, str) else content
        painter.pair(row.inset(MARGIN, 0), label, value, ink, _text_paper(shown, widget))
    _scroll_bar(painter, view)


def _help(shown: ShownControl, widget: Help) -> None:
    painter, scroll = shown.painter, shown.memory.scrolls.get(shown.key)
    view, lines = help_view(widget, shown.box, scroll, painter.screen.display)
    ink = _field_background(shown, widget, view.box)
    for n in view.shown:
        row, (line, heading) = row_of(view.body, n - view.top), lines[n]
        if heading:
            painter.pen.fill(painter.pixels(row), ink)
            painter.line(row.inset(MARGIN, 0), line, painter.inks.field)
        else:
            painter.line(row.inset(MARGIN, 0), line, ink, paper=_text_paper(shown, widget))
    _scroll_bar(painter, view)
    if len(widget.pages) > 1:
        arrows = pager(shown.box)
        painter.box(painter.pixels(arrows), painter.inks.paper)
        _arrows(painter, arrows)
        painter.line(
            arrows, f"{page_of(widget) + 1}/{len(widget.pages)}", painter.inks.text, "center"
        )
