"""Plain menus, operated by keyboard, pad or mouse. Keep them in a cart's fields."""

from collections.abc import Sequence
from dataclasses import dataclass

from vconsole.blitter import Font
from vconsole.blitter.fonts import FONT_8X8
from vconsole.hardware.input.keys import Button

from ..state import Record
from .screen import Screen
from .system import System

_BACK = "Back"


@dataclass(frozen=True)
class MenuStyle:
    """Where a menu lies and how it looks. `x` and `y` are its top left corner."""

    x: int
    y: int
    width: int
    row_height: int = 12
    font: Font = FONT_8X8
    scale: tuple[int, int] = (1, 1)
    ink: int = 7
    selected_ink: int = 0
    bar_ink: int = 15


class Menu(Record):
    selected: int = 0

    def update(self, system: System, items: Sequence[str], style: MenuStyle) -> str | None:
        """Moves the selection, and returns the item chosen in this tick, if any."""
        pad, mouse = system.__menu_pad__, system.mouse
        step = pad.pressed(Button.DOWN, repeat=True) - pad.pressed(Button.UP, repeat=True)
        self.selected = (self.selected + step) % len(items)
        chosen = pad.pressed(Button.A | Button.START) or system.keyboard.pressed("return")
        row = (mouse.y - style.y) // style.row_height
        if 0 <= row < len(items) and 0 <= mouse.x - style.x < style.width:
            if mouse.moved or mouse.pressed("left"):
                self.selected = row
            chosen = chosen or mouse.pressed("left")
        return items[self.selected] if chosen else None

    def draw(self, screen: Screen, items: Sequence[str], style: MenuStyle) -> None:
        for row, item in enumerate(items):
            _draw_row(screen, style, row, row == self.selected, item)


class SettingsMenu(Record):
    """A row for each of the cart's settings, and Back. Changes are stored at once."""

    menu: Menu = Menu()
    rows: list[tuple[str, str]] = []
    typing: str | None = None

    def update(self, system: System, style: MenuStyle, names: Sequence[str] | None = None) -> bool:
        """Returns True when the player leaves. Call it once before the first `draw`."""
        settings = system.settings
        names = names or [name for name in settings if name != "autoplay"]
        leaving = False
        if self.typing is not None:
            self._type(system, names[self.menu.selected])
        else:
            chosen = self.menu.update(system, [*names, _BACK], style)
            leaving = chosen == _BACK or system.keyboard.pressed("escape")
            leaving = leaving or system.__menu_pad__.pressed(Button.B)
            if self.menu.selected < len(names):
                self._adjust(system, names[self.menu.selected], chosen is not None)
        self.rows = [
            (settings.__rules__[name].label or name.replace("_", " ").title(), str(settings[name]))
            for name in names
        ]
        return leaving

    def draw(self, screen: Screen, style: MenuStyle) -> None:
        for row, (label, value) in enumerate(self.rows):
            selected = row == self.menu.selected
            shown = f"{self.typing}_" if selected and self.typing is not None else value
            _draw_row(screen, style, row, selected, label, shown)
        _draw_row(screen, style, len(self.rows), self.menu.selected == len(self.rows), _BACK)

    def _adjust(self, system: System, name: str, chosen: bool) -> None:
        setting, value = system.settings.__rules__[name], system.settings[name]
        if setting.length is not None:
            self.typing = value if chosen else None
            return
        pad = system.__menu_pad__
        step = pad.pressed(Button.RIGHT, repeat=True) - pad.pressed(Button.LEFT, repeat=True)
        changed = setting.stepped(value, step or chosen)
        if chosen and setting.low is not None and changed == value:
            changed = setting.low  # a mouse has only the one button
        if changed != value:
            system.settings.store(name, changed)

    def _type(self, system: System, name: str) -> None:
        keyboard, setting = system.keyboard, system.settings.__rules__[name]
        text = self.typing or ""
        if keyboard.pressed("backspace", repeat=True):
            text = text[:-1]
        self.typing = (text + keyboard.text)[: setting.length]
        done = keyboard.pressed("return") or system.mouse.pressed("left")
        if done or (system.__menu_pad__.pressed(Button.START) and not keyboard.text):
            try:
                system.settings.store(name, self.typing.strip() or setting.default)
            except ValueError:  # accents can grow when they are normalised
                return
            self.typing = None
        elif keyboard.pressed("escape"):
            self.typing = None


def _draw_row(
    screen: Screen, style: MenuStyle, row: int, selected: bool, label: str, value: str | None = None
) -> None:
    top, font, scale = style.y + row * style.row_height, style.font, style.scale
    if selected:
        screen.fill_rect(style.x, top, style.width, style.row_height, style.bar_ink)
    ink = style.selected_ink if selected else style.ink
    y, margin = top + (style.row_height - font.height * scale[1] + 1) // 2, font.width * scale[0]
    if value is None:
        screen.text(label, style.x + style.width // 2, y, ink, font, scale=scale, align="center")
    else:
        screen.text(label, style.x + margin, y, ink, font, scale=scale)
        screen.text(value, style.x + style.width - margin, y, ink, font, scale=scale, align="right")
