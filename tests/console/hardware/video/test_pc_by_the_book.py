"""Classic programs for the CGA, EGA and VGA, with the results that the books on them give."""

import numpy as np
import pytest

from tests.console.hardware.sound.listening import listen, pitch
from tests.console.hardware.video.book import box, machine_in, nibbles, polls_until, run_frames
from vbios.registers import pc

SC, GC, CRTC, A000, B800 = 0x3C4, 0x3CE, 0x3D4, 0xA0000, 0xB8000
LINES_480 = 0x2C11, 0x0D06, 0x3E07, 0xEA10, 0xAC11, 0xDF12, 0x0014, 0xE715, 0x0616, 0xE317
DOTS_360 = 0x0011, 0x6B00, 0x5901, 0x5A02, 0x8E03, 0x5E04, 0x8A05, 0x2D13


def out(machine, port, *values):
    for value in values:
        (machine.bus.outw if port in (SC, GC, CRTC) else machine.bus.outb)(port, value)


def attribute(machine, register, value):
    machine.bus.inb(0x3DA)
    out(machine, 0x3C0, register | 0x20, value)


def lit(machine):
    return machine.video.scanout().any(axis=2)


def unchained(misc=0xE3, crtc=LINES_480):
    machine = machine_in("vga", "13h")
    out(machine, SC, 0x0604, 0x0100)
    out(machine, 0x3C2, misc)
    out(machine, SC, 0x0300, 0x0F02)
    out(machine, CRTC, *crtc)
    machine.bus.load(A000, bytes(65536))
    return machine


