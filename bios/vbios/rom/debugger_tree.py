"""The debugger's tree of fields. Only what is open is walked, and only what shows is compared."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from vconsole.runtime.debugging.values import (
    MAX_DEPTH,
    FieldPath,
    Name,
    fingerprint,
    in_order,
    keys_of,
    part_of,
    preview,
    spelled,
)

from ..widgets import Box
from . import hardware_pages as pages
from .hardware_pages import Sheet

AREA, ROW_HEIGHT = Box(336, 34, 286, 360), 12
VISIBLE, COLUMNS = AREA.height // ROW_HEIGHT, AREA.width // 8
_GROUP, _MAX_INDENT = 100, 10
_CHANGED = (0x3A, 0x32, 0x14)


class Row(NamedTuple):
    path: FieldPath
    group: range | None
    """Which parts of a long collection it stands for."""
    depth: int
    value: Any
    old: Any

    @property
    def key(self) -> tuple[FieldPath, range | None]:
        return self.path, self.group

    @property
    def changed(self) -> bool:
        if self.group is None:
            return fingerprint(self.value) != fingerprint(self.old)
        new, old = (_parts(each, self.group) for each in (self.value, self.old))
        return fingerprint(new) != fingerprint(old)


class Tree:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.cursor = self.top = 0
        self._open: set[tuple[FieldPath, range | None]] = set()
        self._root = Row((), None, -1, None, None)

    @property
    def selected(self) -> Row | None:
        return self.rows[self.cursor] if self.rows else None

    def show(self, fields: object, before: object) -> None:
        if fields is not self._root.value:
            self._root = Row((), None, -1, fields, before or fields)
            self._build()

    def select(self, number: int) -> None:
        self.cursor = max(min(number, len(self.rows) - 1), 0)
        self.scroll(min(max(self.top, self.cursor - VISIBLE + 1), self.cursor))

    def scroll(self, top: int) -> None:
        self.top = max(min(top, len(self.rows) - VISIBLE), 0)

    def fold(self, opening: bool | None = None) -> None:
        """Opens or closes the selected row. Closing what is not open goes to its parent."""
        if not (row := self.selected):
            return
        if opening is False and row.key not in self._open:
            above = (n for n in range(self.cursor, -1, -1) if self.rows[n].depth < row.depth)
            self.select(next(above, self.cursor))
        elif keys_of(row.value) and opening != (row.key in self._open):
            self._open ^= {row.key}
            self._build()

    def draw(self, sheet: Sheet, pins: list[FieldPath]) -> None:
        if not self.rows:
            sheet.text("This cart has no fields", AREA.x + 8, AREA.y + 2, pages.DIM)
        for number, row in enumerate(self.rows[self.top : self.top + VISIBLE]):
            y, changed = AREA.y + number * ROW_HEIGHT, row.changed
            if (chosen := self.top + number == self.cursor) or changed:
                sheet.fill((AREA.x, y, AREA.width, ROW_HEIGHT), pages.RULE if chosen else _CHANGED)
            if row.group is None and row.path in pins:
                sheet.fill((AREA.x - 3, y, 3, ROW_HEIGHT), pages.HANDLE)
            indent, is_open = min(row.depth, _MAX_INDENT), row.key in self._open
            x, keys = AREA.x + 8 * indent + 1, keys_of(row.value)
            label = _label(row)[: COLUMNS - indent - 10]
            if keys:
                sheet.text("-" if is_open else "+", x, y + 2, pages.DIM)
                label += f" ({len(keys)})" * (not row.group and not isinstance(keys[0], Name))
            sheet.text(label, x + 10, y + 2, pages.BRIGHT if chosen else pages.PLAIN)
            room = max(COLUMNS - indent - len(label) - 2, 1)
            text = "" if row.group or (is_open and keys) else short(row.value, room)
            ink = pages.YELLOW if changed else pages.DIM if keys else pages.BLUE
            sheet.text(text, AREA.x + AREA.width - 2, y + 2, ink, align="right")

    def _build(self) -> None:
        chosen, self.rows, waiting = self.selected, [], [*_children(self._root)][::-1]
        while waiting:
            self.rows.append(row := waiting.pop())
            if row.key in self._open:
                waiting += [*_children(row)][::-1]
        same = (n for n, row in enumerate(self.rows) if chosen and row.key == chosen.key)
        self.cursor = next(same, max(min(self.cursor, len(self.rows) - 1), 0))
        self.scroll(self.top)


def first_change(row: Row) -> Row:
    """The innermost part that changed, which says more than the start of a long value."""
    while keys_of(row.old) and row.depth < MAX_DEPTH:
        if (part := next((each for each in _children(row) if each.changed), None)) is None:
            break
        row = part
    return row


def short(value: object, room: int) -> str:
    return preview(float(f"{value:.6g}") if isinstance(value, float) else value, room)


def _children(row: Row) -> Iterator[Row]:
    keys, wholes = keys_of(row.value), (in_order(row.value), in_order(row.old))
    span, size = (row.group or range(len(keys))), 1
    while len(span) > size * _GROUP and row.path:
        size *= _GROUP
    for start in range(span.start, span.stop, size):
        if size > 1:
            yield row._replace(
                group=range(start, min(start + size, span.stop)), depth=row.depth + 1
            )
        else:
            new, old = (part_of(each, keys[start]) for each in wholes)
            yield Row((*row.path, keys[start]), None, row.depth + 1, new, old)


def _parts(value: Any, group: range) -> Sequence[object]:
    if isinstance(value, dict):
        return [*value.items()][group.start : group.stop]
    return [*islice(in_order(value) if keys_of(value) else (), group.start, group.stop)]


def _label(row: Row) -> str:
    return f"[{row.group[0]}..{row.group[-1]}]" if row.group else spelled(row.path[-1:])
