from dataclasses import replace

import pytest

from vconsole import Machine
from vconsole.hardware.machine import Board
from vconsole.hardware.profiles import PROFILES
from vconsole.hardware.sound import ym2149


@pytest.fixture
def two_chips(monkeypatch):
    """The name of a CGA that has a YM2149 as well as its speaker."""
    chips = (*PROFILES["cga"].sound_chips, ym2149.MODEL)
    monkeypatch.setitem(PROFILES, "two", replace(PROFILES["cga"], name="two", sound_chips=chips))
    return "two"


def test_every_sound_chip_is_saved_and_loaded(two_chips):
    board, twin = Board(two_chips), Board(two_chips)
    board.machine.sound.write(0x61, 3)
    board.sound[1].chip.write(8, 15)
    twin.load(board.save(False))
    assert (twin.machine.sound.read(0x61), twin.sound[1].chip.read(8)) == (3, 15)


def test_a_state_from_before_a_sound_chip_was_added_still_loads(two_chips):
    old, new = Board("cga"), Board(two_chips)
    old.machine.sound.write(0x61, 3)
    new.load(old.save(False))
    assert (new.machine.sound.read(0x61), new.sound[1].chip.read(8)) == (3, 0)


def test_a_state_with_too_many_sound_chips_is_refused(two_chips):
    with pytest.raises(ValueError, match="does not have 2 sound chips"):
        Board("cga").load(Board(two_chips).save(False))


@pytest.mark.parametrize("name", ["st", "aga", "cga"])
def test_a_cart_does_not_see_what_drives_the_chips(name):
    machine = Machine(name)
    for part in (machine, machine.video, machine.timers, machine.sound, machine.uart):
        assert not {"save", "load", "advance", "deliver", "state", "present"} & set(dir(part))
