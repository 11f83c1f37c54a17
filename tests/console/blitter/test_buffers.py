"""C stays inside its buffers, whatever is done to their arrays. `make sanitize` sees most."""

import ctypes
from contextlib import suppress

import numpy as np
import pytest

from vconsole import Machine
from vconsole.blitter import Font, Surface
from vconsole.hardware.video.kernels import Placement
from vconsole.hardware.video.view import present

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")
PATTERNS = np.broadcast_to(np.arange(256, dtype=np.uint16), (4, 4, 256)).copy()
CHANGES = {
    "resize": lambda array: array.resize(1, refcheck=False),
    "grow": lambda array: array.resize(1 << 22, refcheck=False),
    "shape": lambda array: setattr(array, "shape", (-1, 2)),
    "dtype": lambda array: setattr(array, "dtype", np.uint64),
    "strides": lambda array: setattr(array, "strides", (0,) * array.ndim),
    "state": lambda array: array.__setstate__(np.zeros(1, np.uint8).__reduce__()[2]),
}


def change_with_bases(array, how):
    while isinstance(array, np.ndarray):
        base = array.base
        with suppress(ValueError, AttributeError):
            CHANGES[how](array)
        array = base


class Meddler:
    """A number that does something when it is converted."""

    def __init__(self, action):
        self.action = action

    def __float__(self):
        self.action()
        return 0.0


@pytest.mark.parametrize("how", CHANGES)
@pytest.mark.parametrize("machine", ["cga", "vga"])
def test_vram_stays_whole(machine, how):
    video, other = Machine(machine).video, Machine(machine).video
    change_with_bases(video.vram, how)
    for each in video, other:
        present(each, np.ones((200, 320), np.uint8), Placement(), PATTERNS)
    assert np.array_equal(video.vram, other.vram)
    assert np.array_equal(video.scanout(), other.scanout())


@pytest.mark.parametrize("how", CHANGES)
def test_a_surface_keeps_its_memory(how):
    surface, target = Surface(64, 64), Surface(64, 64)
    surface.clear(7)
    change_with_bases(surface.pixels, how)
    litter = [np.zeros(64 * 64, np.uint8) for _ in range(8)]
    target.blit(surface, 0, 0)
    surface.clear(9)
    assert (target.pixels == 7).all()
    assert not np.any(litter)


def test_a_surface_or_font_made_anew_in_mid_call():
    surface, font = Surface(64, 64), Font(np.ones((2, 64, 64)), "a")
    surface.text("a", Meddler(lambda: font.__init__(np.zeros((1, 1, 1)), "")), 0, 5, font)
    assert (surface.pixels == 5).all()
    surface.fill_rect(Meddler(lambda: surface.__init__(1, 1)), 0, 64, 64, 7)
    assert surface.pixels.tolist() == [[0]]


def test_a_map_that_shrinks_in_mid_call():
    surface, tiles = Surface(64, 64), np.zeros((64, 64), np.int64)
    x = Meddler(lambda: tiles.resize((1, 1), refcheck=False))
    surface.tilemap(Surface.from_array([[3]]), tiles, x, 0, 1)
    assert surface.pixels.sum() == 3


def test_a_map_without_strides():
    surface = Surface(2, 2)
    surface.tilemap(Surface.from_array([[3]]), (ctypes.c_ubyte * 2 * 2)(), 0, 0, 1)
    assert (surface.pixels == 3).all()


def test_tables_and_names_that_misstate_their_length():
    class Table(bytes):
        def __add__(self, other):
            return b"\1"

        def __len__(self):
            return 256

    class Array(np.ndarray):
        def tobytes(self):
            return Table(b"\1")

    class Names(str):
        def __len__(self):
            return 0

    surface = Surface.from_array([[0, 200]])
    for table in Table(b"\1"), np.ones(1, np.uint8).view(Array):
        surface.remap_rect(0, 0, 2, 1, table)
        assert surface.pixels.tolist() == [[1, 200]]
    with pytest.raises(ValueError, match="glyphs must have shape"):
        Font(np.ones((1, 8, 8)), Names("abc"))


def test_what_is_presented_must_be_bytes_that_fit():
    video = Machine("vga").video
    for inks in np.zeros((200, 320), "V0"), np.zeros((200, 320), int), np.zeros(9, np.uint8):
        with pytest.raises(ValueError, match="inks must be uint8"):
            present(video, inks, Placement(), PATTERNS)
    overflowing = Placement(0, 0, np.int32(1 << 30), 1)
    with pytest.raises(ValueError, match="does not fit"):
        present(video, np.zeros((4, 4), np.uint8), overflowing, PATTERNS)
    with pytest.raises(TypeError):
        video.modes["wide"] = video.mode


def test_a_sound_register_is_numbered_once():
    class Number:
        numbers = iter([8, 0, 8, 8, 8])

        def __index__(self):
            return next(self.numbers)

    sound = Machine("st").sound
    sound.write(Number(), 0xEF)
    assert sound.read(8) == 0x0F
