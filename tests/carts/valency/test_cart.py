"""Only! Valency through a Console: by keys, pad and mouse, on whichever molecules it has."""

import numpy as np
import pytest

from tests.support import MACHINES, console_on_disk, strike
from vbios import Button, Score
from vbios.widgets import Box, Label
from vcarts.valency.assets.levels import LEVELS
from vcarts.valency.assets.manual import Topic, pages
from vcarts.valency.cart import CELEBRATION_TICKS
from vcarts.valency.controls import Action
from vcarts.valency.rules.game import Mode, Outcome, Status, Variant, aim
from vcarts.valency.ui import dialogs
from vcarts.valency.ui.layout import layout_for, title_buttons
from vcarts.valency.ui.menus import menu_bar
from vcarts.valency.ui.play import FLIGHT_TICKS, AtomPicker, Remark
from vcarts.valency.ui.strings import level_name
from vconsole import Console

SMALL = next(n for n, level in enumerate(LEVELS) if 5 <= len(level.atoms) <= 9)
MEDIUM = next(n for n, level in enumerate(LEVELS) if len(level.atoms) >= 14)
KEYS = {
    Button.LEFT: "left",
    Button.RIGHT: "right",
    Button.X: "lshift+left",
    Button.Y: "lshift+right",
    Button.DOWN: "space",
    Button.UP: "up",
}


def boot(machine="vga", level=SMALL, **settings):
    texts = {name: str(value) for name, value in {"level": level, **settings}.items()}
    return Console("valency", machine=machine, seed=5, settings=texts)


def started(*arguments, **settings):
    console = boot(*arguments, **settings)
    strike(console, "return")
    return console


def display_of(console):
    return console._core.program.presenter.screen.display


