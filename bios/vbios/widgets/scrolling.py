"""Lists and help pages: which rows are in view, and how the player moves through them."""

from dataclasses import dataclass
from functools import lru_cache

from ..api.screen import Display
from .geometry import GADGET, ROW, Box, clamp, left_end, right_end
from .kinds import Changed, Chosen, Event, Help, ListBox
from .layers import Memory, Scroll
from .text import columns, wrapped
from .tick_input import TickInput

MARGIN = 3
_WHEEL_ROWS = 3
_SMALLEST_THUMB = 6


@dataclass(frozen=True)
class View:
    """A window on `count` rows, with a scroll bar if they do not all fit."""

    box: Box
    count: int
    top: int

    @property
    def rows(self) -> int:
        return _rows_in(self.box)

    @property
    def last_top(self) -> int:
        return max(0, self.count - self.rows)

    @property
    def shown(self) -> range:
        return range(self.top, min(self.count, self.top + self.rows))

    @property
    def body(self) -> Box:
        x, y, width, _ = self.box.inset(2, 2)
        return Box(x, y, width - (GADGET - 1) * bool(self.last_top), self.rows * ROW)

    @property
    def bar(self) -> Box:
        return right_end(self.box)

    @property
    def track(self) -> Box:
        return self.bar.inset(0, ROW)

    @property
    def thumb(self) -> Box:
        x, y, width, room = self.track
        height = min(room, max(_SMALLEST_THUMB, room * self.rows // self.count))
        return Box(x, y + (room - height) * self.top // self.last_top, width, height)


def list_view(widget: ListBox, box: Box, scroll: Scroll | None) -> View:
    rows, top, row = _rows_in(box), scroll.top if scroll else 0, widget.value
    if row is not None and (scroll is None or scroll.subject != row):
        top = clamp(top, row - rows + 1, row)
    return View(box, len(widget.rows), clamp(top, 0, len(widget.rows) - rows))


def help_view(
    widget: Help, box: Box, scroll: Scroll | None, display: Display
) -> tuple[View, list[tuple[str, bool]]]:
    """Also the page's lines, each with whether it is a heading."""
    if len(widget.pages) > 1:
        box = box._replace(height=box.height - pager(box).height - 4)
    page = widget.pages[page_of(widget)] if widget.pages else ""
    lines = _typeset(page, columns(box.width - GADGET - 2 * MARGIN - 3, display))
    top = scroll.top if scroll and scroll.subject == widget.value else 0
    return View(box, len(lines), clamp(top, 0, len(lines) - _rows_in(box))), lines


def page_of(widget: Help) -> int:
    return clamp(widget.value, 0, len(widget.pages) - 1)


def pager(box: Box) -> Box:
    return Box(box.x, box.bottom - 14, 72, 14)


def handle_list(
    widget: ListBox, box: Box, key: str, tick: TickInput, memory: Memory
) -> list[Event] | None:
    """None if the list has no use for the action."""
    view = list_view(widget, box, memory.scrolls.get(key))
    memory.scrolls[key] = scroll = Scroll(_top_by_mouse(view, tick, memory), widget.value)
    if widget.value is None or widget.read_only or not widget.rows:
        top = _stepped(scroll.top, view, view.last_top, tick.action)
        moved, scroll.top = top != scroll.top, top
        return [] if moved else None
    row = clamp(widget.value, 0, view.count - 1)
    if tick.action in ("press", "enter"):
        return [Chosen(widget.id, row)]
    new = _stepped(row, view, view.count - 1, tick.action)
    under = view.top + (tick.pointer[1] - view.body.y) // ROW
    if view.body.contains(*tick.pointer) and under < view.count and not memory.dragging:
        if tick.click or (widget.hover and tick.moved):
            new = under
        if tick.click and (widget.hover or under == row):
            return [*([Changed(widget.id, new)] if new != row else []), Chosen(widget.id, new)]
    return [Changed(widget.id, new)] if new != row else None


def handle_help(
    widget: Help, box: Box, key: str, tick: TickInput, memory: Memory
) -> list[Event] | None:
    view, _ = help_view(widget, box, memory.scrolls.get(key), tick.display)
    top = _stepped(_top_by_mouse(view, tick, memory), view, view.last_top, tick.action)
    memory.scrolls[key] = Scroll(top, widget.value)
    if len(widget.pages) > 1 and (turn := step_of(pager(box), tick)):
        return [Changed(widget.id, (page_of(widget) + turn) % len(widget.pages))]
    # The number of lines depends on the display, so reaching the end must not pass the focus on.
    return [] if tick.action in ("up", "down") else None


def step_of(box: Box, tick: TickInput) -> int:
    """-1 or 1 for Left or Right, or for a click on the arrow at that end of the box."""
    for step, action, end in ((-1, "left", left_end(box)), (1, "right", right_end(box))):
        if tick.action == action or (tick.click_or_repeat and end.contains(*tick.pointer)):
            return step
    return 0


def _rows_in(box: Box) -> int:
    return max(1, (box.height - 4) // ROW)


@lru_cache(maxsize=32)
def _typeset(page: str, length: int) -> list[tuple[str, bool]]:
    return [
        (line, paragraph.startswith("# "))
        for paragraph in page.strip("\n").split("\n")
        for line in wrapped(paragraph.removeprefix("# "), length)
    ]


def _stepped(position: int, view: View, last: int, action: str) -> int:
    steps = {"up": -1, "down": 1, "pageup": -view.rows, "pagedown": view.rows}
    steps |= {"home": -view.count, "end": view.count}
    return clamp(position + steps.get(action, 0), 0, last)


def _top_by_mouse(view: View, tick: TickInput, memory: Memory) -> int:
    if not view.last_top:
        return 0
    top, y, track = view.top - _WHEEL_ROWS * tick.wheel, tick.pointer[1], view.track
    if tick.click and track.contains(*tick.pointer):
        memory.dragging = True
    if memory.dragging and tick.holding:
        travel = max(1, track.height - view.thumb.height)
        top = ((y - track.y - view.thumb.height // 2) * view.last_top + travel // 2) // travel
    elif tick.click_or_repeat and view.bar.contains(*tick.pointer):
        top += -1 if y < track.y else 1
    return clamp(top, 0, view.last_top)
