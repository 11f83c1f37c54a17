import numpy as np
import pytest

from tests.support import MACHINES, colours_in
from vbios import Cart, InkMixer, Inks, Pick
from vbios.graphics.inks import DEFAULT_INKS
from vconsole import Console
from vconsole.hardware.profiles import PROFILES

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def swatches(machine, inks, mode=None, count=None):
    """A 4x4 patch of the frame for each ink."""

    class Chart(Cart, inks=inks, canvas=None):
        def draw(self, screen):
            for ink in range(256):
                screen.fill_rect(ink % 16 * 4, ink // 16 * 4, 4, 4, ink)

    console = Console(Chart, machine)
    if mode:
        console.machine.video.set_mode(mode)
    patches = console.frame()[:64, :64].reshape(16, 4, 16, 4, 3).swapaxes(1, 2)
    return patches.reshape(256, 4, 4, 3)[: count or len(inks)]


@pytest.mark.parametrize(
    ("machine", "canvas_mode", "own_mode"),
    [
        ("st", "low", "low"),
        ("tt", "tt-low", "tt-medium"),
        ("falcon", "truecolor", "vga256"),
        ("ecs", "ehb", "hires"),
        ("aga", "lores", "hires"),
        ("cga", "04h", "04h"),
        ("ega", "0dh", "10h"),
        ("ega64", "0dh", "10h"),
        ("mcga", "13h", "13h"),
        ("vga", "13h", "12h"),
        ("vga-mono", "13h", "12h"),
    ],
)
def test_the_best_mode_is_picked(machine, canvas_mode, own_mode):
    class Native(Cart, canvas=None):
        pass

    assert Console(Cart, machine).machine.video.mode.name == canvas_mode
    assert Console(Native, machine).machine.video.mode.name == own_mode


@pytest.mark.parametrize(
    ("machine", "mode"), [(name, mode.name) for name in MACHINES for mode in PROFILES[name].modes]
)
def test_black_and_white_are_solid_in_every_mode(machine, mode):
    patches = swatches(machine, DEFAULT_INKS, mode)
    assert colours_in(patches[0]) == {BLACK}
    assert colours_in(patches[15]) == {WHITE}


@pytest.mark.parametrize(
    ("machine", "mode"),
    [("st", "low"), ("ecs", "lores"), ("ecs", "ehb"), ("ega", "0dh"), ("ega", "10h")],
)
def test_the_first_sixteen_inks_stay_solid_and_distinct(machine, mode):
    patches = swatches(machine, DEFAULT_INKS, mode, count=16)
    assert [len(colours_in(patch)) for patch in patches] == [1] * 16
    assert len(colours_in(patches)) == 16


def test_a_machine_with_enough_colours_shows_them_exactly():
    colours = np.random.default_rng(0).integers(0, 256, (256, 3)).tolist()
    assert swatches("aga", Inks(colours))[:, 1, 2].tolist() == colours


@pytest.mark.parametrize(("machine", "mode"), [("st", "high"), ("ega-mono", "0fh"), ("st", "low")])
def test_dither_keeps_the_brightness_of_a_ramp(machine, mode):
    ramp = Inks([(level,) * 3 for level in range(256)])
    brightness = swatches(machine, ramp, mode).mean(axis=(1, 2, 3))
    assert np.abs(brightness - np.arange(256)).max() < 20


@pytest.mark.parametrize("machine", MACHINES)
def test_solid_inks_are_never_dithered(machine):
    colours = np.random.default_rng(1).integers(0, 256, (256, 3)).tolist()
    patches = swatches(machine, Inks(colours, solid=range(0, 256, 2)))
    assert {len(colours_in(patch)) for patch in patches[::2]} == {1}


def test_a_pick_decides_the_mapping():
    red, green, yellow = (255, 85, 85), (85, 255, 85), (255, 255, 85)
    pick = Pick([BLACK, yellow, red, green], {1: 2, 2: (1, 3), 3: (0, 1, 0.25)})
    patches = swatches("cga", Inks([0, 0x0000FF, 0x0000FF, 0xFFFFFF], picks=[pick]))
    assert colours_in(patches[1]) == {red}
    assert colours_in(patches[2]) == {yellow, green}
    assert (patches[3] == yellow).all(axis=2).sum() == 4


def test_a_mixed_ramp_is_smooth_where_it_can_be_and_dithered_where_not():
    mixer = InkMixer([0x000000, 0xFFFFFF], [0, 0x55FFFF, 0xFF55FF, 0xFFFFFF], (0, 3), (0, 2))
    assert mixer.ramp(5, (0, 1), (0, 2), (0, 1)) == range(2, 7)
    assert swatches("aga", mixer.inks())[2:, 0, 0, 0].tolist() == [0, 64, 128, 191, 255]
    magenta = (swatches("cga", mixer.inks())[2:] == (255, 85, 255)).all(axis=3)
    assert magenta.sum(axis=(1, 2)).tolist() == [0, 4, 8, 12, 16]


def test_a_cart_can_keep_vram_to_itself():
    class Direct(Cart, present=False):
        def on_machine(self, system):
            video = system.machine.video
            video.set_mode("high")
            video.write(0, b"\xf0")

    row = Console(Direct, "st").frame()[0, :8, 0]
    assert row.tolist() == [0] * 4 + [255] * 4


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Inks([]), "1 to 256"),
        (lambda: Inks(["red"]), "a colour is"),
        (lambda: Inks([0], solid=[1]), "no ink 1"),
        (lambda: Pick([0, 1], {0: 2}), "ink 0 cannot be 2"),
        (lambda: type(Cart)("Big", (Cart,), {}, canvas=(640, 480)), "canvas=None"),
    ],
)
def test_wrong_declarations_name_the_cause(make, message):
    with pytest.raises(ValueError, match=message):
        make()