def click(console, box):
    console.click(box.x + box.width // 2, box.y + box.height // 2)
    console.run(3)


def texts_of(dialog):
    return "\n".join(widget.text for widget in dialog.widgets if isinstance(widget, Label))


def by_keys(console, button):
    strike(console, KEYS[button])


def by_mouse(console, button):
    layout, column = layout_for(display_of(console)), console.cart.play.picker.column
    actions = {
        Button.LEFT: Action.SCROLL_LEFT,
        Button.RIGHT: Action.SCROLL_RIGHT,
        Button.DOWN: Action.ROTATE,
    }
    if not layout.large:
        actions |= {Button.X: Action.FRAME_LEFT, Button.Y: Action.FRAME_RIGHT}
    column += (button is Button.Y) - (button is Button.X)
    atom = Box(layout.window.x + column * layout.cell[0], layout.window.y, *layout.cell)
    click(console, layout.buttons[actions[button]] if button in actions else atom)


def build(console, press=strike, atoms=99):
    play = console.cart.play
    for _ in range(400):
        if not play.playing or len(play.game.solid) >= atoms:
            return
        press(console, console.cart.autopilot.press(play))
    pytest.fail("the molecule does not grow")


@pytest.mark.parametrize("press", [by_keys, strike], ids=["keys", "pad"])
def test_a_level_is_solved_and_the_next_one_starts(press):
    console = started()
    build(console, press)
    score = console.cart.play.game.score()
    console.run(CELEBRATION_TICKS + FLIGHT_TICKS)
    assert (console.cart.dialog, console.cart.records.iq) == ("result", score)
    press(console, Button.DOWN if press is by_keys else Button.A)
    assert (console.cart.play.number, console.cart.play.playing) == (SMALL + 1, True)


@pytest.mark.parametrize("machine", ["falcon", "st", "aga"])
def test_the_mouse_alone_plays_a_level(machine):
    console = boot(machine)
    click(console, title_buttons(display_of(console), 6)[0])
    build(console, by_mouse)
    console.run(CELEBRATION_TICKS + FLIGHT_TICKS)
    click(console, Box(45, 150, 20, 8).pixels(display_of(console)))
    assert console.cart.play.number == SMALL + 1


def test_the_layout_follows_the_machine():
    console = started(level=MEDIUM)
    over = layout_for(display_of(console)).buttons[Action.SCROLL_LEFT]
    click(console, over)
    assert console.cart.play.picker.slot == 1
    console.switch("st")
    click(console, Box(over.x // 2, over.y * 200 // 480, 20, 2))
    assert console.cart.play.picker.slot == 1
    click(console, layout_for(display_of(console)).buttons[Action.SCROLL_LEFT])
    assert console.cart.play.picker.slot == 2


@pytest.mark.parametrize("count", [1, 3, 9, 20])
def test_the_frame_always_holds_an_atom_and_leaves_the_others_in_place(count):
    picker = AtomPicker()
    for column in (0, 8, 7, 2, 3):
        there = picker.slot_at(column, count)
        picker.move_frame(column, count)
        assert picker.column == column
        assert picker.slot == there or (there is None and picker.slot < count)


def test_a_fault_is_charged_and_explained():
    console = started()
    play = console.cart.play
    game, element = play.game, play.game.supply[0]
    empty = next(n for n in range(9) if aim(game, n, element).outcome is Outcome.EMPTY_COLUMN)
    strike(console, *[Button.X if empty < 4 else Button.Y] * abs(empty - 4), "up")
    console.run(FLIGHT_TICKS)
    assert (game.penalty, play.animations.remark, len(game.solid)) == (1000, Remark.EMPTY_COLUMN, 1)


@pytest.mark.parametrize("wait", [False, True], ids=["taken back", "fallout"])
def test_an_atom_comes_off_for_1000(wait):
    console = started(variant="fallout", time_level=3)
    build(console, atoms=2)
    game = console.cart.play.game
    before = game.penalty
    console.run(4 * 60) if wait else strike(console, "backspace")
    assert (len(game.solid), game.penalty - before) == (1, 1000)


def test_a_tournament_waits_for_dialogs_gives_no_hint_and_runs_out_unscored():
    console = started(level=0)
    strike(console, "lctrl+t", "down", "down", "down", "return", "h", "f3")
    play = console.cart.play
    assert (play.game.mode, play.hinted) == (Mode(Variant.TOURNAMENT, 3), False)
    left = play.game.ticks_left()
    console.run(30)
    assert play.game.ticks_left() == left
    strike(console, "escape")
    console.run(left + CELEBRATION_TICKS + 2)
    assert (play.game.status, console.cart.dialog) == (Status.OUT_OF_TIME, "result")
    assert not console.cart.records.bests


@pytest.mark.parametrize("aid", ["hint", "restore"])
def test_practice_is_marked_and_never_displaces_a_fair_score(aid):
    console = started()

    def practise():
        strike(console, "h") if aid == "hint" else console.restore(console.snapshot())
        build(console)

    practise()
    assert (console.cart.records.bests[SMALL].practice, console.cart.records.iq) == (True, None)
    strike(console, "lctrl+r")
    console.run(180)
    build(console)
    slow = console.cart.play.game.score()
    strike(console, "lctrl+r")
    practise()
    assert console.cart.play.game.score() < slow == console.cart.records.iq


def test_bests_outlive_a_second_console_and_an_old_snapshot(tmp_path):
    first, second = (console_on_disk("valency", tmp_path, level=level) for level in (0, 1))
    third = console_on_disk("valency", tmp_path, level=2)
    snapshot = third.snapshot()
    for console in (first, second, third):
        strike(console, "return")
        build(console)
    first.restore(snapshot)
    strike(first, "return")
    build(first)
    bests = console_on_disk("valency", tmp_path).cart.records.bests
    assert {level: best.practice for level, best in bests.items()} == {0: 0, 1: 0, 2: 0}


def test_scores_and_configuration_last_until_erased(tmp_path):
    console = console_on_disk("valency", tmp_path)
    strike(console, "lctrl+f", "down", "return", "lctrl+l")
    console.type(str(SMALL))
    console.run(6)
    strike(console, "return")
    build(console)
    strike(console, "lctrl+k")
    again = console_on_disk("valency", tmp_path)
    assert (again.cart.level, again.cart.mode) == (SMALL, Mode(Variant.FALLOUT, 1))
    strike(again, "lctrl+e", "return")
    assert list(again.cart.records.bests) == [SMALL]
    strike(again, "lctrl+e", "right", "return")
    assert not console_on_disk("valency", tmp_path).cart.records.bests


@pytest.mark.parametrize(("language", "machine"), [("en", "vga"), ("de", "cga")])
def test_every_shortcut(language, machine):
    console = started(machine, language=language, variant="fallout", time_level=1)
    assert len(pages(language)) == len(Topic)
    chords = ["f3", "f4", "f5", "f6", "f7", "f8", "lctrl+p", "lctrl+i", "lctrl+v", "lctrl+c"]
    topics = [topic for topic in Topic if topic is not Topic.VARIANTS]
    opened = {chord: ("help", topic.value) for chord, topic in zip(chords, topics, strict=True)}
    names = ["load", "scores", "ask erase", "save", "ask quit", "tournament", "fallout"]
    opened |= {f"lctrl+{key}": (name, SMALL) for key, name in zip("laekqtf", names, strict=True)}
    plain = console.frame(captions=False).copy()
    for chord, expected in {**opened, "f10": ("iq", SMALL)}.items():
        strike(console, chord)
        assert (console.cart.dialog, console.cart.browsing) == expected
        assert np.any(console.frame(captions=False) != plain, axis=2).mean() > 0.05
        strike(console, "escape")
    assert console.cart.play.picker.column == 4  # Ctrl+A is not the pad's X
    strike(console, "lctrl+s", "escape")
    assert (console.cart.mode, console.cart.play) == (Mode(), None)
    strike(console, "lctrl+q", "return")
    assert console.finished


def test_autoplay_goes_on_and_is_the_same_across_all_machines():
    still, moved = boot(autoplay="on"), boot("st", autoplay="on")
    for machine in MACHINES:
        moved.switch(machine)
        moved.frame()
        for console in (still, moved):
            console.run(40)
        assert moved.state_hash() == still.state_hash()
    still.run(300)
    assert still.cart.level > SMALL
    assert not still.cart.records.bests


def test_the_world_does_not_depend_on_the_scores(tmp_path):
    hashes = []
    for _ in range(2):  # the second run finds the first one's scores
        console = console_on_disk("valency", tmp_path, level=SMALL)
        strike(console, "return")
        build(console)
        strike(console, "lctrl+a", "down", "escape", "f10")
        hashes.append((console.state_hash(), console.cart.records.improved))
    assert hashes == [(hashes[0][0], True), (hashes[0][0], False)]


def test_a_level_past_the_last_is_refused():
    console = boot("st")
    strike(console, "lctrl+l")
    console.type("300")
    console.run(6)
    strike(console, "return", "return")
    assert (console.cart.dialog, console.cart.play) == ("load", None)
    assert console.cart.browsing == SMALL
    strike(console, "left", "return")
    assert console.cart.play.number == 299


@pytest.mark.parametrize("key", ["tab", "f10"])
def test_the_board_cannot_be_studied_while_the_clock_waits(key):
    def board(level, *keys):
        console = started("vga", level)
        strike(console, *keys)
        x, y, width, height = layout_for(display_of(console)).board
        console.frame()
        return console._core.program.presenter.screen.pixels[y : y + height, x : x + width]

    assert not np.array_equal(board(100), board(200))
    assert np.array_equal(board(100, key), board(200, key))


def test_an_empty_list_of_best_games_says_so():
    assert "Noch keine Spiele." in texts_of(dialogs.top_ten("de", []))
    assert "Noch keine Spiele." not in texts_of(dialogs.top_ten("de", [Score(1, "Wasser")]))


def test_shift_counts_though_it_is_let_go_in_the_tick_of_the_arrow():
    console = started()
    console.press("lshift")
    console.run()
    console.press("left")
    console.release("lshift")
    console.run()
    assert console.cart.play.picker.column == 3


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_menus_initials_avoid_the_consoles_own_alt_keys(language):
    bar = menu_bar(language, Variant.SOLITAIRE, True, True, True, True)
    assert [menu.title[0] for menu in bar.menus] == list("VMRH")


def test_the_capital_of_a_name_follows_its_prefix():
    names = {level_name(level, "en") for level in LEVELS}
    assert {"Water", "1,3-Butadiene"} <= names


@pytest.mark.parametrize("chord", ["f3", "lctrl+a"])
def test_a_tall_dialog_leaves_no_cut_credit_line(chord):
    console = boot("cga")
    assert console.frame(captions=False)[192:198, 8:312].any()
    strike(console, chord)
    assert not console.frame(captions=False)[192:198, 8:312].any()
