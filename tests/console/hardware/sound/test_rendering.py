import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.console.hardware.sound.listening import (
    RATE,
    listen,
    paula_tone,
    speaker_tone,
    wait,
    write,
    ym_tone,
)
from vconsole import Machine
from vconsole.hardware.machine import Board

TONES = [ym_tone, paula_tone, speaker_tone]
REGISTERS = {
    "st": (range(16), 0xFF),
    "aga": ([0x96, *(0xA0 + 16 * c + 2 * w for c in range(4) for w in range(5))], 0xFFFF),
    "vga": ([0x42, 0x43, 0x61], 0xFF),
}


@pytest.mark.parametrize("tone", TONES)
def test_rendering_in_pieces_leaves_no_seams_and_no_drift(tone):
    whole, machine = listen(tone(301), 500 * 0.001_234_567), tone(301)
    assert machine.sound.render(RATE).shape == (0, 2)
    pieces = np.concatenate([listen(machine, 0.001_234_567) for _ in range(500)])
    assert pieces.dtype == np.float32
    assert len(pieces) == machine.time * RATE // 10**9
    assert abs(pieces - whole).max() < 1e-4 < whole.std()


def test_a_change_of_rate_leaves_no_seam():
    machine, pieces = paula_tone(124, 100 * np.sin(np.arange(256) * np.pi / 128)), []
    for number in range(60):
        pieces.append(machine.sound.render(RATE + 240 * (number % 2)))
        wait(machine, 1 / 60)
    samples = np.concatenate(pieces)[:, 0]
    assert len(samples) == pytest.approx((59 * RATE + 29 * 240) / 60, abs=1)
    assert abs(np.diff(samples)).max() < 0.04 * samples.max()


def test_a_write_is_heard_at_its_own_time():
    def onset(delay):
        machine = write(Machine("st"), {7: 0x3F})
        machine.sound.render(RATE)
        wait(machine, delay)
        write(machine, {8: 15})
        wait(machine, 0.02 - delay)
        return np.diff(machine.sound.render(RATE)[:, 0]).argmax()

    assert [onset(delay) - onset(0) for delay in (0.001, 0.0125)] == [48, 600]


@pytest.mark.parametrize("tone", [ym_tone, speaker_tone])
def test_a_note_starts_with_no_thump(tone):
    assert abs(listen(tone(200), 0.02).mean()) < 0.01


def test_a_steady_level_dies_away():
    samples = listen(paula_tone(500, wave=[127, 127]), 0.5)
    assert samples.max() > 0.3
    assert not samples[-100:].any()


def test_no_samples_are_kept_before_the_first_render_or_long_after_the_last():
    board = Board("st")
    machine = ym_tone(284, board=board)
    assert board.sound[0].output is None
    machine.sound.render(RATE)
    for _ in range(11):
        wait(machine, 1)
        write(machine, {8: 14})
    assert board.sound[0].output is None
    assert len(machine.sound.render(RATE)) == 0
    assert listen(machine, 0.1).std() > 0.1


@pytest.mark.parametrize(("tone", "name"), list(zip(TONES, ["st", "ecs", "vga"], strict=True)))
def test_a_restored_chip_plays_the_same(tone, name):
    board, twin = Board(name), Board(name)
    machine = tone(301, board=board)
    twin.load(board.save(False))
    samples = listen(twin.machine, 0.05)
    assert samples.any()
    assert np.array_equal(samples, listen(machine, 0.05))


@pytest.mark.parametrize("name", REGISTERS)
@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state.registers.pop(),
        lambda state: state.registers.__setitem__(0, -1),
        lambda state: state.registers.__setitem__(1, 1 << 16),
        lambda state: setattr(state, "memory", bytes(600_000)),
        lambda state: setattr(state, "began", 5),
    ],
)
def test_a_damaged_state_is_refused(name, damage):
    state = Board(name).save(False)
    damage(state.sound[0])
    with pytest.raises(ValueError, match="impossible state"):
        Board(name).load(state)


@pytest.mark.parametrize(
    ("name", "call", "message"),
    [
        ("st", lambda chip: chip.write(16, 0), "0 to 15"),
        ("st", lambda chip: chip.write(0, 256), "0 to 255"),
        ("st", lambda chip: chip.write(0, 1.5), "0 to 255"),
        ("st", lambda chip: chip.render(0), "sample rate"),
        ("ecs", lambda chip: chip.write(0xAA, 0), "DMACON"),
        ("ecs", lambda chip: chip.store(512 * 1024 - 1, b"ab"), "do not fit"),
        ("ecs", lambda chip: chip.store(-1, b"ab"), "do not fit"),
        ("cga", lambda chip: chip.read(0x40), "ports"),
        ("cga", lambda chip: chip.write(0x43, 0x36), "channel 2"),
    ],
)
def test_a_wrong_call_is_explained(name, call, message):
    with pytest.raises(ValueError, match=message):
        call(Machine(name).sound)


@pytest.mark.parametrize("name", REGISTERS)
@settings(max_examples=40)
@given(data=st.data())
def test_any_writes_give_sane_sound_and_listening_changes_no_state(name, data):
    registers, highest = REGISTERS[name]
    values = st.integers(0, highest) | st.sampled_from([0, 1, 3, highest])
    writes = st.tuples(st.sampled_from(registers), values, st.integers(0, 3_000_000))
    heard, unheard = Board(name), Board(name)
    machines = heard.machine, unheard.machine
    if name == "aga":
        for machine in machines:
            machine.sound.store(0, bytes(range(256)) * 4)
    heard.machine.sound.render(RATE)
    for register, value, pause in data.draw(st.lists(writes, min_size=5, max_size=30)):
        for machine in machines:
            machine.sound.write(register, value & 0x3F | 0x80 if register == 0x43 else value)
            machine._clock.now += pause
    assert abs(heard.machine.sound.render(RATE)).max(initial=0) < 2
    assert heard.save(False).sound == unheard.save(False).sound
    Board(name).load(heard.save(False))
