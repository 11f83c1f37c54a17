"""How each control is drawn. Focus is a frame or a filled bar, and disabled a scatter of dots."""

from dataclasses import dataclass

from .fields import caret_in, first_shown, shown_text, text_area
from .geometry import COLUMN, GADGET, ROW, Box, left_end, right_end, row_of
from .kinds import (
    Align,
    CheckBox,
    Control,
    Cycle,
    Help,
    ListBox,
    NumberField,
    PushButton,
    TextField,
)
from .look import Look
from .memory import Memory
from .scrolling import MARGIN, View, help_view, list_view, page_of, page_turner
from .text import columns


@dataclass(frozen=True)
class Face:
    look: Look
    box: Box
    key: str
    focused: bool
    sunk: bool
    memory: Memory


def draw_control(face: Face, control: Control) -> None:
    match control:
        case PushButton():
            _button(face, control)
        case CheckBox():
            _check_box(face, control)
        case Cycle():
            known = 0 <= control.value < len(control.options)
            _stepper(face, control, control.options[control.value] if known else "")
        case NumberField():
            typed = face.focused and face.memory.digits is not None
            _stepper(face, control, shown_text(control, face.memory, face.focused) + "_" * typed)
        case TextField():
            _text_field(face, control)
        case ListBox():
            _list(face, control)
        case Help():
            _help(face, control)


def _caption(face: Face, control: Control, box: Box, text: str, ink: int, align: Align) -> None:
    """A control's words, which show whether it is focused or disabled."""
    look, inks = face.look, face.look.inks
    area = look._pen.inside(look.pixels(box), 2)
    words = box.inset(2, 2)
    if not control.enabled:
        look._pen.fill(area, inks.paper)
        look._pen.weave(area, inks.dim, "ghost")
        look._line(words, text, inks.dim, align, inks.paper)
        return
    if face.focused != face.sunk:
        look._pen.fill(area, inks.selection)
        ink = inks.selection_text
    look._line(words, text, ink, align)


def _button(face: Face, button: PushButton) -> None:
    look, pen, inks = face.look, face.look._pen, face.look.inks
    box, shadowed = face.box, look._theme.edge == "shadow" and button.enabled
    if shadowed and face.sunk:
        box = box.moved(1, 1)
    elif shadowed:
        pen.fill(look.pixels(box.moved(2, 2)), inks.dark)
    area = look.pixels(box)
    look._plate(area, inks.button if button.enabled else inks.paper, face.sunk)
    if not button.enabled:  # a broken outline shows even when the text leaves no room for dots
        pen.weave(area, inks.paper, "checks")
    elif button.default:
        pen.outline(pen.inside(area, -1), inks.dark)
    _caption(face, button, box, button.text, inks.button_text, "center")


