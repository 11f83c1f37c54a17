import pytest

from tests.bios.widgets.driver import Bench
from vbios import Button, Score
from vbios.widgets import (
    Changed,
    CheckBox,
    Chosen,
    Closed,
    Cycle,
    Dialog,
    Help,
    ListBox,
    NumberField,
    PushButton,
    TextField,
    score_window,
)
from vconsole.hardware.input.events import ClickEvent, WheelEvent

BOX = (20, 20, 100, 14)
ROWS = [f"row {n}" for n in range(30)]
FIVE_ROWS = (20, 20, 100, 54)


def alone(*widgets, **options):
    return Bench(*widgets, board=False, **options)


@pytest.mark.parametrize("key", ["return", "space", "z", Button.A, Button.START])
def test_a_press_acts_once(key):
    assert alone(CheckBox("c", BOX, "C", False)).tap(key) == [Changed("c", True)]


def test_sliding_off_a_button_takes_the_click_back():
    bench = Bench(PushButton("b", BOX, "B", value=7))
    for x, expected in ((200, []), (100, [Chosen("b", 7)])):
        bench.console.move(*bench.at(30, 25))
        bench.console._core.do(ClickEvent("left", True))
        bench.console.move(*bench.at(x, 25))
        bench.console._core.do(ClickEvent("left", False))
        assert bench.settle() == expected
    assert bench.leaks == []


def test_a_disabled_button_ignores_everything():
    bench = alone(PushButton("b", BOX, "B", shortcut="f3", enabled=False))
    assert bench.click(30, 25) + bench.tap("tab", "return", "f3") == []


def test_a_cycle_wraps_both_ways():
    bench = alone(Cycle("c", BOX, "abc", 0))
    events = bench.tap("left", "right") + bench.click(22, 25) + bench.click(70, 25)
    assert [event.value for event in events] == [2, 0, 2, 0]


def test_typing_presses_no_buttons():
    bench = Bench(TextField("t", BOX, ""), PushButton("b", (20, 40, 50, 14), "B", shortcut="s"))
    bench.tap("tab")
    events = bench.write("zx as")
    assert events == [Changed("t", "zx as"[:n]) for n in range(1, 6)]
    assert bench.leaks == []


def test_a_field_edits_at_its_caret_within_its_limits():
    bench = alone(TextField("t", BOX, "ABC", length=4, allowed="ABCD", escape_clears=True))
    assert bench.tap("left", "backspace", "home", "delete")[-1] == Changed("t", "C")
    assert bench.write("d1abb")[-1] == Changed("t", "DABC")
    assert bench.tap("return") == [Chosen("t", "DABC")]
    assert bench.tap("escape", "escape") == [Changed("t", ""), Closed("")]


def test_the_key_that_led_to_a_field_is_not_typed_as_it_repeats():
    bench = alone(PushButton("b", BOX, "B"))
    bench.console.press("z")
    assert bench.settle() == [Chosen("b")]
    bench.widgets = [TextField("t", BOX, "")]
    bench.console.type("zz")
    assert bench.settle() == []
    assert bench.write("a") == [Changed("t", "a")]


def test_a_pad_alone_enters_a_name():
    bench = Bench(score_window("s", [Score(5, "Bo")], name=""))
    for button in (Button.A, Button.DOWN, Button.A, Button.RIGHT, Button.A, Button.A, Button.X):
        for event in bench.tap(button):
            bench.widgets = [score_window("s", [Score(5, "Bo")], name=event.value)]
    assert bench.tap(Button.START, Button.START) == [Chosen("s", "AB")]


def test_a_mouse_alone_enters_a_number():
    bench = Bench(NumberField("n", BOX, 5, high=299))
    assert bench.click(115, 25) == [Changed("n", 6)]
    bench.click(70, 25)
    assert bench.click(135, 93) + bench.click(115, 93) == [Changed("n", 2), Changed("n", 21)]
    assert bench.click(185, 125) == [Chosen("n", 21)]


def test_only_numbers_in_range_are_reported_while_one_is_typed():
    bench = alone(NumberField("n", BOX, 50, low=10, high=299))
    assert [event.value for event in bench.write("1x23")] == [12, 123]
    assert bench.write("4") == [Changed("n", 50)]
    assert bench.tap("backspace", "return") == [Changed("n", 123), Chosen("n", 123)]


def asking_a_number(typed, high=299):
    field = NumberField("n", (10, 10, 100, 14), 7, high=high)
    ok = PushButton("ok", (10, 60, 60, 14), "OK", default=True)
    cancel = PushButton("no", (100, 60, 60, 14), "Cancel", closes=True)
    bench = Bench(Dialog("d", "", (200, 88), [field, ok, cancel]))
    bench.write(typed)
    return bench


@pytest.mark.parametrize(("typed", "high"), [("300", 299), ("1000", 999), ("000300", 299)])
def test_a_number_out_of_range_is_refused_until_it_is_mended(typed, high):
    bench = asking_a_number(typed, high)
    assert bench.widgets[0].widgets[0].value == 7
    assert bench.tap("return", Button.START, "tab", "down", "return") == []
    assert bench.click(90, 128) == []
    assert bench.tap(Button.A, Button.START, Button.START, Button.B) == []  # the keypad
    assert bench.tap("left", "return") == [Changed("n", high), Chosen("ok", None)]


def test_a_refused_number_shows_the_range_and_can_be_cancelled():
    bench = asking_a_number("-5")
    below = bench.at(0, 90)[1]
    assert (bench.inks()[below:] != asking_a_number("5").inks()[below:]).any()
    assert bench.tap("return", "escape") == [Closed("d")]
    assert asking_a_number("300").click(190, 128) == [Closed("d")]


def test_a_list_reports_the_highlight_and_the_choice():
    bench = alone(ListBox("l", FIVE_ROWS, ROWS, 0))
    assert [event.value for event in bench.tap("down", Button.Y, "end")] == [1, 6, 29]
    assert bench.click(30, 25) == [Changed("l", 25)]
    assert bench.click(30, 25) == bench.tap("return") == [Chosen("l", 25)]


def test_a_list_scrolls_by_wheel_arrow_and_slider():
    bench = Bench(ListBox("l", FIVE_ROWS, ROWS, 0, hover=True))

    def top_row():
        return bench.click(30, 25)[-1].value

    assert top_row() == 0
    bench.console._core.do(WheelEvent(-1))
    bench.settle()
    assert top_row() == 3
    bench.click(115, 70)
    assert top_row() == 4
    bench.click(115, 63)
    assert top_row() == 25


@pytest.mark.parametrize("machine", ["st", "falcon"])
def test_help_keeps_the_focus_however_its_text_wraps(machine):
    pages = ["word " * 28, "two"]
    below = PushButton("b", (20, 110, 200, 14), "B")
    bench = alone(Help("h", (20, 20, 200, 70), pages), below, machine=machine)
    assert bench.tap(*["down"] * 5, "right", "right") == [Changed("h", 1), Changed("h", 0)]
