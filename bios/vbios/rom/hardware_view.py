"""The system menu's hardware view: its tabs, its input, and the game beside the data.

It has a frame of its own, since no machine's mode could show another's colours or this much text.
"""

from vconsole.blitter.fonts import FONT_8X16
from vconsole.hardware.inspection import Inspection
from vconsole.hardware.inspection.registers import Group, Row
from vconsole.runtime.contract.rom import Frame, MenuServices

from .. import Button, System
from ..widgets import Box
from . import hardware_pages as pages
from .hardware_pages import BAR_HEIGHT, BODY, Extent, Sheet

_TAB_WIDTH, _WHEEL_ROWS = 88, 3
_SIDE = Box(472, 37, 160, 120)
_TRACK = Box(450, BODY.y, 10, BODY.height)
_FREEZE, _BACK = Box(408, 458, 128, 19), Box(544, 458, 88, 19)


class HardwareView:
    def __init__(self, services: MenuServices) -> None:
        self._services = services
        self.page, self.top, self._frozen = "Registers", 0, False
        self._extent, self._dragging = Extent(), False
        self._history: dict[tuple[str, str], tuple[str, int]] = {}
        self._background = pages.background()
        self._background[:455, _SIDE.x - 8 :] = pages.PANEL

    @property
    def is_open(self) -> bool:
        return self._services.inspecting

    def open(self) -> None:
        """A linked game stays paused, or the opponent could play on against nobody."""
        self._history.clear()
        self._freeze(self._services.linked)

    def update(self, system: System) -> None:
        pad, mouse, (x, y) = system.pads[0], system.mouse, pages.pointer(system)
        clicked, names = mouse.pressed("left"), [*self._pages(self._services.inspect())]
        if system.cancelled or (clicked and _BACK.contains(x, y)):
            self._services.stop_inspecting()
            return
        if (_FREEZE.contains(x, y) or _SIDE.contains(x, y)) if clicked else system.confirmed:
            self._freeze(not self._frozen)
        step = pad.pressed(Button.RIGHT) + pad.pressed(Button.SELECT) - pad.pressed(Button.LEFT)
        tab = (names.index(self.page) + step) % len(names)
        if clicked and y < BAR_HEIGHT and 0 <= (x - BODY.x) // _TAB_WIDTH < len(names):
            tab = (x - BODY.x) // _TAB_WIDTH
        if names[tab] != self.page:
            self.page, self.top, self._extent = names[tab], 0, Extent()
            self._history.clear()
        on_track = _TRACK.inset(-8, 0).contains(x, y)  # wide enough for a finger
        self._dragging = on_track if clicked else self._dragging and mouse.held("left")
        self._scroll(system, y)

    def frame(self, picture: Frame) -> Frame:
        machine, sheet = self._services.inspect(), Sheet(self._background, self._history)
        offered = self._pages(machine)
        self._extent = rows, visible = offered[self.page](sheet, machine, self.top)
        sheet.scroll_bar(_TRACK, self.top, self._extent)
        for number, name in enumerate(offered):
            x, chosen = BODY.x + number * _TAB_WIDTH, name == self.page
            if chosen:
                sheet.fill((x, 3, _TAB_WIDTH, BAR_HEIGHT - 3), pages.PAPER)
                sheet.fill((x, 2, _TAB_WIDTH, 2), pages.HANDLE)
            ink = pages.BRIGHT if chosen else pages.DIM
            sheet.text(name, x + _TAB_WIDTH // 2, 8, ink, FONT_8X16, "center")
        self._draw_side(sheet, machine, picture)
        hints = "Left, Right: page" + "   Up, Down: scroll" * (rows > visible)
        sheet.text(hints, BODY.x, _BACK.y + 6, pages.DIM)
        freeze = "Run" if self._frozen else "Freeze"
        sheet.button(_FREEZE, f"Space: {freeze}")
        sheet.button(_BACK, "Esc: Back")
        return sheet.finished()

    def _pages(self, machine: Inspection) -> dict[str, pages.Page]:
        offered = pages.AMIGA_PAGES if machine.has_copper else pages.PAGES
        if self.page not in offered:  # after a change of machine
            self.page, self.top = "Registers", 0
        return offered

    def _freeze(self, frozen: bool) -> None:
        self._frozen = frozen
        self._services.start_inspecting(live=not frozen)

    def _scroll(self, system: System, y: int) -> None:
        (rows, visible), pad = self._extent, system.pads[0]
        buttons = {Button.UP: -1, Button.DOWN: 1, Button.X: -visible, Button.Y: visible}
        keys = {"pageup": -visible, "pagedown": visible, "home": -rows, "end": rows}
        top = self.top - _WHEEL_ROWS * system.mouse.wheel
        top += sum(by for button, by in buttons.items() if pad.pressed(button, repeat=True))
        top += sum(by for key, by in keys.items() if system.keyboard.pressed(key, repeat=True))
        if self._dragging:
            top = (y - _TRACK.y) * rows // _TRACK.height - visible // 2
        self.top = max(min(top, rows - visible), 0)

    def _draw_side(self, sheet: Sheet, machine: Inspection, picture: Frame) -> None:
        live, mode = self._services.game_runs, machine.mode
        state = "LIVE" if live else "FROZEN" if self._frozen else "PAUSED"
        ink, x = pages.GREEN if live else pages.YELLOW, _SIDE.x
        sheet.text(state, x + _SIDE.width // 2, 8, ink, FONT_8X16, "center")
        sheet.picture(picture, x, _SIDE.y, _SIDE[2:])
        facts = [Row("Mode", mode.name), Row("Size", f"{picture.shape[1]}x{len(picture)}")]
        facts.append(Row("Refresh", f"{float(mode.refresh):.2f} Hz"))
        y = _SIDE.y + _SIDE.height + 10
        for group in (Group(machine.title, facts), *machine.clocks()):
            y = sheet.group(group, x, y, _SIDE.width) + 6
