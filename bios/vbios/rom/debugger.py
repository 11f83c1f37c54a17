"""The debugger: the game, its fields, plots of the pinned ones, and a bar to move through time."""

import math
import textwrap
from typing import Any, cast, get_args

import numpy as np

from vconsole.blitter.fonts import FONT_6X6, FONT_8X16
from vconsole.hardware.input.events import ClickEvent, MouseButton, MoveEvent
from vconsole.runtime.contract.program import TICK_RATE
from vconsole.runtime.contract.rom import DEBUGGER_KEYS, Frame, MenuServices
from vconsole.runtime.debugging.session import PLOT_TICKS, Session
from vconsole.runtime.debugging.values import FieldPath, follow, preview, spelled

from .. import System
from ..widgets import Box
from . import hardware_pages as pages
from .debugger_picture import ROOM, STORED, TESTED, boxes_in, game_picture
from .debugger_tree import AREA, ROW_HEIGHT, VISIBLE, Tree, first_change, short
from .hardware_pages import WIDTH, Sheet

_GAME, _TRACK = Box(8, 34, *ROOM), Box(624, AREA.y, 10, AREA.height)
_DETAIL, _TIME = Box(8, 400, 624, 30), Box(56, 438, 528, 10)
_BUTTONS = {
    "second back": Box(8, 458, 56, 19),
    "back": Box(68, 458, 64, 19),
    "step": Box(136, 458, 64, 19),
    "second on": Box(204, 458, 56, 19),
    "run": Box(264, 458, 80, 19),
    "pin": Box(348, 458, 80, 19),
    "boxes": Box(432, 458, 80, 19),
    "close": Box(516, 458, 116, 19),
}
_JUMPS = {"second back": -TICK_RATE, "back": -1, "second on": TICK_RATE}
_REPEATING = ("step", *_JUMPS)
_WHEEL_ROWS = 3


