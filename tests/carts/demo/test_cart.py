"""The order of the parts, and that each works by the hardware that its caption names."""

import numpy as np
import pytest

from vcarts.demo.cart import WIPE_TICKS
from vcarts.demo.sound.score import PART_TICKS
from vcarts.demo.view import overlays
from vcarts.demo.view.parts import PARTS
from vconsole import Console
from vconsole.hardware.profiles import PROFILES

RASTER, CYCLING, FLIPPING, SCROLLING, HAM, TRUE_COLOUR, TIMERS, CHIPS = range(8)
PARALLAX, LAST = 11, len(PARTS) - 1


def at(part, machine, age=200, console=None):
    console = console or Console("demo", machine)
    console.cart.part = console.cart.coming = part
    console.cart.age = age
    console.switch(machine)
    return console


def picture(console):
    frame = console.frame(captions=False)
    return frame[: len(frame) * 84 // 100]


def colours_in(frame):
    return len(np.unique(frame.astype(int) @ (65536, 256, 1)))


def tap(console, key):
    console.press(key)
    console.run()
    console.release(key)
    console.run()


@pytest.mark.parametrize("part", range(len(PARTS)))
def test_every_machine_moves_captions_and_catches_up_after_a_switch(part, monkeypatch):
    captions = []
    for name in ("draw_caption", "caption_strip"):
        show = getattr(overlays, name)
        monkeypatch.setattr(
            overlays, name, lambda *given, show=show: captions.append(given[1:]) or show(*given)
        )
    console = Console("demo")
    for machine in PROFILES:
        before = picture(at(part, machine, age=216, console=console))
        console.run(4)
        after = console.frame(captions=False)
        assert colours_in(before[::9, ::3]) >= 3, machine
        assert not np.array_equal(before, after[: len(before)]), machine
        assert (console.cart.part, console.cart.age) == (part, 220), machine
        console.switch(machine)
        rows = 4 if part == PARALLAX else None  # timer B's splits need a frame to pass
        assert np.array_equal(after[:rows], console.frame(captions=False)[:rows]), machine
    assert max(len(line) for lines in captions for line in lines) <= 52  # of 6 pixels, in 312


@pytest.mark.parametrize("part", [CYCLING, FLIPPING, SCROLLING, HAM, TIMERS])  # VRAM or timer kept
def test_a_restore_in_mid_wipe_goes_on_the_same(part):
    console, other = at(part, "ecs", age=WIPE_TICKS - 3), Console("demo", "ecs")
    console.run()
    other.restore(console.snapshot())
    for _ in range(4):
        assert np.array_equal(console.frame(captions=False), other.frame(captions=False))
        console.run()
        other.run()


def test_the_last_part_wipes_to_black_and_leads_to_the_first():
    console = at(LAST, "st", age=PART_TICKS - WIPE_TICKS - 1)
    console.run(WIPE_TICKS)
    assert (console.cart.part, picture(console).any()) == (LAST, False)
    console.run()
    assert (console.cart.part, console.cart.age) == (RASTER, 0)


@pytest.mark.parametrize(
    ("keys", "part"), [("right", 1), ("space", 1), ("left", 13), ("right right right left", 2)]
)
def test_skipping(keys, part):
    console = Console("demo", "cga")
    for key in keys.split():
        tap(console, key)
    console.run(WIPE_TICKS)
    assert console.cart.part == part


@pytest.mark.parametrize(("machine", "registers"), [("st", 16), ("ecs", 32), ("cga", 4)])
def test_raster_bars_show_more_colours_than_the_mode_has(machine, registers):
    assert colours_in(picture(at(RASTER, machine))) > registers


def test_no_cga_bar_has_the_colours_of_the_logo():
    behind = {value & 15 for _, _, value in at(RASTER, "cga", age=260).machine.video.raster}
    assert {3, 5} <= behind
    assert not behind & {11, 13}


@pytest.mark.parametrize("machine", ["st", "falcon", "aga", "ega", "ega64", "ega-mono", "mcga"])
def test_the_tunnel_leaves_vram_alone(machine):
    console = at(CYCLING, machine)
    vram, before = console.machine.video.vram.copy(), picture(console)
    console.run(20)
    assert np.array_equal(vram, console.machine.video.vram)
    assert not np.array_equal(before, picture(console))


@pytest.mark.parametrize("machine", ["st", "falcon", "aga", "ega64", "vga"])
def test_flipping_never_touches_the_page_on_show(machine):
    console = at(FLIPPING, machine)
    video = console.machine.video
    for _ in range(2):
        start, shown = video.start, video.scanout()
        console.run()
        flipped, video.start = video.start, start
        assert flipped != start
        assert np.array_equal(video.scanout(), shown)
        video.start = flipped


@pytest.mark.parametrize(("machine", "rows"), [("st", 40), ("cga", 40), ("ega-mono", 80)])
def test_scrolling_moves_the_start_address_and_wraps(machine, rows):
    console = at(SCROLLING, machine, age=400)
    start, before = console.machine.video.start, picture(console)
    console.run(40)
    assert console.machine.video.start > start
    assert np.array_equal(before[rows:], picture(console)[:-rows])


@pytest.mark.parametrize(
    ("part", "machine", "least"),
    [(HAM, "ecs", 500), (HAM, "aga", 5000), (TRUE_COLOUR, "falcon", 5000)],
)
def test_more_colours_than_any_palette(part, machine, least):
    assert colours_in(picture(at(part, machine))) > least


@pytest.mark.parametrize("machine", ["st", "ecs", "vga"])
def test_the_spare_timer_runs_in_its_part_only(machine):
    console = at(TIMERS, machine)
    console.run(10)
    assert console.cart.interrupts == pytest.approx(3840 / 6, rel=0.01)
    tap(console, "right")
    console.run(WIPE_TICKS + 5)
    assert console.cart.interrupts == 0
