import numpy as np
import pytest

from tests.support import MACHINES
from vbios import Cart, Inks, Pick
from vconsole import Console

PRIMARIES = [0x000000, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF]
GREYS = [0x111111 * level for level in range(15)]


def stripes(order, effect=lambda screen, ticks: None):
    class Stripes(Cart, inks=Inks(PRIMARIES)):
        ticks: int = 0

        def update(self, system):
            self.ticks += 1

        def draw(self, screen):
            for place, ink in enumerate(order):
                screen.fill_rect(place * 40, 0, 40, 200, ink)
            effect(screen, self.ticks)

    return Stripes


@pytest.mark.parametrize("machine", MACHINES)
def test_cycling_looks_like_drawing_the_other_inks_and_lasts_one_frame(machine):
    cycled = Console(stripes([1, 2, 3, 4], lambda s, t: t or s.cycle_inks(range(1, 4), 1)), machine)
    for order in ([3, 1, 2, 4], [1, 2, 3, 4]):
        expected = Console(stripes(order), machine).frame(captions=False)
        assert np.array_equal(cycled.frame(captions=False), expected)
        cycled.run()


@pytest.mark.parametrize("machine", ["vga", "st", "aga"])
def test_with_a_register_for_each_ink_cycling_leaves_vram_alone(machine):
    console = Console(stripes([1, 2, 3], lambda s, t: s.cycle_inks([1, 2, 3], t)), machine)
    video, first = console._core.machine.video, console.frame(captions=False)
    vram = video.vram.copy()
    console.run()
    assert not np.array_equal(console.frame(captions=False), first)
    assert np.array_equal(video.vram, vram)


@pytest.mark.parametrize("machine", ["vga", "st", "aga"])
def test_a_snapshot_taken_in_mid_cycle_leaves_no_stale_colours(machine):
    console = Console(stripes([1, 2, 3], lambda s, t: t or s.cycle_inks([1, 2, 3], 1)), machine)
    console.frame()
    console.run()
    console.restore(console.snapshot())
    expected = Console(stripes([1, 2, 3]), machine).frame(captions=False)
    assert np.array_equal(console.frame(captions=False), expected)


def test_swaps_add_up():
    def twice(screen, ticks):
        screen.swap_inks({1: 2})
        screen.swap_inks([0, 1, 3])

    assert Console(stripes([1], twice)).frame(captions=False)[0, 0].tolist() == [0, 0, 255]


def sky(inks, ink=1):
    class Sky(Cart, inks=inks):
        def draw(self, screen):
            screen.clear(1)
            screen.fill_rect(160, 0, 160, 200, 2)
            screen.gradient(ink, [0x0000FF], 100, 150)
            screen.gradient(ink, [0xFF0000, 0x00FF00], 50, 100)

    return Sky


@pytest.mark.parametrize("machine", ["vga", "st", "tt", "falcon", "ecs", "aga"])
@pytest.mark.parametrize("picks", [[], [Pick(GREYS)]])
def test_a_gradient_changes_its_own_ink_in_its_own_rows(machine, picks):
    crowd = [0x000000, 0xFFFFFF, 0xFFFFFF, *(0x010203 * n for n in range(80))]
    console = Console(sky(Inks(crowd, solid=[2], raster=[1], picks=picks)), machine)
    frame = console.frame(captions=False)
    left, top, scale_x, scale_y = map(int, console._core.program.placement)
    rows = frame[top : top + 200 * scale_y : scale_y]
    assert rows[[49, 50, 99, 100, 149, 150], left].tolist() == [
        *([255, 255, 255], [255, 0, 0], [0, 255, 0]),
        *([0, 0, 255], [0, 0, 255], [255, 255, 255]),
    ]
    assert len(np.unique(rows[50:100, left], axis=0)) > 2
    assert len(np.unique(rows[:, left + 200 * scale_x], axis=0)) == 1


def test_without_a_register_to_spare_the_ink_keeps_its_colour():
    frame = Console(sky(Inks([0, 0xFFFFFF, 0], raster=[1])), "cga").frame(captions=False)
    assert np.all(frame[:, 0] == 255)


def test_a_gradient_on_an_ordinary_ink_names_the_cure():
    with pytest.raises(ValueError, match=r"raster=\[2\]"):
        Console(sky(Inks(PRIMARIES), ink=2)).frame()
