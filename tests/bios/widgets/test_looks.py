from dataclasses import replace

import numpy as np
import pytest

from tests.bios.widgets.driver import Bench
from tests.support import MACHINES, ROOT, colours_in, tap
from vbios import Button, Inks, Pick
from vbios.widgets import (
    Box,
    CheckBox,
    Cycle,
    Help,
    Label,
    ListBox,
    NumberField,
    Panel,
    PushButton,
    Strings,
    TextField,
    alert,
    with_widget_inks,
)
from vconsole import Console
from vconsole.testing import fuzz

EXAMPLE = ROOT / "examples" / "widgets.py"
PAPER = Panel((0, 0, 320, 200))
LINE, BLOCK = (40, 40, 90, 14), (40, 40, 90, 54)
SIZES = ["st", "cga", "aga", "ega-mono", "falcon", "vga"]


def controls(text):
    return [
        PushButton("w", LINE, text),
        CheckBox("w", LINE, text, True),
        Cycle("w", LINE, [text], 0),
        NumberField("w", LINE, 10 ** len(text)),
        TextField("w", LINE, text),
        ListBox("w", BLOCK, [(text, text)] * 9, 0),
        Help("w", BLOCK, [text, text]),
    ]


@pytest.mark.parametrize("machine", SIZES)
def test_long_text_stays_in_its_box(machine):
    text = "Donaudampfschifffahrtsgesellschaft " * 5
    bench = Bench(PAPER, machine=machine, board=False)
    blank = bench.inks()
    for widget in [*controls(text), Label(LINE, text), Label(BLOCK, text), Panel(BLOCK, text)]:
        bench.widgets = [PAPER, widget]
        changed = bench.inks() != blank
        assert changed.any()
        x, y, width, height = Box(*widget.box).inset(-4, -4).pixels(bench.display)
        changed[y : y + height, x : x + width] = False
        assert not changed.any(), widget


def test_focus_and_disabled_show_in_two_colours():
    bench = Bench(PAPER, machine="st")
    bench.console.machine.video.set_mode("high")
    for control in controls("Text") + controls("Text that fills the whole box"):
        pictures = set()
        for focus, enabled in ((None, True), ("w", True), (None, False)):
            bench.widgets = [PAPER, replace(control, enabled=enabled)]
            bench.gui.focus(focus)
            bench.settle()
            pictures.add(bench.console.frame(captions=False).tobytes())
        assert len(pictures) == 3, control


@pytest.mark.parametrize("machine", MACHINES)
def test_text_is_legible_in_a_carts_own_inks(machine):
    colours = [0x201008, 0xC04020, 0x60A040, 0xF8E8C0]
    art = Inks(colours, picks=[Pick(colours), Pick(colours[::3])])
    widgets = PAPER, Label(LINE, "Legible")
    bench = Bench(*widgets, machine=machine, inks=with_widget_inks(art), first_ink=len(art))
    x, y, width, height = Box(*LINE).pixels(bench.display)
    shown = colours_in(bench.console.frame(captions=False)[y : y + height, x : x + width])
    text, paper = sorted(map(max, shown))
    assert paper - text > 100


def test_there_must_be_room_for_the_widgets_inks():
    with pytest.raises(ValueError, match="only 6 are free"):
        with_widget_inks(Inks(range(250)))


def test_strings_fall_back_on_the_toolkit_and_then_on_english():
    t = Strings(fi={"Level {n}": "Taso {n}"}).translator("fi")
    assert [t("Level {n}", n=2), t("Cancel"), t("{new}")] == ["Taso 2", "Peruuta", "{new}"]


def test_ready_made_dialogs_follow_the_language():
    def picture(button, language):
        return Bench(alert("a", "A", "B", [button]), language=language).inks()

    assert np.array_equal(picture("Cancel", "de"), picture("Abbrechen", "en"))


def test_the_same_keys_give_the_same_game_across_switches_and_restores():
    keys = ["tab", Button.A, Button.DOWN, Button.A, Button.START, "down", "right", "down", "left"]
    keys += ["f3", "pagedown", "down", "right", "escape", Button.START, "right", "return"]
    steady, restless = Console(EXAMPLE, "st"), Console(EXAMPLE, "vga")
    for n, key in enumerate(keys):
        tap(steady, key)
        tap(restless, key)
        restless.switch(MACHINES[n % len(MACHINES)])
        restless.restore(restless.snapshot())
        restless.frame()
        assert restless.state_hash() == steady.state_hash()
    cart = restless.cart
    assert (cart.name, cart.level, cart.speed, cart.page, cart.sound) == ("AdaA", 43, 0, 1, False)


def test_fuzz():
    fuzz(EXAMPLE, trials=12)
