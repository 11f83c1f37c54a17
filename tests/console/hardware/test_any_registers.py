"""Whatever is written, the chips stay within their memory. `make sanitize` runs this under ASan."""

from contextlib import suppress
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from tests.support import MACHINES
from vconsole.hardware.machine import Board, MachineState
from vconsole.hardware.registers import amiga, pc
from vconsole.hardware.video.kernels import CELLS, PATTERN_SHAPE, Placement
from vconsole.hardware.video.view import present

WORDS = st.integers(0, 0xFFFF) | st.sampled_from([0, 1, 0x7FFF, 0x8000, 0xFFFE, 0xFFFF])
SEEDS = st.integers(0, 2**32)
NOISE = np.random.default_rng(0).integers(0, 256, 2 << 20, np.uint8)
REFUSALS = "not modelled|limited to|whole word|only be"


def noisy(name, random):
    board = Board(name)
    video = board.machine.video
    video.set_mode(random.choice([*video.modes]))
    video.vram[:] = NOISE[: len(video.vram)]
    return board


def exercise(board):
    """Returns the frame, which a snapshot must bring back."""
    machine, video = board.machine, board.machine.video
    while machine.next_interrupt() != "vblank":
        pass
    if not video.mode.text:
        inks = np.zeros((video.mode.height, video.mode.width), np.uint8)
        take_back = board.video.lend()
        present(video, inks, Placement(), np.zeros(PATTERN_SHAPE, np.uint16))
        take_back()
    twin = Board(machine.name)
    twin.load(msgpack.decode(msgpack.encode(board.save(True)), type=MachineState))
    assert np.array_equal(twin.machine.video.scanout(), video.scanout())


def write_anything(board, random, value):
    bus, wiring = board.machine.bus, board.video.wiring
    if wiring.ports:
        port = random.choice([*wiring.ports])
        if port in (pc.SC_INDEX, pc.GC_INDEX, pc.CRTC_INDEX):
            bus.outw(port, value & 0xFF00 | random.randrange(25 if port == pc.CRTC_INDEX else 9))
        else:
            bus.outb(port, value & 255)
        bus.peek8(address := random.choice(board.video.window[:-9]))
        bus.load(address, NOISE[: random.choice((1, 9))])
    elif wiring.bytes and random.random() < 0.3:
        bus.poke8(random.choice([*wiring.bytes]), value & 255)
    else:
        bus.poke16(random.choice([*wiring.words][:250] + [*wiring.words][-31:]), value)


@pytest.mark.parametrize("name", MACHINES)
@settings(max_examples=12)
@given(SEEDS, st.lists(WORDS, min_size=40, max_size=150))
def test_any_writes(name, seed, values):
    random = Random(seed)
    board = noisy(name, random)
    board.machine.video.interrupt_rows = range(0, board.machine.video.mode.height, 9)
    for value in values:
        if random.random() < 0.1:
            board.machine.next_interrupt()
        try:
            write_anything(
                board, random, value if random.random() < 0.5 else random.getrandbits(16)
            )
        except ValueError as error:
            assert any(words in str(error) for words in REFUSALS.split("|"))  # noqa: PT017
    exercise(board)


MOVES = st.tuples(st.integers(0x20, 0xFF).map(lambda register: 2 * register), WORDS)
WAITS = st.tuples(WORDS.map(lambda place: place | 1), WORDS)


@pytest.mark.parametrize("name", ["ecs", "aga"])
@settings(max_examples=60)
@given(SEEDS, st.lists(MOVES | MOVES | MOVES | WAITS, min_size=30, max_size=200), st.booleans())
def test_any_copper_list(name, seed, instructions, endless):
    board = noisy(name, Random(seed))
    bus = board.machine.bus
    ending = [(amiga.COPJMP1 - amiga.CUSTOM, 0)] * endless
    bus.load(0x1000, np.array(instructions + ending, ">u2"))
    bus.poke32(amiga.COP1LCH, 0x1000)
    bus.poke16(amiga.COPCON, 2)
    bus.poke16(amiga.DMACON, 0x87E0)
    exercise(board)


@pytest.mark.parametrize("name", MACHINES)
@settings(max_examples=10)
@given(SEEDS, st.sampled_from([8, 16, 32, 62]))
def test_any_cells_in_a_snapshot(name, seed, bits):
    random = Random(seed)
    board = noisy(name, random)
    board.machine.video.interrupt_rows = []
    state = board.save(True)
    cells = state.video.programmed.cells
    for cell in random.sample(range(CELLS), random.choice((30, CELLS))):
        cells[cell] = random.getrandbits(bits) * random.choice((1, 1, -1))
    board.load(state)
    exercise(board)
    with suppress(ValueError):
        write_anything(board, random, random.getrandbits(16))
