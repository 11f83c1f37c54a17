"""Programs in the manner of the Hardware Reference Manual, with the results that it gives."""

import numpy as np
import pytest

from tests.console.hardware.sound.listening import listen, pitch
from tests.console.hardware.video.book import (
    box,
    machine_in,
    nibbles,
    polls_until,
    run_frames,
    words,
)
from vbios.registers import amiga as r

PLANE, END = 0x21000, (0xFFFF, 0xFFFE)


def poke(machine, **registers):
    for name, value in registers.items():
        write = machine.bus.poke32 if name.endswith(("PTH", "LCH")) else machine.bus.poke16
        write(getattr(r, name), value)


def start_copper(machine, *instructions):
    machine.bus.load(0x20000, words(*instructions, *END))
    poke(machine, COP1LCH=0x20000)
    machine.bus.peek16(r.COPJMP1)
    poke(machine, DMACON=0x8380)


@pytest.fixture(params=["ecs", "aga"])
def amiga(request):
    """One plane of 320x200, red under green, whose pointer the copper loads."""
    machine = machine_in(request.param, "lores")
    poke(machine, INTENA=0x7FFF, DMACON=0x7FFF, BPLCON0=0x1200, BPLCON1=0, BPL1MOD=0)
    poke(machine, DDFSTRT=0x38, DDFSTOP=0xD0, DIWSTRT=0x2C81, DIWSTOP=0xF4C1)
    poke(machine, COLOR00=0xF00, COLOR01=0x0F0)
    start_copper(machine, 0xE0, 2, 0xE2, 0x1000)
    return machine


def test_a_playfield_of_stripes(amiga):
    amiga.bus.load(PLANE, b"\xff\x00" * 4000)
    picture = nibbles(amiga)
    assert (picture[:200] == ([0x0F0] * 8 + [0xF00] * 8) * 20).all()
    assert (picture[200:] == 0xF00).all()


def test_high_resolution(amiga):
    poke(amiga, BPLCON0=0x9200, DDFSTRT=0x3C, DDFSTOP=0xD4)
    amiga.bus.poke8(PLANE + 80 * 10 + 79, 1)
    assert box(nibbles(amiga) == 0x0F0) == (639, 10, 640, 11)


def test_scrolling_fetches_a_word_early(amiga):
    poke(amiga, DDFSTRT=0x30, BPLCON1=0x77, BPL1MOD=38)
    amiga.bus.poke16(PLANE + 80 * 3, 1)
    assert box(nibbles(amiga) == 0x0F0) == (6, 3, 7, 4)
    assert amiga.video.pitch == 80


@pytest.mark.parametrize(
    ("control", "pixels", "colours"),
    [
        (0x6A00, [0x01, 0x2A, 0x35, 0x1C, 0x00], [0x0F0, 0xAF0, 0xA50, 0xA5C, 0xF00]),
        (0x6200, [0x01, 0x21, 0x20], [0x0F0, 0x070, 0x700]),
    ],
    ids=["ham", "half-bright"],
)
def test_six_planes(amiga, control, pixels, colours):
    for plane in range(6):
        amiga.bus.poke32(r.BPL1PTH + 4 * plane, PLANE + 8000 * plane)
        amiga.bus.load(PLANE + 8000 * plane, np.packbits(np.array(pixels) >> plane & 1))
    poke(amiga, BPLCON0=control)
    assert nibbles(amiga)[0, : len(colours)].tolist() == colours


def show_sprites(machine, sprites):
    for number in range(8):
        machine.bus.load(0x25000 + 0x100 * number, words(*sprites.get(number, ()), 0, 0))
        machine.bus.poke32(r.SPR0PTH + 4 * number, 0x25000 + 0x100 * number)
    for colour in range(16):
        machine.bus.poke16(r.COLOR16 + 2 * colour, colour)
    poke(machine, DMACON=0x8020)


def test_a_sprite_by_dma(amiga):
    show_sprites(amiga, {0: [0x6D60, 0x7200, *[0xA001, 0x6000] * 5]})
    picture = nibbles(amiga)
    assert box(picture < 16) == (64, 65, 80, 70)
    assert picture[65, 64:68].tolist() == [1, 2, 3, 0xF00]


def test_attached_sprites_have_fifteen_colours(amiga):
    show_sprites(amiga, {0: [0x6D60, 0x6E00, 0x5555, 0x3333], 1: [0x6D60, 0x6E80, 0x0F0F, 0x00FF]})
    assert nibbles(amiga)[65, 64:80].tolist() == [0xF00, *range(1, 16)]


def test_a_manual_sprite_is_a_stripe_until_it_is_disarmed(amiga):
    poke(amiga, COLOR21=0x00F, SPR2POS=0x60, SPR2CTL=1, SPR2DATB=0, SPR2DATA=0xC000)
    assert box(nibbles(amiga) == 0x00F) == (65, 0, 67, 200)
    poke(amiga, SPR2CTL=1)
    assert not (nibbles(amiga) == 0x00F).any()


