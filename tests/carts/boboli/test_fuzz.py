"""The fuzzer's aids lead it to the village and the dungeons."""

from tests.support import tap
from vcarts.boboli.fuzz import RulesMachine
from vconsole import Console


def test_a_game_of_the_rules_begins_with_an_errand_the_shop_and_the_puzzles():
    machine = RulesMachine()
    machine.start(seed=599, players=1, small=False, feud=False)
    world = machine.world
    assert world.errands
    assert world.gear
    assert world.lit
    assert any(home != tile for home, tile in world.blocks.items())


def test_taking_an_errand_is_progress():
    console = Console("boboli", seed=1)
    tap(console, "return")
    tap(console, "escape")
    console.run(2)
    before = console.cart.fuzz_progress()
    for key, ticks in (("down", 10), ("right", 50)):
        console.press(key)
        console.run(ticks)
        console.release(key)
    assert console.cart.fuzz_progress() != before
