"""The AdLib, the Sound Blaster, the STE's DMA and the Amiga's filters, against their manuals."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from tests.console.formats.sound.files import SINE, adlib_note
from tests.console.hardware.sound.listening import RATE, paula_tone, pitch, strength, wait
from tests.support import MACHINES
from vbios.registers import amiga, atari, pc
from vconsole import Machine
from vconsole.hardware.machine import Board, MachineState


def hear(machine, seconds):
    machine.render(RATE)
    wait(machine, seconds)
    return machine.render(RATE)


def adlib(*writes, machine=None):
    machine = machine or Machine("vga")
    for register, value in writes:
        machine.bus.outw(pc.ADLIB_INDEX, value << 8 | register)
    return machine


def test_who_has_which_chips():
    cards = {name for name in MACHINES if "AdLib" in Machine(name).sound_chips}
    dma = {name for name in MACHINES if "DMA sound" in Machine(name).sound_chips}
    assert (cards, dma) == ({"ega", "ega64", "mcga", "vga", "vga-mono"}, {"ste", "tt", "falcon"})
    assert Machine("vga").sound.title == "PC speaker"


def test_the_adlib_is_detected_as_its_manual_says():
    machine = adlib((4, 0x60), (4, 0x80))
    before = machine.bus.inb(pc.ADLIB_INDEX)
    adlib((2, 0xFF), (4, 0x21), machine=machine)
    assert (before & 0xE0, machine.bus.inb(pc.ADLIB_INDEX) & 0xE0) == (0, 0xC0)


@pytest.mark.parametrize(
    ("writes", "hz", "decibels"),
    [
        ([], 440, 0),
        ([(0x23, 0x23)], 1320, 0),
        ([(0x23, 0x20)], 220, 0),
        ([(0x43, 16)], 440, -12),
        ([(0x43, 0x40)], 440, -9.75),
        ([(0x63, 0xFF), (0x83, 0x2F)], 440, -6),
        ([(0xE3, 2)], 440, 0),
        ([(1, 0x20), (0xE3, 2)], 880, -7.44),
    ],
)
def test_an_operators_pitch_and_level(writes, hz, decibels):
    plain, samples = (hear(adlib(*adlib_note(440), *each), 0.3)[2400:] for each in ([], writes))
    assert pitch(samples) == pytest.approx(hz, rel=0.001)
    ratio = strength(samples, hz) / strength(plain, 440)
    assert 20 * np.log10(ratio) == pytest.approx(decibels, abs=0.3)


def test_a_decay_at_rate_6_falls_96_decibels_in_1_2_seconds():
    samples = hear(adlib(*adlib_note(300), (0x63, 0xF6), (0x83, 0xF0), (0xB0, 0x29)), 0.5)[:, 0]
    early, late = (samples[at : at + 2400].std() for at in (4800, 14_400))
    assert 20 * np.log10(early / late) / 0.2 == pytest.approx(96 / 0.982, rel=0.1)


@pytest.mark.parametrize("drum", [1, 2, 4, 8, 16])
def test_each_drum_has_its_own_bit(drum):
    voices = [
        (group + at, value) for group, value in ((0x20, 0x21), (0x60, 0xF0)) for at in range(16, 22)
    ]
    pitches = [(0xB0 + channel, 0x11) for channel in (6, 7, 8)]
    levels = [hear(adlib(*voices, *pitches, (0xBD, mode | drum)), 0.05).std() for mode in (0, 0x20)]
    assert levels[0] == 0
    assert levels[1] > 0.05


def sound_blaster(command, board=None):
    machine = (board or Board("vga")).machine
    bus = machine.bus
    bus.load(0x21000, np.frombuffer(SINE * 50, np.uint8) ^ 128)
    for port, value in [(0x226, 1), (0x226, 0)]:
        bus.outb(port, value)
    assert (bus.inb(pc.DSP_STATUS) & 0x80, bus.inb(pc.DSP_READ)) == (0x80, 0xAA)
    dma = [
        (0x0A, 5),
        (0x0C, 0),
        (0x0B, 0x59),
        (2, 0),
        (2, 0x10),
        (3, 0x3F),
        (3, 6),
        (0x83, 2),
        (0x0A, 1),
    ]
    for port, value in dma + [(0x22C, byte) for byte in (0xD1, 0x40, 256 - 100, *command)]:
        bus.outb(port, value)
    return machine


def ste_dma(control, board=None):
    machine = (board or Board("ste")).machine
    machine.bus.load(0x30000, SINE * 50)
    for address, value in (
        *((atari.SNDSTARTHI, 3), (atari.SNDENDHI, 3), (atari.SNDENDMID, 6), (atari.SNDENDLO, 0x40)),
        *((atari.SNDMODE, 0x81), (atari.SNDCTL, control)),
    ):
        machine.bus.poke8(address, value)
    return machine


@pytest.mark.parametrize(
    ("start", "once", "looped", "rate"),
    [(sound_blaster, (0x14, 0x3F, 6), (0x48, 0x1F, 3, 0x1C), 10_000), (ste_dma, 1, 3, 12_517)],
)
def test_dma_plays_once_or_for_ever_at_its_rate(start, once, looped, rate):
    loud = np.flatnonzero(abs(hear(start(once), 0.4)[:, 0]) > 0.2)
    assert loud[-1] / RATE == pytest.approx(1600 / rate, abs=0.002)
    assert pitch(hear(start(looped), 0.6)[-9600:]) == pytest.approx(rate / 32, rel=0.001)


def test_dma_counters_move_with_time_whether_or_not_anybody_listens():
    card, ste = sound_blaster((0x14, 0x3F, 6)), ste_dma(1)
    for machine in (card, ste):
        wait(machine, 0.1)
    assert card.bus.inb(pc.DMA_1_COUNT) | card.bus.inb(pc.DMA_1_COUNT) << 8 == 1599 - 1000
    assert ste.bus.peek8(atari.SNDCOUNTMID) << 8 | ste.bus.peek8(atari.SNDCOUNTLO) == 1250
    playing = ste.bus.peek8(atari.SNDCTL)
    wait(ste, 0.1)
    assert (playing, ste.bus.peek8(atari.SNDCTL)) == (1, 0)


def test_a_new_dma_frame_waits_for_the_end_of_the_present_one():
    machine = ste_dma(3)
    machine.bus.load(0x30640, np.frombuffer(SINE * 100, np.int8)[::2])
    machine.render(RATE)
    wait(machine, 0.01)
    for address, value in ((0xFF8905, 6), (0xFF8907, 0x40), (0xFF8911, 0x0C), (0xFF8913, 0x80)):
        machine.bus.poke8(address, value)
    wait(machine, 0.4)
    samples = machine.render(RATE)
    assert [pitch(samples[:6000]), pitch(samples[6300:])] == pytest.approx(
        [391.1, 782.3], rel=0.002
    )


@pytest.mark.parametrize(
    "start",
    [
        lambda board: adlib(*adlib_note(440), machine=board.machine),
        lambda board: sound_blaster((0x48, 0x1F, 3, 0x1C), board),
        lambda board: ste_dma(3, board),
    ],
)
def test_a_snapshot_goes_on_with_the_sound(start):
    name = "ste" if "ste_dma" in start.__code__.co_names else "vga"
    board, twin = Board(name), Board(name)
    wait(start(board), 0.3)
    twin.load(msgpack.decode(msgpack.encode(board.save(False)), type=MachineState))
    ours, theirs = hear(board.machine, 0.1), hear(twin.machine, 0.1)
    assert ours.std() > 0.05
    assert np.array_equal(ours, theirs)


@pytest.mark.parametrize(
    ("name", "light", "decibels"),
    [("ecs", False, -4.5), ("aga", False, -0.2), ("aga", True, -12.3)],
)
def test_the_amigas_filters_at_6_kilohertz(name, light, decibels):
    def level(hz):
        machine = paula_tone(round(3_546_895 / 4 / hz), board=Board(name))
        machine.bus.poke8(amiga.PRA, 0 if light else 2)
        return strength(hear(machine, 0.2), hz)

    assert 20 * np.log10(level(6000) / level(300)) == pytest.approx(decibels, abs=0.8)


@pytest.mark.parametrize("name", ["vga", "ste", "aga"])
@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_any_writes_give_finite_sound_and_a_state_that_loads(name, random):
    board = Board(name)
    chips = board.machine.sound_chips
    ports = {
        "AdLib": range(256),
        "Sound Blaster": [0x22C] * 6 + [2, 3, 0x83, 0x0A, 0x226],
        "DMA sound": [*range(1, 20, 2), 0x21],
        "Paula": [0x96, *range(0xA0, 0xAA, 2)],
    }
    board.machine.render(RATE)
    for _ in range(150):
        title = random.choice([*ports.keys() & chips.keys()])
        value = random.choice(b"\x10\x14\x1c\x40\x48\xd0\xd1\xd3\xd4\xda\xe1")
        if title != "Sound Blaster":
            value = random.getrandbits(16 if title == "Paula" else 8)
        chips[title].write(random.choice(ports[title]), value)
        wait(board.machine, random.random() / 1000)
    assert abs(board.machine.render(RATE)).max() < 8
    Board(name).load(board.save(False))
