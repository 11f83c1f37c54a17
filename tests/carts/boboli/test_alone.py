"""A quest for two, when one of the players has gone."""

import pytest

from tests.bios.link.test_resuming import BAD, agreed, linked, replace
from tests.support import console_on_disk, run_together, tap
from vbios import Button
from vbios.state import Random
from vcarts.boboli import rules
from vcarts.boboli.assets import CAST, bundled_map
from vcarts.boboli.rules.context import Context


def quest(folder, **faults):
    consoles = linked("boboli", folder, **faults)
    for button in (Button.A, Button.B):
        tap(consoles[0], button)
        run_together(consoles, 40)
    assert consoles[1].cart.page.value == "play"
    return consoles


def test_the_world_crosses_a_bad_line_within_five_seconds(tmp_path):
    consoles = quest(tmp_path, **BAD)
    before = agreed(consoles)
    replace(consoles, 0, console_on_disk("boboli", tmp_path / "0"), **BAD)
    run_together(consoles, 300)
    assert agreed(consoles) > before + 30
    consoles[0].cart.check()


@pytest.mark.parametrize("side", [0, 1])
def test_the_one_who_stays_plays_on_and_keeps_their_own_saved_game(side, tmp_path):
    tap(console_on_disk("boboli", tmp_path / str(side)), Button.A, "escape", "escape")
    own = (tmp_path / f"{side}/game.vsave").read_bytes()
    consoles = quest(tmp_path)
    for button in (Button.START, Button.X):  # the other leaves in a feud, with the map up
        tap(consoles[1 - side], button)
        run_together(consoles, 10)
    console = consoles[side]
    console.unlink()
    world = console.cart.world
    assert world.feud
    places = [body.y for body in world.bodies]
    console.press(Button.DOWN)
    console.run(10)
    console.release(Button.DOWN)
    assert [body.y != y for body, y in zip(world.bodies, places, strict=True)] == [not side, side]
    tap(console, Button.START)
    tick = world.tick
    console.run(5)
    assert (world.tick, world.feud) == (tick, False), "his map alone stops the game"
    tap(console, "escape", "escape", Button.DOWN, Button.A)
    assert console.cart.page.value == "title"
    tap(console, Button.A, Button.B, "escape")
    console.cart.check()
    assert (console.cart.page.value, console.frame().any()) == ("leaving", True)
    assert [path.read_bytes() for path in (tmp_path / str(side)).rglob("game*")] == [own]


@pytest.mark.parametrize(("away", "hurt"), [(1, False), (-1, True)])
def test_nothing_hurts_the_knight_who_waits(away, hurt):
    world = rules.new_world(bundled_map(), CAST, 2)
    body, random = world.bodies[1], Random()
    world.bodies[0].flash = 1000
    Context(world, CAST, random).add_actor("wolf", body.x + 200, body.y).alert = True
    for _ in range(200):
        rules.step(world, CAST, [rules.Orders()] * 2, random, away)
    assert (body.life < body.max_life) == hurt
