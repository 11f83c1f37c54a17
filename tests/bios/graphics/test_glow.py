from itertools import combinations

import numpy as np
import pytest

from tests.support import MACHINES
from vbios import Cart, Inks
from vconsole import Console

GREY = 0x44


def showing(effect, machine, **options):
    class Wall(Cart, inks=Inks([0x000000, 0x444444, 0xFFFFFF]), **options):
        on: bool = True

        def draw(self, screen):
            screen.clear(1)
            screen.fill_rect(0, 0, 8, 200, 2)
            if self.on:
                effect(screen)

    console = Console(Wall, machine=machine)
    console.run(1)
    return console


def red_glow(screen):
    screen.glow([1], [0x000000, 0x880000])


@pytest.mark.parametrize(("machine", "error"), [("aga", 1), ("ecs", 13)])
def test_the_copper_runs_an_ink_through_the_colours(machine, error):
    frame = showing(red_glow, machine).frame().astype(int)[28:228]
    wanted = [(GREY + 0x88 * row / 199, GREY, GREY) for row in range(200)]
    assert abs(frame[:, 100] - wanted).max() <= error
    assert (frame[:, 4] == 255).all()


def test_the_copper_reaches_the_rows_beyond_the_canvas_and_line_255():
    frame = showing(lambda screen: screen.glow([0], [0x000088], 210, 220), "aga").frame()
    assert np.flatnonzero(frame[:, 100, 2] == 0x88).tolist() == [*range(238, 248)]


def test_raster_bars_are_level_and_drift():
    console = showing(lambda screen: screen.glow([1], [0x880000]), "st")
    first = console.frame()[:, 8:, 0].astype(int)
    assert (first == first[:, :1]).all()
    assert np.count_nonzero(np.diff(first[:, 0] > 150)) == 8  # the edges of four bars
    console.run(72)  # half way to the next
    assert (console.frame()[:, 8, 0] == np.roll(first[:, 0], 25)).all()


def test_a_vga_cycles_the_colours_in_all_rows():
    console, reds = showing(red_glow, "vga"), []
    for _ in range(3):
        assert len(np.unique(console.frame()[:, 8:, 0])) == 1
        reds.append(console.frame()[0, 8, 0])
        console.run(150)
    assert reds[0] == reds[2] < reds[1] - 70


def test_lamps_light_only_the_inks_that_glow():
    lit, plain = (showing(it, "falcon").frame() for it in (red_glow, id))
    assert len(np.unique(lit[150, :, 0])) > 8
    assert np.array_equal(lit[..., 1:], plain[..., 1:])
    assert np.array_equal(lit[:, :8], plain[:, :8])


def test_a_light_follows_the_camera_keeps_to_the_clip_and_dims_the_rest():
    def lamp(screen):
        screen.clip(0, 0, 200, 200)
        screen.camera(50, 0)
        screen.light(150, 100, 40, 0x008000, beyond=0.5)

    green = showing(lamp, "falcon").frame()[20:220, :, 1].astype(int)
    assert green[100, 100] == pytest.approx(GREY + (128 + GREY) / 2, abs=5)
    assert green[100, 150] == pytest.approx(GREY / 2, abs=5)
    assert green[100, 250] == pytest.approx(GREY, abs=3)


@pytest.mark.parametrize("far", [-1e30, 1e30, float("nan"), float("inf")])
def test_a_light_far_away_lights_nothing(far):
    lit = showing(lambda screen: screen.light(far, far, 50, 0xFFFFFF), "falcon")
    assert np.array_equal(lit.frame(), showing(id, "falcon").frame())


@pytest.mark.parametrize("machine", ["ecs", "aga"])
@pytest.mark.parametrize(("canvas", "tip"), [((320, 200), (128, 60)), (None, (100, 60))])
def test_the_pointer_is_a_sprite_while_the_mouse_is_in_use(machine, canvas, tip):
    console = showing(lambda screen: screen.pointer(), machine, canvas=canvas)
    plain = console.frame()
    console.move(60, 100)
    console.run(1)
    rows, columns = np.nonzero((console.frame() != plain).any(axis=2))
    assert (rows.min(), columns.min()) == tip
    assert (238, 68, 68) in map(tuple, console.frame()[rows, columns].tolist())
    console.run(180)
    assert np.array_equal(console.frame(), plain)


@pytest.mark.parametrize("machine", MACHINES)
def test_nothing_is_left_in_a_snapshot_or_the_next_frame(machine):
    def everything(screen):
        red_glow(screen)
        screen.light(50, 50, 30, 0xFFFFFF)
        screen.pointer()

    drawn, unseen = showing(everything, machine), showing(everything, machine)
    for console in (drawn, unseen):
        console.move(9, 9)
        console.run(1)
    drawn.frame()
    assert drawn.snapshot() == unseen.snapshot()
    drawn.frame()
    drawn.cart.on = unseen.cart.on = False
    assert np.array_equal(drawn.frame(), unseen.frame())


def test_true_colour_is_chosen_only_where_there_is_one():
    for machine, mode in (("falcon", "truecolor"), ("vga", "12h")):
        assert showing(id, machine, canvas=None, true_colour=True).machine.video.mode.name == mode


@pytest.mark.parametrize("cart", ["boboli", "linewars", "molecule", "valency", "xhess"])
def test_each_game_uses_what_each_family_has(cart):
    console = Console(cart, seed=1, settings={"autoplay": "on"})
    console.run(500)
    for machine, more_than in (
        ("st", 16),
        ("ecs", 64 if cart == "boboli" else 32),
        ("falcon", 256),
    ):
        console.switch(machine)
        assert len(np.unique(console.frame().astype(int) @ (1 << 16, 1 << 8, 1))) > more_than
    console.switch("vga")
    lists = []
    for _ in range(3):
        console.run(40)
        console.frame()
        lists.append(list(console.machine.video.raster))
    assert all(one != other for one, other in combinations(lists, 2))
