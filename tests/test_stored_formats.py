"""Files as earlier versions wrote them. A new format adds fixtures; these are never regenerated."""

import shutil

import pytest

from tests.support import FIXTURES, KEEPSAKE, console_on_disk
from vbios import Score
from vconsole import Console
from vconsole.host.preferences import PreferenceStore
from vconsole.runtime.replay import Playback, read_replay
from vconsole.runtime.slot import bundled_carts, load_cart

FORMAT_1 = FIXTURES / "format-1"


def assert_as_it_was_played(cart):
    """`play_a_little`, with a stride of 2."""
    assert (cart.x, cart.typed, cart.mood.value, len(cart.sparks)) == (112, "héllo", "wild", 2)
    assert ([*cart.visits], cart.grid.sum(), cart.runs) == ([(30, 40)], 56, 1)


@pytest.mark.parametrize("machine", ["st", "aga", "vga"])
def test_a_snapshot(machine):
    console = Console(KEEPSAKE, machine)
    console.restore((FORMAT_1 / f"keepsake-{machine}.vsnap").read_bytes())
    assert_as_it_was_played(console.cart)
    console.run(10)
    assert (console.ticks, console.cart.x) == (66, 132)


def test_a_replay():
    playback = Playback(read_replay(FORMAT_1 / "keepsake.vreplay"), load_cart(KEEPSAKE))
    assert (len(list(playback.play())), playback.first_difference) == (56, None)
    assert_as_it_was_played(playback.core.program.cart)
    assert playback.core.machine.name == "ecs"


def test_saves_scores_settings_and_preferences(home):
    shutil.copytree(FORMAT_1 / "home", home)
    program = console_on_disk(KEEPSAKE, home / "carts/keepsake")._core.program
    assert (program.cart.runs, program.settings["stride"]) == (2, 2)
    assert program.scores.table() == [Score(50, "Zoë")]
    values = PreferenceStore(print).values
    assert (values.machine, values.volume, values.keys) == ("falcon", 3, {"keepsake": {"A": "q"}})


@pytest.mark.parametrize("name", bundled_carts())
def test_a_snapshot_of_each_bundled_game(name):
    console = Console(name, "st")
    console.restore((FORMAT_1 / f"{name}.vsnap").read_bytes())
    console.run(60)
    console.cart.check()
    assert (console.ticks, console.frame().any()) == (660, True)
