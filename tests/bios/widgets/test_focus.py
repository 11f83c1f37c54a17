import pytest

from tests.bios.widgets.driver import Bench
from vbios import Button
from vbios.widgets import (
    Chosen,
    Closed,
    Dialog,
    Item,
    MenuBar,
    PullDown,
    PushButton,
    TextField,
    alert,
)

GAME = [
    Item("new", "New", shortcut="ctrl+x"),
    Item("undo", "Undo", shortcut="ctrl+z", enabled=False),
    None,
    Item("abort", "Abort", shortcut="escape"),
]
BAR = MenuBar([PullDown("Game", GAME), PullDown("Level", [Item("level", "Two", value=2)])])
GRID = [
    PushButton("b", (20 + n % 2 * 60, 40 + n // 2 * 20, 50, 14), "B", value=n) for n in range(4)
]


def test_the_board_has_the_pad_until_it_is_handed_over():
    bench = Bench(*GRID)
    assert bench.tap("right", "return") == []
    assert bench.tap("tab", "right", "down", "left", "space") == [Chosen("b", 2)]
    assert bench.tap(Button.B, "up") == []
    assert bench.leaks == [Button.RIGHT, Button.START, Button.UP]
    bench.gui.focus("b")
    assert bench.tap("space") == [Chosen("b", 0)]
    bench.gui.focus(None)
    assert bench.tap("space") == []


def test_tab_goes_through_the_controls_and_the_menus_back_to_the_board():
    bench = Bench(BAR, GRID[0])
    assert bench.tap("tab", "tab", "return") == [Chosen("new")]
    assert bench.tap("shift+tab", "shift+tab", "return") == [Chosen("b", 0)]
    bench.tap("tab", "tab", "left")
    assert bench.leaks == [Button.LEFT]


def test_a_click_beside_the_widgets_is_the_boards():
    bench = Bench(TextField("t", (20, 20, 100, 14), ""))
    bench.click(30, 25)
    bench.tap("up")
    assert bench.leaks == []
    bench.click(200, 150)
    bench.tap("up")
    assert bench.leaks == ["mouse", "mouse", Button.UP]


def test_menus_by_pad_skip_what_cannot_be_chosen():
    bench = Bench(BAR)
    assert bench.tap(Button.START, Button.DOWN, Button.A) == [Chosen("abort")]
    assert bench.tap(Button.START, Button.LEFT, Button.A) == [Chosen("level", 2)]
    assert bench.leaks == []


def test_shortcuts_do_not_also_press_the_pad():
    bench = Bench(BAR)
    assert bench.tap("ctrl+x", "ctrl+z", "alt+l", "return") == [Chosen("new"), Chosen("level", 2)]
    assert bench.leaks == []


def test_escape_closes_a_menu_before_it_is_a_shortcut():
    bench = Bench(BAR)
    assert bench.tap("alt+g", "escape") == []
    assert bench.tap("escape") == [Chosen("abort")]


@pytest.mark.parametrize("machine", ["cga", "aga", "ega", "falcon"])
def test_menus_by_mouse(machine):
    bench = Bench(BAR, machine=machine)
    assert bench.click(15, 5) + bench.click(30, 28) == []
    assert bench.click(30, 48) == [Chosen("abort")]
    assert bench.click(15, 5) + bench.click(300, 150) + bench.tap("home") == []
    assert bench.leaks == []


def test_a_long_menu_scrolls_to_its_last_item():
    bench = Bench(MenuBar([PullDown("M", [Item("i", "I", value=n) for n in range(40)])]))
    assert bench.tap(Button.START, "end") + bench.click(15, 188) == [Chosen("i", 39)]


def test_a_dialog_is_modal_and_gives_the_focus_back():
    bench = Bench(BAR, *GRID)
    bench.tap("tab", "right")
    bench.widgets.append(alert("a", "Sure?", "Really", ["Yes", "No"]))
    assert bench.tap("ctrl+x") + bench.click(25, 45) + bench.click(15, 5) == []
    assert bench.tap("right", "return", "escape") == [Chosen("a", 1), Closed("a")]
    dialog = bench.widgets.pop()
    assert bench.tap("space") == [Chosen("b", 1)]
    bench.widgets.append(dialog)
    assert bench.tap("return") == [Chosen("a", 0)]


def test_the_close_box_and_a_closing_button():
    cancel = PushButton("cancel", (10, 10, 60, 14), "Cancel", closes=True)
    bench = Bench(Dialog("d", "D", (100, 38), [cancel]))
    assert bench.click(116, 80) == bench.click(130, 102) == [Closed("d")]


def test_a_key_held_through_a_dialog_does_not_repeat_onto_the_board():
    bench = Bench(alert("a", "A", "B"))
    bench.console.press("z")
    assert bench.settle() == [Chosen("a", 0)]
    bench.widgets = []
    bench.console.run(40)
    assert bench.leaks == []


def test_two_widgets_with_one_id_are_refused():
    with pytest.raises(ValueError, match="two widgets have the id 'b'"):
        Bench(GRID[0], GRID[0])