def _check_box(face: Face, check: CheckBox) -> None:
    look, inks, box = face.look, face.look.inks, face.box
    ink = inks.text if check.enabled else inks.dim
    mark = left_end(box, 3 * COLUMN)
    if ticks := look._theme.ticks:
        look._line(mark, ticks[bool(check.value)], ink, "center")
    else:
        square = Box(box.x + 2, box.y + (box.height - ROW) // 2, 12, ROW)
        look._plate(look.pixels(square), inks.paper)
        if check.value:
            look._line(square, "✓", ink, "center")
    if not check.enabled:
        look._pen.weave(look.pixels(mark.inset(3, 3)), ink, "ghost")
    words = right_end(box, box.width - mark.width - 1)
    _caption(face, check, words, check.text, inks.text, "left")


def _gadget(look: Look, box: Box, sign: str) -> None:
    look._plate(look.pixels(box), look.inks.paper)
    look._line(box, sign, look.inks.text, "center")


def _arrows(look: Look, box: Box, back: str = "◀", on: str = "▶") -> None:
    _gadget(look, left_end(box), back)
    _gadget(look, right_end(box), on)


def _stepper(face: Face, control: Cycle | NumberField, text: str) -> None:
    look, inks, number = face.look, face.look.inks, isinstance(control, NumberField)
    look._plate(look.pixels(face.box), inks.field if control.enabled else inks.paper, number)
    _arrows(look, face.box, *("-+" if number else "◀▶"))
    if not control.enabled:
        look._pen.weave(look.pixels(face.box), inks.paper, "checks")
    _caption(face, control, face.box.inset(GADGET, 0), text, inks.field_text, "center")


def _well(face: Face, control: Control, box: Box) -> int:
    """The sunken ground of a field or list. Returns the ink to write on it in."""
    look, pen, inks, area = face.look, face.look._pen, face.look.inks, face.look.pixels(box)
    look._plate(area, inks.field if control.enabled else inks.paper, sunken=True)
    if not control.enabled:
        pen.weave(pen.inside(area), inks.dim, "ghost")
    if face.focused:
        pen.outline(pen.inside(area, -1), inks.dark)
    return inks.field_text if control.enabled else inks.dim


def _ground(face: Face, control: Control) -> int | None:
    """What to lay under text to keep a disabled control's dots out of it."""
    return None if control.enabled else face.look.inks.paper


def _text_field(face: Face, field: TextField) -> None:
    look, area, display = face.look, text_area(face.box), face.look.screen.display
    ink = _well(face, field, face.box)
    _gadget(look, right_end(face.box), "…")
    if not face.focused:
        look._line(area.inset(0, 2), field.value, ink, paper=_ground(face, field))
        return
    caret = caret_in(field.value, face.memory)
    first = first_shown(caret, face.box, display)
    taken = look._line(area, field.value[first : first + columns(area.width, display)], ink)
    x = taken.x + (caret - first) * look._character - (caret < len(field.value))
    look._pen.fill(Box(x, taken.y, max(1, look._character // 4), taken.height), ink)


def _scroll_bar(look: Look, view: View) -> None:
    if not view.last_top:
        return
    pen, inks, track = look._pen, look.inks, look.pixels(view.track)
    look._plate(look.pixels(view.bar), inks.paper)
    pen.weave(track.inset(pen.x, 0), inks.dark, "checks")
    look._plate(look.pixels(view.thumb), inks.title)
    _gadget(look, row_of(view.bar, 0), "▲")
    _gadget(look, row_of(view.bar, 0)._replace(y=view.track.bottom), "▼")


def _list(face: Face, widget: ListBox) -> None:
    look = face.look
    view = list_view(widget, face.box, face.memory.scrolls.get(face.key))
    plain = _well(face, widget, face.box)
    for n in view.shown:
        row, ink, content = row_of(view.body, n - view.top), plain, widget.rows[n]
        if n == widget.value and widget.enabled and (face.focused or widget.read_only):
            look._pen.fill(look.pixels(row), plain)
            ink = look.inks.field
        elif n == widget.value and widget.enabled:
            look._pen.outline(look.pixels(row), plain)
        label, value = (content, "") if isinstance(content, str) else content
        look._pair(row.inset(MARGIN, 0), label, value, ink, _ground(face, widget))
    _scroll_bar(look, view)


def _help(face: Face, widget: Help) -> None:
    look, scroll = face.look, face.memory.scrolls.get(face.key)
    view, lines = help_view(widget, face.box, scroll, look.screen.display)
    ink = _well(face, widget, view.box)
    for n in view.shown:
        row, (line, heading) = row_of(view.body, n - view.top), lines[n]
        if heading:
            look._pen.fill(look.pixels(row), ink)
            look._line(row.inset(MARGIN, 0), line, look.inks.field)
        else:
            look._line(row.inset(MARGIN, 0), line, ink, paper=_ground(face, widget))
    _scroll_bar(look, view)
    if len(widget.pages) > 1:
        turner = page_turner(face.box)
        look._plate(look.pixels(turner), look.inks.paper)
        _arrows(look, turner)
        look._line(turner, f"{page_of(widget) + 1}/{len(widget.pages)}", look.inks.text, "center")
