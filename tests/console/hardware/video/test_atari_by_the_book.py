"""Classic programs for the ST, STE, TT and Falcon, with the results that their documents give."""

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
from vbios.registers import atari as r


def poke(machine, **registers):
    for name, value in registers.items():
        machine.bus.poke8(getattr(r, name), value)


def lit(machine):
    return machine.video.scanout().any(axis=2)


def test_the_base_as_one_long_word():
    machine = machine_in("st", "low")
    machine.bus.poke32(0xFFFF8200, 0x00070080)
    machine.bus.poke16(0x78000 + 160 * 5 + 8, 0x8000)
    assert machine.video.start == 0x78000
    assert box(lit(machine)) == (16, 5, 17, 6)
    machine.video.start = 0x12300
    assert [machine.bus.peek8(at) for at in (r.VBASEHI, r.VBASEMID)] == [1, 0x23]


@pytest.mark.parametrize(("name", "kept"), [("st", 0x777), ("ste", 0xFFF)])
def test_a_colour_register_tells_an_ste_from_an_st(name, kept):
    machine = machine_in(name, "low")
    machine.bus.poke16(r.COLOR0 + 2, 0xFFFF)
    assert machine.bus.peek16(r.COLOR0 + 2) == machine.video.palette[1] == kept


def test_timer_b_rasters():
    machine = machine_in("st", "low")

    def handler(source):
        bus = machine.bus
        bus.poke16(r.COLOR0, 0 if source == "vblank" else bus.peek16(r.COLOR0) + 1)
        if source == "vblank":
            poke(machine, TBCR=0, TBDR=60)
            poke(machine, TBCR=8, IERA=1, IMRA=1)
        poke(machine, ISRA=0xFE)

    run_frames(machine, 1, handler)
    assert run_frames(machine, 1, handler) == [("B", 60), ("B", 120), ("B", 180)]
    assert nibbles(machine)[:, 0].tolist() == [0] * 60 + [2] * 60 + [4] * 60 + [6] * 20
    for register in ("IERA", "IMRA"):
        poke(machine, IERA=1, IMRA=1)
        poke(machine, **{register: 0})
        assert run_frames(machine) == []


def test_a_loop_that_waits_for_timer_b_to_count_ends():
    machine, counts = machine_in("st", "low"), [3]
    poke(machine, TBDR=3, TBCR=8)
    assert machine.next_interrupt() == "B"
    for _ in range(4):
        polls_until(lambda: machine.bus.peek8(r.TBDR) != counts[-1])
        counts.append(machine.bus.peek8(r.TBDR))
    assert counts == [3, 2, 1, 3, 2]


def test_a_tone_by_long_words():
    machine = machine_in("st", "low")
    for long in (0x00001C00, 0x01000100, 0x07003E00, 0x08000F00):
        machine.bus.poke32(0xFFFF8800, long)
    assert machine.bus.peek8(r.GIREAD) == 15
    assert pitch(listen(machine, 0.2)) == pytest.approx(2_005_312 / 16 / 0x11C, abs=1)


@pytest.fixture
def ste():
    machine = machine_in("ste", "low")
    machine.bus.poke16(0x20000, 0x8000)
    return machine


def test_the_counter_written_at_the_vertical_blank_lasts_one_frame(ste):
    run_frames(ste)
    poke(ste, VCOUNTHI=1, VCOUNTMID=0xFF, VCOUNTLO=0x60)
    assert box(lit(ste)) == (0, 1, 1, 2)
    assert [ste.bus.peek8(at) for at in (r.VCOUNTMID, r.VBASEMID)] == [0xFF, 0]
    run_frames(ste)
    assert not lit(ste).any()


def test_a_byte_of_the_counter_written_in_mid_frame_keeps_the_others(ste):
    def handler(source):
        if source == "B":
            poke(ste, VCOUNTMID=0)
            read.append([ste.bus.peek8(at) for at in (r.VCOUNTHI, r.VCOUNTMID, r.VCOUNTLO)])

    read = []
    poke(ste, VBASEHI=2, TBDR=104, TBCR=8)  # 104 rows are 4100h bytes
    run_frames(ste, 1, handler)
    assert read == [[2, 0, 0]]
    assert np.argwhere(lit(ste)).tolist() == [[0, 0], [104, 0]]


def blit(machine, source, target, step, masks, skew):
    bus = machine.bus
    bus.poke32(r.SRC_ADDR, source)
    bus.poke32(r.DST_ADDR, target)
    for register in (r.SRC_XINC, r.SRC_YINC, r.DST_XINC, r.DST_YINC):
        bus.poke16(register, step)
    for register, value in zip((r.ENDMASK1, r.ENDMASK2, r.ENDMASK3), masks, strict=True):
        bus.poke16(register, value)
    bus.poke32(r.X_COUNT, 3 << 16 | 1)
    poke(machine, HOP=2, OP=3, SKEW=skew)
    for _ in range(3):  # the restart loop
        poke(machine, LINE_NUM=bus.peek8(r.LINE_NUM) | r.BUSY)
    assert bus.peek8(r.LINE_NUM) & r.BUSY == bus.peek16(r.Y_COUNT) == 0


def test_the_blitter_shifts_from_left_to_right(ste):
    ste.bus.load(0x100, words(0x1234, 0x5678))
    blit(ste, 0x100, 0x200, 2, (0x0FFF, 0xFFFF, 0xF000), r.NFSR | 4)
    assert ste.video.read(0x200, 8).hex() == "0123456780000000"


def test_the_blitter_moves_an_image_over_itself_from_right_to_left(ste):
    ste.bus.load(0x100, words(0x1234, 0x5678, 0x9AB0))
    blit(ste, 0x104, 0x104, -2, (0xFFFF, 0xFFFF, 0x0FFF), r.FXSR | r.NFSR | 4)
    assert ste.video.read(0x100, 6).hex() == "1123456789ab"


def test_the_tts_shift_modes_and_banks():
    machine = machine_in("tt", "low")
    bus, video = machine.bus, machine.video
    bus.poke16(0, 0x8000)
    bus.poke16(r.TT_COLOR0 + 2, 0x123)
    bus.poke16(r.TT_COLOR0 + 2 * 0x21, 0x456)
    for shift, size, colour in [
        (0x0700, (480, 320), 0x123),
        (0x0402, (480, 640), 0x456),
        (0x0002, (200, 320), 0x456),
        (0x0100, (200, 640), 0x123),
    ]:
        bus.poke16(r.TT_SHIFTMD, shift)
        assert (nibbles(machine).shape, nibbles(machine)[0, 0]) == (size, colour)
    assert bus.peek16(r.COLOR0 + 2) == video.palette[1] == 0x819


def test_the_falcons_palette_and_true_colour():
    machine = machine_in("falcon", "low")
    bus, video = machine.bus, machine.video
    bus.poke32(r.FALCON_COLOR0 + 4, 0xFF0000FF)
    bus.poke16(0, 0xF800)
    bus.poke16(r.SPSHIFT, 0x10)
    assert (nibbles(machine)[0, 0], video.palette[1]) == (0xF0F, 0xFC0000FC)
    bus.poke16(r.SPSHIFT, 0x100)
    bus.poke16(r.OFFSET, 16)
    assert (nibbles(machine)[0, 0], video.pitch) == (0xF00, 672)
    poke(machine, SHIFTMD=1)
    assert video.mode.name == "medium"
