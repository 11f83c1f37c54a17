import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import MACHINES, colours_in
from vconsole import Machine
from vconsole.hardware.profiles import PROFILES
from vconsole.hardware.video.kernels import Layout, Placement
from vconsole.hardware.video.view import present

EVERY_MODE = [(name, mode.name) for name in MACHINES for mode in PROFILES[name].modes]


def video_in(machine, mode):
    video = Machine(machine).video
    video.set_mode(mode)
    return video


def noise(video, seed=0):
    video.vram[:] = np.random.default_rng(seed).integers(0, 256, len(video.vram), np.uint8)


def pixel_values(video):
    """The picture by the data sheets' address formulas, one pixel at a time."""
    mode, vram = video.mode, video.vram.astype(np.int64)
    y, x = np.mgrid[: mode.height, : mode.width]
    row, bit, planes = video.start + y * video.pitch, 7 - x % 8, range(mode.depth)

    def at(address):
        return vram[address % len(vram)]

    match mode.layout:
        case Layout.CHUNKY:
            return at(row + x)
        case Layout.WORDS:
            return at(row + 2 * x) << 8 | at(row + 2 * x + 1)
        case Layout.BYTE_PLANAR:
            return at(row + x % 4 * video.plane_stride + x // 4)
        case Layout.PLANAR:
            return sum((at(row + p * video.plane_stride + x // 8) >> bit & 1) << p for p in planes)
        case Layout.INTERLEAVED:
            word = row + x // 16 * 2 * mode.depth + x % 16 // 8
            return sum((at(word + 2 * p) >> bit & 1) << p for p in planes)
    offset = (video.start + y // 2 * video.pitch + x * mode.depth // 8) % 8192
    return at(y % 2 * 8192 + offset) >> (8 - mode.depth - x * mode.depth % 8) & 2**mode.depth - 1


def test_the_profiles_are_the_thirteen_machines():
    assert list(PROFILES) == MACHINES


@pytest.mark.parametrize(
    ("machine", "mode", "refresh", "aspect"),
    [
        ("st", "low", 50.053, (5, 6)),
        ("ste", "medium", 50.053, (5, 12)),
        ("st", "high", 71.475, (5, 6)),
        ("tt", "tt-low", 59.94, (2, 1)),
        ("falcon", "truecolor", 59.94, (1, 1)),
        ("ecs", "lores", 49.920, (16, 15)),
        ("aga", "hires", 49.920, (8, 15)),
        ("cga", "04h", 59.92, (5, 6)),
        ("ega", "10h", 59.70, (35, 48)),
        ("ega-mono", "0fh", 49.36, (35, 48)),
        ("mcga", "13h", 70.09, (5, 6)),
        ("vga", "10h", 70.09, (35, 48)),
        ("vga", "12h", 59.94, (1, 1)),
        ("vga", "modex", 59.71, (1, 1)),
    ],
)
def test_refresh_and_pixel_aspect(machine, mode, refresh, aspect):
    found = video_in(machine, mode).mode
    assert float(found.refresh) == pytest.approx(refresh, abs=0.006)
    assert found.aspect.as_integer_ratio() == aspect


@pytest.mark.parametrize(
    ("richer", "ancestor"),
    [
        *[(atari, "st") for atari in ("ste", "tt", "falcon")],
        *[(card, "cga") for card in ("ega", "ega64", "mcga")],
        *[("vga", card) for card in ("ega", "ega-mono", "mcga", "vga-mono")],
        ("aga", "ecs"),
    ],
)
def test_a_richer_machine_has_its_ancestors_modes(richer, ancestor):
    assert set(Machine(ancestor).video.modes) <= set(Machine(richer).video.modes)


@pytest.mark.parametrize(("machine", "mode"), EVERY_MODE)
def test_present_packs_what_the_address_formulas_read(machine, mode):
    video = video_in(machine, mode)
    random, found = np.random.default_rng(1), video.mode
    inks = random.integers(0, 256, (found.height, found.width), np.uint8)
    patterns = random.integers(0, 2**found.depth, (4, 4, 256), np.uint16)
    video.start = len(video.vram) - 1001  # so that a row straddles the end of memory

    present(video, inks, Placement(), patterns)

    y, x = np.mgrid[: found.height, : found.width]
    assert np.array_equal(pixel_values(video), patterns[y % 4, x % 4, inks])


@pytest.mark.parametrize("scale", [(1, 1), (2, 1), (2, 2), (3, 4)])
def test_present_enlarges_and_borders(scale):
    video = video_in("vga", "13h")
    inks = np.random.default_rng(2).integers(1, 256, (30, 70), np.uint8)
    identity = np.tile(np.arange(256, dtype=np.uint16), (4, 4, 1))
    present(video, inks, Placement(5, 7, *scale), identity)
    expected = np.zeros((200, 320), np.uint8)
    expected[7 : 7 + 30 * scale[1], 5 : 5 + 70 * scale[0]] = np.kron(inks, np.ones(scale[::-1]))
    assert np.array_equal(pixel_values(video), expected)
    with pytest.raises(ValueError, match="does not fit"):
        present(video, inks, Placement(300, 0, *scale), identity)


@settings(max_examples=40)
@given(
    st.sampled_from([("st", "low"), ("cga", "04h"), ("cga", "06h"), ("ecs", "lores")])
    | st.sampled_from([("vga", "modex"), ("mcga", "13h"), ("ega64", "10h")]),
    *[st.integers(-(2**33), 2**33)] * 3,
)
def test_any_addresses_wrap_within_vram(choice, start, pitch, stride):
    video = video_in(*choice)
    noise(video)
    video.start, video.pitch, video.plane_stride = start, pitch, stride
    assert np.array_equal(video.scanout(), video.palette.colours()[pixel_values(video)])


def test_start_address_flips_pages_and_scrolls():
    video = video_in("st", "low")
    noise(video)
    first = video.scanout()
    video.start = 160 * 7
    assert np.array_equal(video.scanout()[:-7], first[7:])
    video.write(32000, bytes(32000))
    video.start = 32000
    assert not video.scanout().any()


def test_raster_writes_take_effect_at_their_line_and_last_one_frame():
    video = video_in("ecs", "lores")
    video.raster = [(200, 0, 0x00F), (100, 0, 0xF00), (999, 0, 0xFFF)]
    for _ in range(2):
        frame = video.scanout()
        assert colours_in(frame[:100]) == {(0, 0, 0)}
        assert colours_in(frame[100:200]) == {(255, 0, 0)}
        assert colours_in(frame[200:]) == {(0, 0, 255)}
    assert video.palette[0] == 0


def test_a_raster_write_changes_every_colour_that_hangs_on_the_register():
    video = video_in("ecs", "ehb")
    video.write(5 * 10240, b"\xff" * 10240)
    video.raster = [(1, 0, 0xF00)]
    assert video.scanout()[:2, 0].tolist() == [[0, 0, 0], [119, 0, 0]]
    video = video_in("cga", "04h")
    video.vram[:] = 0x55
    video.palette[0], video.raster = 0x00, [(1, 0, 0x30)]
    assert video.scanout()[:2, 0].tolist() == [[0, 170, 0], [85, 255, 255]]


@pytest.mark.parametrize(
    ("machine", "mode", "value", "colour"),
    [
        ("st", "low", 0xFFF, (255, 255, 255)),
        ("st", "low", 0x888, (0, 0, 0)),
        ("st", "low", 0x123, (36, 73, 109)),
        ("ste", "low", 0x777, (238, 238, 238)),
        ("falcon", "low", 0x888, (17, 17, 17)),
        ("ega", "10h", 0x06, (170, 170, 0)),
        ("ega", "0dh", 0x06, (170, 85, 0)),
        ("vga-mono", "13h", (63, 0, 0), (77, 77, 77)),
        ("vga-mono", "10h", 0x3F, (255, 255, 255)),
    ],
)
def test_palette_rules(machine, mode, value, colour):
    video = video_in(machine, mode)
    video.palette[0] = value
    assert colours_in(video.scanout()) == {colour}


def test_aga_halves_eight_bit_levels():
    video = video_in("aga", "ehb")
    video.palette[0] = 0xFF8002
    video.write(5 * 10240, b"\xff" * 10240)
    assert colours_in(video.scanout()) == {(127, 64, 1)}


def test_mono_ega_blinks_every_sixteen_frames():
    machine = Machine("ega-mono")
    video = machine.video
    video.palette[4], video.blink = 0x18, True
    video.write(28000, b"\xff" * 28000)
    levels = []
    for _ in range(33):
        levels.append(video.scanout()[0, 0, 0])
        machine.next_interrupt()
    assert levels == [255] * 16 + [0] * 16 + [255]


def test_an_amiga_takes_fewer_planes():
    video = Machine("aga").video
    video.set_mode("lores", planes=2)
    video.vram[:] = 255
    video.palette[3] = 0x123456
    assert colours_in(video.scanout()) == {(0x12, 0x34, 0x56)}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Machine("c64"), "choose from: st, ste"),
        (lambda: Machine("mcga").video.set_mode("12h"), "choose from: 13h, 11h"),
        (lambda: Machine("st").video.set_mode("low", planes=2), "cannot have 2 planes"),
        (lambda: Machine("cga").video.write(16384, b"x"), "do not fit the 16384 bytes"),
        (lambda: Machine("cga").video.write(-1, b"x"), "do not fit"),
        (lambda: Machine("st").video.palette.__setitem__(16, 0), "this mode has 16"),
        (lambda: Machine("st").video.palette.__setitem__(0, 1 << 16), "0 to 0xffff"),
        (lambda: Machine("st").video.palette.__setitem__(0, "red"), "whole numbers"),
        (lambda: Machine("vga").video.palette.__setitem__(0, (64, 0, 0)), "each 0 to 63"),
    ],
)
def test_wrong_calls_name_the_cause(call, message):
    with pytest.raises((ValueError, IndexError), match=message):
        call()
