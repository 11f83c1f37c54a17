"""Where the menu bar's titles and items lie, and how the player moves through them."""

from vconsole.hardware.input.keys import is_hot

from ..api.system import System
from .geometry import BAR, COLUMN, HEIGHT, ROW, WIDTH, Box, clamp, row_of
from .kinds import Chosen, Event, Item, MenuBar, PullDown
from .layers import Memory
from .strings import word_in
from .tick_input import TickInput, shortcut_pressed

STRIP = Box(0, 0, WIDTH, BAR)
_MOST_ROWS = (HEIGHT - BAR - 8) // ROW


def title_boxes(bar: MenuBar) -> list[Box]:
    widths = [len(menu.title) * COLUMN + 10 for menu in bar.menus]
    while sum(widths) > WIDTH - 8:
        widths[widths.index(max(widths))] -= 1
    return [Box(4 + sum(widths[:n]), 0, width, BAR - 1) for n, width in enumerate(widths)]


def shortcut_text(shortcut: str, language: str, control_key: str = "") -> str:
    keys = shortcut.lower().replace("escape", "esc").split("+")
    text = "+".join(word_in(language, key.capitalize()) for key in keys)
    return text.replace(word_in(language, "Ctrl") + "+", control_key) if control_key else text


def menu_layout(
    bar: MenuBar, menu: int, item: int | None, language: str
) -> tuple[Box, dict[int, Box]]:
    """An open menu's frame, and the box of each item in view."""
    items = bar.menus[menu].items
    lengths = [
        len(each.text) + (len(shortcut_text(each.shortcut, language)) + 2) * bool(each.shortcut)
        for each in items
        if each
    ]
    width = min(WIDTH - 8, max(lengths, default=0) * COLUMN + 22)
    rows = min(len(items), _MOST_ROWS)
    x = min(title_boxes(bar)[menu].x, WIDTH - 4 - width)
    frame = Box(x, BAR - 1, width, rows * ROW + 4)
    # One row beyond the highlight stays in view, so that the mouse can reach the rest.
    top = clamp((item or 0) - rows + 2, 0, len(items) - rows)
    return frame, {top + row: row_of(frame.inset(2, 2), row) for row in range(rows)}


def open_menu(bar: MenuBar, menu: int, memory: Memory) -> None:
    memory.menu = menu % len(bar.menus)
    memory.item = next(iter(_usable(bar.menus[memory.menu])), None)


def menu_shortcut(bar: MenuBar, system: System, typing: bool, memory: Memory) -> list[Event] | None:
    """An item's shortcut chooses it, and Alt with a title's letter opens that menu."""
    if not system.keyboard.__state__.shortcuts:
        return None
    items = [item for menu in bar.menus for item in menu.items if item]
    for item in items:
        if shortcut_pressed(system, item.shortcut, typing) and item.enabled:
            return _choose(item, memory)
    if any(shortcut_pressed(system, item.shortcut, typing=True) for item in items):
        return []  # a disabled Ctrl+Z must not reach the board as the pad's A
    initials = [menu.title[:1].lower() for menu in bar.menus]
    for n, letter in (*enumerate(initials), *enumerate(mnemonics(bar))):
        if letter.isalnum() and f"alt+{letter}" in system.keyboard.__state__.shortcuts:
            open_menu(bar, n, memory)
            return []
    return None


def mnemonics(bar: MenuBar) -> list[str]:
    """For each title, its first letter that neither the console nor another menu has."""
    titles = [menu.title.lower() for menu in bar.menus]
    letters = [""] * len(titles)
    for reach in (1, None):  # initials come first
        for n, title in enumerate(titles):
            usable = (each for each in title[:reach] if each.isascii() and each.isalnum())
            free = (each for each in usable if each not in letters and not is_hot(f"alt+{each}"))
            letters[n] = letters[n] or next(free, "")
    return letters


def handle_menu(bar: MenuBar, tick: TickInput, memory: Memory, language: str) -> list[Event]:
    """For an open menu, or a click on the bar."""
    if memory.menu is not None and tick.action:
        return _by_keys(bar, memory.menu, tick.action, memory)
    if not (tick.moved or tick.click or tick.release):
        return []
    for n, box in enumerate(title_boxes(bar)):
        if box.contains(*tick.pointer):
            if tick.click or n != memory.menu:
                memory.menu, memory.item = None if n == memory.menu else n, None
            return []
    if memory.menu is None:
        return []
    menu = bar.menus[memory.menu]
    frame, boxes = menu_layout(bar, memory.menu, memory.item, language)
    under = next((n for n, box in boxes.items() if box.contains(*tick.pointer)), None)
    if under is not None and (item := menu.items[under]) and item.enabled:
        if tick.release:
            return _choose(item, memory)
        if tick.moved or len(boxes) == len(menu.items):
            memory.item = under
    elif tick.click and not frame.contains(*tick.pointer):
        memory.menu = None
    return []


def _by_keys(bar: MenuBar, menu: int, action: str, memory: Memory) -> list[Event]:
    usable = _usable(bar.menus[menu])
    here = usable.index(memory.item) if memory.item in usable else None
    if action in ("left", "right"):
        open_menu(bar, menu + (1 if action == "right" else -1), memory)
    elif action in ("escape", "back", "start"):
        memory.menu = None
    elif action in ("press", "enter") and here is not None:
        item = bar.menus[menu].items[usable[here]]
        assert item
        return _choose(item, memory)
    elif usable:
        down = 0 if here is None else here + 1
        moves = {"up": (here or 0) - 1, "down": down, "home": 0, "end": -1}
        if action in moves:
            memory.item = usable[moves[action] % len(usable)]
    return []


def _usable(menu: PullDown) -> list[int]:
    return [n for n, item in enumerate(menu.items) if item and item.enabled]


def _choose(item: Item, memory: Memory) -> list[Event]:
    memory.menu = None
    return [Chosen(item.id, item.value)]
