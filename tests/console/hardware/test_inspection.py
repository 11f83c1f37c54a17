import numpy as np
import pytest

from vconsole.hardware.inspection import Inspection
from vconsole.hardware.machine import Board
from vconsole.hardware.registers import amiga as r
from vconsole.hardware.registers import atari, pc

END, LIST = (0xFFFF, 0xFFFE), 0x40000


def words(*values):
    return np.array(values, ">u2").tobytes()


def move(register, value):
    return register - r.CUSTOM, value


def point(register, address):
    return *move(register, address >> 16), *move(register + 2, address & 0xFFFF)


def with_copper(*program, machine="ecs"):
    board = Board(machine)
    bus = board.machine.bus
    bus.load(LIST, words(*program))
    bus.poke32(r.COP1LCH, LIST)
    bus.poke16(r.DMACON, r.SETCLR | r.COPEN | r.SPREN)
    return board


def values(board):
    groups = Inspection(board).registers()
    return {(group.title, row.name): row.value for group in groups for row in group.rows}


def test_the_copper_list_is_followed_through_a_skip_and_a_jump():
    board = with_copper(
        *(0x5007, 0xFFFE, 0x4001, 0xFF01),
        *move(r.COPJMP1, 0),
        *point(r.COP2LCH, LIST + 0x100),
        *move(r.COPJMP2, 0),
    )
    board.machine.bus.load(LIST + 0x100, words(*move(r.COLOR01, 0xF80), *END))
    frame = Inspection(board).amiga
    assert [" ".join(each.text) for each in frame.copper] == [
        *("WAIT $50,$06", "SKIP $40,$00 &$7F00", "MOVE $0000,COPJMP1", "MOVE $0004,COP2LCH"),
        *("MOVE $0100,COP2LCL", "MOVE $0000,COPJMP2", "MOVE $0F80,COLOR01", "WAIT $FF,$FE"),
    ]
    coloured = [(each.address, each.line, each.colour) for each in frame.copper if each.colour]
    assert coloured == [(LIST + 0x100, 0x50, 0xF80)]
    assert frame.ending == "Waits for the next frame"


@pytest.mark.parametrize(
    ("program", "ending"), [(move(r.COPJMP1, 0), "Still running"), ((0, 0), "Stops")]
)
def test_a_list_without_an_end_is_listed_once(program, ending):
    frame = Inspection(with_copper(*program)).amiga
    assert (len(frame.copper), frame.ending.startswith(ending)) == (1, True)


@pytest.mark.parametrize("machine", ["ecs", "aga"])
def test_planes_that_only_the_copper_points_to_make_up_the_picture(machine):
    board = with_copper(
        *move(r.BPLCON0, 0x2200),
        *point(r.BPL1PTH, 0x10000),
        *point(r.BPL2PTH, 0x20000),
        *(0x8007, 0xFFFE, *point(r.BPL1PTH, 0x18000), *move(r.BPL2MOD, 0xFFB0)),
        *(0xA051, 0xFFFE, *move(r.BPLCON0, 0x1200)),  # too late for this line's fetch
        *END,
        machine=machine,
    )
    board.video.vram[0x10000:0x30000] = np.random.default_rng(0).integers(0, 256, 0x20000)
    pictures = Inspection(board).planes().pictures
    assert [*pictures] == ["BPL1 010000", "BPL2 020000"]
    low, high = pictures.values()
    assert np.array_equal(board.video.colours()[low | high << 1], board.video.scanout())
    assert values(board)["Bitplanes", "BPL1PT"] == "010000"


def test_sprites_have_their_places_colours_reuse_and_attachment():
    pointers = *point(r.SPR2PTH, 0x30000), *point(r.SPR3PTH, 0x31000)
    board = with_copper(*pointers, 0x4007, 0xFFFE, *move(r.COLOR22, 0x0F0), *END)
    bus = board.machine.bus
    bus.load(0x30000, words(0x3045, 0x3101, 0x8000, 0, 0x5050, 0x5200, 0, 0x8000, 0, 0, 0, 0))
    bus.load(0x31000, words(0x3045, 0x3181, 0x8000, 0x4000, 0, 0))
    bus.poke16(r.COLOR21, 0x00F)
    channels = Inspection(board).amiga.sprites()
    assert [len(images) for _, images in channels] == [0, 0, 2, 1, 0, 0, 0, 0]
    (first, again), (joined,) = channels[2][1], channels[3][1]
    assert (first.x, first.y, again.x, again.y, again.pixels.shape) == (11, 4, 32, 36, (2, 16))
    assert (joined.attached, joined.pixels[0, :3].tolist()) == (True, [5, 8, 0])
    shown = board.video.scanout()
    for image, colour in ((joined, [0, 0, 255]), (again, [0, 255, 0])):
        own = image.colours[image.pixels[0, 0]]
        assert own.tolist() == shown[image.y, image.x].tolist() == colour


@pytest.mark.parametrize(("machine", "mode"), [("ste", "low"), ("vga", "12h"), ("cga", "04h")])
def test_planes_and_swatches_make_up_a_scrolled_picture(machine, mode):
    board = Board(machine)
    video = board.machine.video
    video.set_mode(mode)
    video.vram[:] = np.random.default_rng(0).integers(0, 256, len(video.vram))
    video.start = 800
    seen = Inspection(board)
    pixels = sum(plane << bit for bit, plane in enumerate(seen.planes().pictures.values()))
    colours = np.array([swatch.colour for swatch in seen.palette()])
    assert np.array_equal(colours[pixels], video.scanout())


def test_a_mode_x_plane_and_a_replaced_glyph_are_where_they_were_written():
    board = Board("vga")
    video = board.machine.video
    video.set_mode("modex")
    video.vram[2 * video.plane_stride] = 15
    planes = Inspection(board).planes().pictures.values()
    assert [plane.any() for plane in planes] == [False, False, True, False]
    video.set_mode("03h")
    video.vram[len(video.vram) // 2] = 0xA0
    (font,) = Inspection(board).planes().pictures.values()
    assert font[2, 2:6].tolist() == [1, 0, 1, 0]


def test_registers_show_what_the_bus_wrote():
    ste, vga = Board("ste"), Board("vga")
    ste.machine.bus.poke32(atari.DST_ADDR, 0x12346)
    ste.machine.bus.poke8(atari.OP, 7)
    ste.machine.bus.poke8(atari.HSCROLL, 5)
    vga.machine.bus.outw(pc.CRTC_INDEX, 0x1200 | pc.START_HIGH)
    vga.machine.bus.outw(pc.GC_INDEX, 0x5A00 | pc.BIT_MASK)
    assert (values(ste) | values(vga)).items() >= {
        ("BLiTTER", "DST_ADDR"): "012346",
        ("BLiTTER", "OP"): "07",
        ("Shifter", "HSCROLL"): "05",
        ("CRT controller", "Start Address High"): "12",
        ("Graphics controller", "Bit Mask"): "5A",
    }.items()