class Debugger:
    def __init__(self, services: MenuServices) -> None:
        self._services, self.tree = services, Tree()
        self.running, self.shows_boxes = False, True
        self._session: Session | None = None
        self._grabbed: Box | None = None
        self._background = pages.background()
        self._drawn: tuple[object, ...] = ()
        """What the picture was made from."""
        self._picture, self._frame = self._background[:1, :1], self._background
        self._look: object = None

    def update(self, system: System) -> None:
        session, mouse, keyboard = self._follow(), system.mouse, system.keyboard
        x, y = pages.pointer(system)
        for key, action in DEBUGGER_KEYS.items():
            repeat = action in _REPEATING
            over = action in _BUTTONS and _BUTTONS[action].contains(x, y)
            if keyboard.pressed(key, repeat=repeat) or (
                over and mouse.pressed("left", repeat=repeat)
            ):
                self._act(session, action)
        self._point(session, system, x, y)
        self._lend_mouse(session, system, x, y)
        if self.running:  # the arrows are the game's alone
            self.running = session.step()
        else:
            self._steer_tree(system)
        self._follow()

    def frame(self) -> Frame:
        session, tree = self._follow(), self.tree
        made_from = session.fields, session.core.machine, self.shows_boxes
        if any(new is not old for new, old in zip(made_from, self._drawn or [None], strict=False)):
            boxes = (session.boxes, [*boxes_in(session.fields)]) if self.shows_boxes else ([], [])
            self._drawn, self._picture = made_from, game_picture(session.core, *boxes)
            self._look = None
        look = tree.cursor, tree.top, len(tree.rows), self.running, [*session.pins]
        if look != self._look:
            self._look, self._frame = look, self._draw(session)
        return self._frame.copy()

    def _follow(self) -> Session:
        session: Session = self._services.debugging
        if session is not self._session:
            self._session, self.running = session, False
        self.tree.show(session.fields, session.before)
        return session

    def _act(self, session: Session, action: str) -> None:
        first, last = session.subject.span
        self.running = not self.running if action == "run" else self.running
        if action in (*_REPEATING, "first", "last"):
            self.running = False
        if action == "step" or (action == "second on" and not session.in_past):
            all(session.step() for _ in range(_JUMPS.get(action, 1)))
        elif action in _JUMPS:
            session.seek(session.position + _JUMPS[action])
        elif action in ("first", "last"):
            session.seek(first if action == "first" else last)
        elif action == "pin" and (row := self.tree.selected):
            session.pin(row.path)
        elif action == "boxes":
            self.shows_boxes = not self.shows_boxes
        elif action == "close":
            self._services.resume()

    def _steer_tree(self, system: System) -> None:
        tree, pressed = self.tree, system.keyboard.pressed
        for key, by in {"up": -1, "down": 1, "pageup": -VISIBLE, "pagedown": VISIBLE}.items():
            if pressed(key, repeat=True):
                tree.select(tree.cursor + by)
        if pressed("left") or pressed("right"):
            tree.fold(pressed("right"))

    def _point(self, session: Session, system: System, x: int, y: int) -> None:
        tree, mouse = self.tree, system.mouse
        tree.scroll(tree.top - _WHEEL_ROWS * mouse.wheel)
        number = tree.top + (y - AREA.y) // ROW_HEIGHT
        on_row = AREA.contains(x, y) and number < len(tree.rows)
        if on_row and (mouse.pressed("left") or mouse.pressed("right")):
            tree.select(number)
            tree.fold() if mouse.pressed("left") else self._act(session, "pin")
        if mouse.pressed("left"):
            bars = (bar for bar in (_TRACK, _TIME) if bar.inset(-2, -6).contains(x, y))
            self._grabbed = next(bars, None)
        if mouse.held("left") and self._grabbed is _TRACK:
            tree.scroll((y - _TRACK.y) * len(tree.rows) // _TRACK.height - VISIBLE // 2)
        elif mouse.held("left") and self._grabbed is _TIME:
            (first, last), self.running = session.subject.span, False
            session.seek(first + round((x - _TIME.x) * (last - first) / _TIME.width))

    def _lend_mouse(self, session: Session, system: System, x: int, y: int) -> None:
        """Over its picture, the mouse is the game's."""
        box, program = self._picture_box, cast(Any, session.core.program)
        if over := box.contains(x, y):
            width, height = program.presenter.screen.pixels.shape[::-1]
            place = (x - box.x) * width // box.width, (y - box.y) * height // box.height
            session.subject.hold(MoveEvent(*place))
        for button in get_args(MouseButton):
            session.subject.hold(ClickEvent(button, over and system.mouse.held(button)))

    @property
    def _picture_box(self) -> Box:
        height, width, _ = self._picture.shape
        return Box(_GAME.x + (_GAME.width - width) // 2, _GAME.y, width, height)

    def _draw(self, session: Session) -> Frame:
        sheet, box = Sheet(self._background, {}), self._picture_box
        self._draw_heading(sheet, session)
        sheet.picture(self._picture, box.x, box.y, box[2:])
        y = box.y + box.height + 6
        if self.shows_boxes:
            for x, colour, text in (
                (8, TESTED, "Tested in this tick"),
                (144, STORED, "In a field"),
            ):
                sheet.fill((x, y, 6, 6), colour)
                sheet.text(text, x + 10, y, pages.DIM, FONT_6X6)
        y += 12
        room = min((_DETAIL.y - 2 - y) // max(len(session.pins), 1), 100)
        for number, path in enumerate(session.pins):
            _plot(sheet, session, path, Box(_GAME.x, y + number * room, _GAME.width, room - 4))
        if not session.pins:
            hint = (
                "Up, Down: choose a field\n\nLeft, Right: close, open\n\nF6, right click: plot it"
            )
            sheet.text(hint, _GAME.x + 64, y + room // 2 - 20, pages.DIM)
        self.tree.draw(sheet, session.pins)
        sheet.scroll_bar(_TRACK, self.tree.top, pages.Extent(len(self.tree.rows), VISIBLE))
        self._draw_detail(sheet, session)
        self._draw_controls(sheet, session)
        return sheet.finished()

    def _draw_heading(self, sheet: Sheet, session: Session) -> None:
        if session.linked:
            state, ink, note = "LINKED", pages.YELLOW, "A linked game cannot be stepped"
        elif session.in_past:
            behind = session.subject.span[1] - session.position
            state, ink, note = "PAST", pages.BLUE, f"{behind} back, on the recorded input"
        elif session.subject.fault:
            state, ink, note = "FAULT", pages.RED, "Step back to see what led to it"
        else:
            state, ink = ("RUNNING", pages.GREEN) if self.running else ("PAUSED", pages.YELLOW)
            note = session.subject.input_note
        sheet.text(f"Tick {session.core.ticks}", 8, 7, pages.BRIGHT, FONT_8X16)
        sheet.text(state, _GAME.x + _GAME.width, 7, ink, FONT_8X16, "right")
        sheet.text(note, AREA.x + 11, 11, pages.DIM)

    def _draw_detail(self, sheet: Sheet, session: Session) -> None:
        lines, row, columns = [], self.tree.selected, _DETAIL.width // 8 - 1
        if session.subject.fault and not session.in_past:
            fault = textwrap.wrap(session.subject.fault[: 4 * columns], columns, max_lines=2)
            lines += [(line, pages.RED) for line in fault]
        if row:
            row = first_change(row) if row.changed else row
            name = spelled(row.path)[-columns // 2 :]
            lines.append((f"{name} = {preview(row.value, columns - len(name) - 3)}", pages.BRIGHT))
            if row.changed:
                old = preview(row.old, columns - len(name) - 3)
                lines.append((f"{'was':>{len(name) + 2}} {old}", pages.YELLOW))
        sheet.fill((0, _DETAIL.y - 2, WIDTH, _DETAIL.height + 4), pages.PANEL)
        for number, (line, ink) in enumerate(lines[:3]):
            sheet.text(line, _DETAIL.x, _DETAIL.y + 1 + 10 * number, ink)

    def _draw_controls(self, sheet: Sheet, session: Session) -> None:
        first, last = session.subject.span
        done = _TIME.width * (session.position - first) // (last - first) if last > first else 0
        sheet.fill(_TIME.inset(0, 3), pages.RULE)
        sheet.fill((_TIME.x, _TIME.y + 3, done, 4), pages.HANDLE)
        sheet.fill((_TIME.x + done - 2, _TIME.y - 1, 5, 12), (255, 255, 255))
        sheet.text("Home", _TIME.x - 8, _TIME.y + 1, pages.DIM, align="right")
        sheet.text("End", _TIME.x + _TIME.width + 8, _TIME.y + 1, pages.DIM)
        row = self.tree.selected
        labels = (
            *("[ -1s", ", Back", ". Step", "] +1s"),
            "F5 Pause" if self.running else "F5 Run",
            "F6 Unpin" if row and row.path in session.pins else "F6 Pin",
            "F7 Boxes",
            "Esc Play here" if session.in_past else "Esc Close",
        )
        for box, label in zip(_BUTTONS.values(), labels, strict=True):
            sheet.button(box, label)
            key, left = label.split()[0], box.x + box.width // 2 - 4 * len(label)
            sheet.text(key, left, box.y + 6, pages.BLUE)


def _plot(sheet: Sheet, session: Session, path: FieldPath, box: Box) -> None:
    """The last five seconds, a pixel a tick. It has a gap wherever there was no number."""
    known, now = session.plots.get(path, {}), session.position
    values = np.array([known.get(each, math.nan) for each in range(now - PLOT_TICKS, now + 1)])
    sheet.fill(box, pages.PANEL)
    sheet.text(spelled(path)[-24:], box.x + 3, box.y + 2, pages.PLAIN)
    text = short(follow(session.fields, path), 14)
    sheet.text(text, box.x + box.width - 3, box.y + 2, pages.BLUE, align="right")
    if not len(ticks := np.flatnonzero(np.abs(values) < 1e300)):
        sheet.text("Not a number, so no plot", box.x + 3, box.y + 14, pages.DIM, FONT_6X6)
        return
    low, high = values[ticks].min(), values[ticks].max()
    top, height = box.y + 13, box.height - 16
    shares = (high - values[ticks]) / (high - low) if high > low else np.full(len(ticks), 0.5)
    rows = dict(zip(ticks.tolist(), (top + shares * height).astype(int).tolist(), strict=True))
    for tick, y in rows.items():
        x = box.x + box.width - 4 - PLOT_TICKS + tick
        sheet.line(x - (tick - 1 in rows), rows.get(tick - 1, y), x, y, pages.GREEN)
    sheet.text(f"{high:.6g}", box.x + 3, top, pages.DIM, FONT_6X6)
    if high > low and height > 12:
        sheet.text(f"{low:.6g}", box.x + 3, top + height - 5, pages.DIM, FONT_6X6)
