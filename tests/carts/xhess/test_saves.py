"""Saving and loading through the dialogs, with real files."""

import pytest

from tests.carts.xhess.driving import click_control, dialog_text, move_group, two_humans
from tests.support import console_on_disk, full_disk, strike

OPENING = "Xhess saved game, version 1\nmoney 0\n1. group e7 e5\nend\n"


def one_move_in(folder, **settings):
    console = console_on_disk("xhess", folder, **settings)
    console.run(2)
    move_group(two_humans(console), (4, 1), (4, 3))
    return console


def test_a_game_is_saved_as_text_and_loaded_in_another_run(tmp_path):
    strike(one_move_in(tmp_path), "ctrl+s", "return")
    assert (tmp_path / "Xhess 1.txt").read_text() == OPENING
    console = console_on_disk("xhess", tmp_path)
    strike(console, "ctrl+l", "return")
    console.run(200)
    assert (console.cart.dialog, len(console.cart.session.game.turns)) == ("players", 1)


def test_replacing_a_file_is_asked_about(tmp_path):
    console, file = one_move_in(tmp_path), tmp_path / "Xhess 1.txt"
    strike(console, "ctrl+s", "return")
    move_group(console, (4, 6), (4, 4))
    strike(console, "ctrl+s", "return", "return")
    assert file.read_text() == OPENING
    strike(console, "return", "right", "return")
    assert "2. group e2 e4" in file.read_text()


@pytest.mark.parametrize("command", ["ctrl+n", "ctrl+l", "ctrl+q"])
def test_dropping_an_unsaved_game_is_asked_about(tmp_path, command):
    console = one_move_in(tmp_path)
    strike(console, command)
    assert dialog_text(console) == "This game has not been saved."
    strike(console, "escape", "ctrl+s", "return")
    assert (console.cart.dialog, len(console.cart.session.game.turns)) == ("", 1)


def test_saving_first_goes_on_to_the_new_game(tmp_path):
    console = one_move_in(tmp_path)
    strike(console, "ctrl+n", "return", "return", "return")
    assert (tmp_path / "Xhess 1.txt").read_text() == OPENING
    assert not console.cart.session.game.turns


@pytest.mark.parametrize(
    ("language", "move", "message"),
    [
        ("en", "1. group e7 e4", "Line 3: The group cannot move there."),
        ("fi", "1. group e7 e4", "Rivi 3: Ryhmä ei pääse sinne."),
        ("fi", "7. group e7 e5", "Rivi 3: tässä pitäisi olla siirto 1 tai 'end'"),
    ],
)
def test_a_bad_file_names_its_line_and_keeps_the_game(tmp_path, language, move, message):
    (tmp_path / "{bad}.txt").write_text(OPENING.replace("1. group e7 e5", move))
    console = one_move_in(tmp_path, language=language)
    strike(console, "ctrl+l", "right", "return", "return")
    assert dialog_text(console) == "{bad}\n" + message
    assert len(console.cart.session.game.turns) == 1
    assert console.cart.session.at_risk


def test_a_bad_name_is_refused_and_a_file_can_be_deleted(tmp_path):
    console = one_move_in(tmp_path)
    strike(console, "ctrl+s")
    console.type("/")
    console.run(4)
    strike(console, "return")
    assert "cannot be the name" in dialog_text(console)
    strike(console, "return", "backspace", "return", "ctrl+l")
    click_control(console, "ask delete")
    assert (tmp_path / "Xhess 1.txt").exists()
    click_control(console, "delete", 1)
    assert not (tmp_path / "Xhess 1.txt").exists()
    assert console.cart.session.at_risk


def test_it_does_not_quit_when_the_game_could_not_be_saved(tmp_path):
    console = one_move_in(tmp_path)
    with full_disk():
        strike(console, "ctrl+q", "return", "return")
    assert (console.finished, console.cart.session.at_risk) == (False, True)
    assert "could not be written" in dialog_text(console)


def test_games_saved_after_a_restore_get_names_of_their_own(tmp_path):
    console = one_move_in(tmp_path)
    snapshot = console.snapshot()
    for _ in range(3):
        console.restore(snapshot)
        strike(console, "ctrl+s", "return")
    assert sorted(path.stem for path in tmp_path.glob("X*")) == ["Xhess 1", "Xhess 2", "Xhess 3"]


def test_another_consoles_game_is_not_replaced_unasked(tmp_path):
    console = one_move_in(tmp_path)
    (tmp_path / "Xhess 1.txt").write_text("theirs")
    strike(console, "ctrl+s", "return")
    assert (console.cart.dialog, (tmp_path / "Xhess 1.txt").read_text()) == ("replace", "theirs")


def test_three_hundred_games_are_all_listed(tmp_path):
    for number in range(1, 301):
        (tmp_path / f"Xhess {number}.txt").write_text(OPENING)
    console = one_move_in(tmp_path)
    strike(console, "ctrl+s", "return", "ctrl+l")
    assert len(console.cart.saves.names) == 301