def test_collisions_stay_until_they_are_read(amiga):
    dot = [0x6D60, 0x6E00, 0x8000, 0]
    show_sprites(amiga, {0: dot, 2: dot, 5: dot})
    poke(amiga, CLXCON=0x00C3)  # planes 1 and 2 must be set
    run_frames(amiga)
    assert [amiga.bus.peek16(r.CLXDAT) & 0x7FFF for _ in "12"] == [0x0200, 0]
    poke(amiga, CLXCON=0x4041)  # plane 1 must be set, and sprite 5 counts
    amiga.bus.poke8(PLANE + 65 * 40 + 8, 0x80)
    run_frames(amiga)
    assert amiga.bus.peek16(r.CLXDAT) & 0x7FFF == 0x1600 | 0xE0 | 0x0E | 1


def test_the_copper_waits_past_line_255(amiga):
    start_copper(
        amiga, 0x180, 1, 0x9601, 0xFF00, 0x180, 2, 0xFFDF, 0xFFFE, 0x0401, 0xFF00, 0x180, 3
    )
    assert nibbles(amiga)[:, 0].tolist() == [1] * 106 + [2] * 110 + [3] * 40


def test_a_copper_loop_interrupts_every_16_lines(amiga):
    upper = 0x0F01, 0x8F00, 0x9C, 0x8010, 0x00E3, 0x80FE, 0x7F01, 0x7F01, 0x88, 0
    lower = 0x8F01, 0x8F00, 0x9C, 0x8010, 0x80E3, 0x80FE, 0xFF01, 0xFE01, 0x8A, 0
    start_copper(amiga, *upper, *lower)
    poke(amiga, COP2LCH=0x20014, INTENA=0xC010)
    run_frames(amiga)
    assert run_frames(amiga) == [("copper", line - 44) for line in range(15, 256, 16)]
    assert amiga.bus.peek16(r.INTREQR) & r.COPER


@pytest.mark.parametrize(("danger", "result"), [(2, 0xFFFF), (0, 0)])
def test_the_copper_blits_only_with_the_danger_bit(amiga, danger, result):
    start_copper(amiga, 1, 0, 0x40, 0x01FF, 0x42, 0, 0x54, 3, 0x56, 0, 0x66, 0, 0x58, 0x41)
    poke(amiga, COPCON=danger, DMACON=0x8040)
    run_frames(amiga)
    assert amiga.bus.peek16(0x30000) == result


@pytest.mark.parametrize(("shift", "zero"), [(0, r.BZERO), (1, 0)])
def test_bzero_tells_whether_two_images_overlap(amiga, shift, zero):
    amiga.bus.load(0x30000, words(0xFF00, 0x00FF))
    poke(amiga, DMACON=0x8040, BLTCON0=shift << 12 | 0x0CC0, BLTCON1=0, BLTAFWM=-1, BLTALWM=-1)
    poke(amiga, BLTAPTH=0x30000, BLTBPTH=0x30002, BLTSIZE=0x41)
    assert amiga.bus.peek16(r.DMACONR) & (r.BZERO | r.BBUSY) == zero


@pytest.mark.parametrize(
    ("control", "result"), [(0x0A, 0b00111100_00011000), (0x12, 0b00011100_00001000)]
)
def test_inclusive_and_exclusive_fill(amiga, control, result):
    amiga.bus.poke16(0x30000, 0b00100100_00011000)
    poke(amiga, DMACON=0x8040, BLTCON0=0x09F0, BLTCON1=control, BLTAFWM=-1, BLTALWM=-1)
    poke(amiga, BLTAPTH=0x30000, BLTDPTH=0x30000, BLTSIZE=0x41)
    assert amiga.bus.peek16(0x30000) == result


def test_a_wave_in_chip_ram_sounds_at_its_period(amiga):
    amiga.bus.load(0x30000, np.array([0, 90, 127, 90, 0, -90, -127, -90], np.int8))
    poke(amiga, AUD0LCH=0x30000, AUD0LEN=4, AUD0VOL=64, AUD0PER=447, DMACON=0x8201)
    assert pitch(listen(amiga, 0.2)) == pytest.approx(3_546_895 / 447 / 8, abs=1)
    assert amiga.bus.peek16(r.DMACONR) & 0x7FF == 0x381


def test_a_one_shot_cia_timer_starts_with_its_high_byte(amiga):
    for address, value in (r.CRB, 0x08), (r.ICR, 0x82), (r.TBLO, 2128 & 255), (r.TBHI, 2128 >> 8):
        amiga.bus.poke8(address, value)
    assert amiga.next_interrupt() == "B"
    assert amiga.time == pytest.approx(3e6, rel=1e-3)
    assert amiga.bus.peek8(r.CRB) == 0x08


def test_a_loop_that_waits_for_a_line_ends(amiga):
    polls_until(lambda: amiga.bus.peek8(r.VHPOSR) == 0xFF)
    polls_until(lambda: amiga.bus.peek16(r.VPOSR) & 1)


def test_video_and_the_bus_are_one_state():
    machine = machine_in("ecs", "lores")
    video = machine.video
    poke(machine, BPL1PTH=0x1000, BPL2PTH=0x1028, BPL1MOD=40, COLOR03=0x123)
    assert (video.start, video.pitch, video.plane_stride) == (0x1000, 80, 40)
    assert video.palette[3] == 0x123
    video.start, video.vram[0x2050], video.vram[0x2078] = 0x2000, 0x80, 0x80
    assert machine.bus.peek8(0x2050) == 0x80
    poke(machine, BPLCON0=0x2200, BPL2MOD=40)
    assert box(nibbles(machine) == 0x123) == (0, 1, 1, 2)