@pytest.mark.parametrize(
    ("misc", "crtc", "width", "height", "refresh"),
    [
        (0xE3, LINES_480, 320, 240, 60),
        (0x63, (0x4009, 0x0014, 0xE317), 320, 400, 70),
        (0xE7, (*DOTS_360, 0x4009, *LINES_480), 360, 480, 60),
    ],
)
def test_unchained_modes(misc, crtc, width, height, refresh):
    machine = unchained(misc, crtc)
    out(machine, SC, 0x0802)
    machine.bus.poke8(A000 + width * height // 4 - 1, 15)
    assert lit(machine).shape == (height, width)
    assert box(lit(machine)) == (width - 1, height - 1, width, height)
    assert round(machine.video.mode.refresh) == refresh


def test_a_latch_copy_to_another_page():
    machine = unchained()
    for plane in range(4):
        out(machine, SC, 0x0100 << plane | 2)
        machine.bus.poke8(A000 + 0xFFFC, 1 << plane)
    out(machine, SC, 0x0F02)
    out(machine, GC, 0x0008)
    machine.bus.poke8(A000 + 19200, machine.bus.peek8(A000 + 0xFFFC))
    assert not lit(machine).any()
    out(machine, CRTC, 0x4B0C, 0x000D)
    assert nibbles(machine)[0, :5].tolist() == [0x00A, 0x0A0, 0xA00, 0x555, 0]
    assert machine.video.start == 19200
    attribute(machine, pc.PEL_PANNING, 4)
    assert nibbles(machine)[0, :3].tolist() == [0xA00, 0x555, 0]


@pytest.mark.parametrize(("name", "mode"), [("ega", "10h"), ("vga", "12h"), ("vga", "0dh")])
def test_both_read_modes(name, mode):
    machine = machine_in(name, mode)
    out(machine, GC, 0x0205)
    for mask, colour in (0xF0, 5), (0x0C, 7):
        out(machine, GC, mask << 8 | 8)
        machine.bus.peek8(A000)
        machine.bus.poke8(A000, colour)
    read = []
    for words in [4], [0x104], [0x0805, 0x0502, 0x0F07], [0x0D07], [0x0007]:
        out(machine, GC, *words)
        read.append(machine.bus.peek8(A000))
    assert read == [0xFC, 0x0C, 0xF0, 0xFC, 0xFF]


@pytest.mark.parametrize("name", ["cga", "ega", "mcga", "vga"])
def test_loops_that_wait_for_the_retrace_end(name):
    bus = machine_in(name, "04h").bus
    for mask, wanted in (8, 0), (8, 8), (1, 0), (1, 1):
        polls_until(lambda mask=mask, wanted=wanted: bus.inb(0x3DA) & mask == wanted)


@pytest.mark.parametrize(
    ("mode", "entry"), [("13h", 0x0E), ("12h", 0x3E), ("10h", 0x3E), ("0dh", 0x16), ("0eh", 0x16)]
)
def test_a_fade_reads_the_dac_and_writes_it_back(mode, entry):
    machine = machine_in("vga", mode)
    out(machine, SC, 0x0F02 if mode == "13h" else 0x0E02)
    machine.bus.poke8(A000, 14 if mode == "13h" else 255)
    out(machine, 0x3C7, 0)
    levels = [machine.bus.inb(0x3C9) for _ in range(768)]
    assert levels[3 * entry :][:3] == [63, 63, 21]
    out(machine, 0x3C8, 0)
    out(machine, 0x3C9, *(level // 2 for level in levels))
    assert nibbles(machine)[0, 0] == 0x772


def test_a_write_that_misses_the_memory_says_where_it_is():
    with pytest.raises(ValueError, match=r"B8000h .* now at A0000h to AFFFFh"):
        machine_in("vga", "13h").bus.poke8(B800, 1)


def test_fifty_rows_of_text():
    machine = machine_in("vga", "03h")
    out(machine, CRTC, 0x4709, 0x200A)
    machine.bus.poke16(B800 + 2 * (80 * 50 - 1), 0x0FDB)
    assert box(lit(machine)) == (711, 392, 720, 400)


def test_the_cursor_and_blinking():
    machine = machine_in("vga", "03h")
    out(machine, CRTC, 0x000E, 0x510F)
    machine.bus.poke16(B800, 0x8FDB)
    assert box(lit(machine)[16:]) == (9, 13, 18, 15)
    phases = []
    for _ in range(4):
        phases.append(lit(machine)[(0, 29), (0, 9)].tolist())
        run_frames(machine, 8)
    assert phases == [[True, True], [True, False], [False, True], [False, False]]
    machine.bus.poke16(B800, 0x9020)
    attribute(machine, pc.ATTRIBUTE_MODE, 0x04)
    assert nibbles(machine)[0, 0] == 0x55F


def dump(bus):
    def read(port, count):
        return [bus.outb(port, at) or bus.inb(port + 1) << 8 | at for at in range(count)]

    attributes = [(bus.inb(0x3DA), bus.outb(0x3C0, at), bus.inb(0x3C1))[2] for at in range(21)]
    bus.inb(0x3DA)
    bus.outb(0x3C0, 0x20)
    bus.outb(0x3C7, 0)
    dac = [bus.inb(0x3C9) for _ in range(768)]
    return bus.inb(0x3CC), read(SC, 5), read(CRTC, 25), read(GC, 9), attributes, dac


MODES = ["03h", "0dh", "10h", "12h", "13h", "modex"]


@pytest.mark.parametrize("before", [*MODES, "04h"])
@pytest.mark.parametrize("after", MODES)
def test_a_dump_of_all_registers_sets_the_mode(before, after):
    machine, model = machine_in("vga", before), machine_in("vga", after)
    misc, sequencer, crtc, graphics, attributes, dac = registers = dump(model.bus)
    out(machine, 0x3C2, misc)
    out(machine, SC, *sequencer)
    out(machine, CRTC, 0x0011, *crtc)
    out(machine, GC, *graphics)
    for register, value in enumerate(attributes):
        attribute(machine, register, value)
    out(machine, 0x3C8, 0)
    out(machine, 0x3C9, *dac)
    assert dump(machine.bus) == registers
    data = np.random.default_rng(0).integers(0, 256, 65536, np.uint8)
    for each in (machine, model):
        if after == "03h":
            out(each, SC, 0x0402, 0x0604)
            out(each, GC, 0x0005, 0x0406)
            each.bus.load(A000, data[:8192])
            out(each, SC, *sequencer)
            out(each, GC, *graphics)
            each.bus.load(B800, data[:4000])
        else:
            each.bus.load(A000, data)
            out(each, SC, 0x0502)
            each.bus.load(A000, data[::-1])
    assert np.array_equal(machine.video.scanout(), model.video.scanout())
    assert machine.video.mode.refresh == pytest.approx(model.video.mode.refresh, rel=1e-3)


def test_160_by_100_on_a_cga():
    machine = machine_in("cga", "03h")
    out(machine, 0x3D8, 0x01)
    out(machine, CRTC, 0x7F04, 0x6406, 0x7007, 0x0109, 0x200A)
    machine.bus.load(B800, b"\xde\x00" * 7999 + b"\xde\x9e")
    assert not lit(machine).any()
    out(machine, 0x3D8, 0x09)
    assert box(nibbles(machine) == 0x55F) == (632, 198, 636, 200)
    assert box(nibbles(machine) == 0xFF5) == (636, 198, 640, 200)


def test_a_cga_goes_from_text_to_graphics_by_its_ports():
    machine = machine_in("cga", "03h")
    out(machine, CRTC, 0x3800, 0x2801, 0x2D02, 0x7F04, 0x6406, 0x7007, 0x0109)
    out(machine, 0x3D8, 0x0A)
    out(machine, 0x3D9, 0x30)
    machine.bus.load(B800, bytes(8192 + 80) + b"\x1b" + bytes(8000))
    assert nibbles(machine)[3, :4].tolist() == [0, 0x5FF, 0xF5F, 0xFFF]
    out(machine, 0x3D8, 0x1E)
    out(machine, 0x3D9, 0x0F)
    assert (lit(machine).shape, box(lit(machine))) == ((200, 640), (3, 3, 8, 4))


def test_the_pit_and_the_speaker():
    machine = machine_in("vga", "13h")
    for control, port, count in (0x34, 0x40, 11932), (0xB6, 0x42, 2712):
        out(machine, 0x43, control)
        out(machine, port, count & 255, count >> 8)
    out(machine, 0x61, machine.bus.inb(0x61) | 3)
    assert (machine.next_interrupt(), round(machine.time / 1e5)) == ("0", 100)
    out(machine, 0x43, 0)
    assert machine.bus.inb(0x40) | machine.bus.inb(0x40) << 8 == 11932
    assert pitch(listen(machine, 0.2)) == pytest.approx(440, abs=1)


def test_com1_hears_itself_in_loopback():
    machine = machine_in("vga", "13h")
    for register, value in (3, 0x80), (0, 12), (1, 0), (3, 3), (4, 0x10), (0, 0xAE):
        out(machine, 0x3F8 + register, value)
    run_frames(machine)
    assert (machine.bus.inb(0x3FD), machine.bus.inb(0x3F8)) == (0x61, 0xAE)


def test_video_and_the_bus_are_one_state():
    machine = unchained()
    video, bus = machine.video, machine.bus
    video.start, video.pitch, video.palette[9] = 0x1234, 100, (1, 2, 3)
    video.vram[2 * video.plane_stride + 7] = 99
    _, _, crtc, _, _, dac = dump(bus)
    assert (crtc[12:14], crtc[19], dac[27:30]) == ([0x120C, 0x340D], 0x3213, [1, 2, 3])
    out(machine, GC, 0x0204)
    assert bus.peek8(A000 + 7) == 99
