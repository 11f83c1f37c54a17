import pytest
from hypothesis import given
from hypothesis import strategies as st

from vconsole.hardware.machine import Board

DATA, IER, IIR, LCR, MCR, LSR, MSR, SCRATCH = range(8)
FCR = IIR
MS = 10**6


def port(divisor=96, lcr=0x03, fcr=0, ier=0):
    """1200 baud by default."""
    board = Board("vga")
    setup = [(LCR, 0x80), (0, divisor & 255), (1, divisor >> 8), (LCR, lcr), (FCR, fcr), (IER, ier)]
    for register, value in setup:
        board.machine.uart.write(register, value)
    return board, board.machine.uart


def wait(board, milliseconds):
    board.clock.now += int(milliseconds * MS)


def until_serial(board):
    while board.machine.next_interrupt() != "serial":
        assert board.machine.time < 1000 * MS
    return board.machine.time / MS


def test_reset_values_and_the_divisor_latch():
    _, uart = port(divisor=0x180)
    assert [uart.read(register) for register in (IER, IIR, LSR, MSR)] == [0, 0x01, 0x60, 0]
    uart.write(LCR, 0x83)
    uart.write(SCRATCH, 0x5A)
    assert (uart.baud, uart.read(0), uart.read(1), uart.read(SCRATCH)) == (300, 0x80, 1, 0x5A)


@pytest.mark.parametrize(
    ("lcr", "bits", "sent"),
    [(0x03, 10, 0xFF), (0x1A, 10, 0x7F), (0x0F, 12, 0xFF), (0x04, 7.5, 0x1F)],
)
def test_a_frame_takes_its_bits_at_the_baud_rate(lcr, bits, sent):
    board, uart = port(lcr=lcr)
    uart.write(DATA, 0xFF)
    assert uart.read(LSR) == 0x20
    uart.write(DATA, 0xFF)
    assert uart.read(LSR) == 0x00
    wait(board, 100)
    assert uart.read(LSR) == 0x60
    assert board.uart.take_sent() == [
        (pytest.approx(n * bits / 1.2 * MS, abs=1), sent) for n in (1, 2)
    ]


@pytest.mark.parametrize(("fcr", "kept"), [(0, [19]), (1, list(range(16)))])
def test_overrun_loses_the_old_byte_of_an_8250_and_the_new_of_a_16550(fcr, kept):
    board, uart = port(fcr=fcr)
    board.uart.deliver(bytes(range(20)), 0)
    wait(board, 500)
    assert [uart.read(LSR) & 3 for _ in range(2)] == [3, 1]
    assert [uart.read(DATA) for _ in kept] == kept
    assert uart.read(LSR) == 0x60


@pytest.mark.parametrize(("fcr", "trigger"), [(0x01, 1), (0x41, 4), (0x81, 8), (0xC1, 14)])
def test_the_receiver_interrupts_at_its_trigger_level(fcr, trigger):
    board, uart = port(fcr=fcr, ier=1)
    board.uart.deliver(bytes(16), 0)
    assert until_serial(board) == pytest.approx((trigger - 1) * 10 / 1.2, abs=0.001)
    assert uart.read(IIR) == 0xC4


def test_the_receiver_times_out_after_four_idle_frames():
    board, uart = port(fcr=0xC1, ier=1)
    board.uart.deliver(b"x", 0)
    assert until_serial(board) == pytest.approx(40 / 1.2, abs=0.001)
    assert (uart.read(IIR), uart.read(DATA), uart.read(IIR)) == (0xCC, ord("x"), 0xC1)


def test_the_transmitter_interrupts_when_its_fifo_is_empty():
    board, uart = port(fcr=1, ier=2)
    for byte in range(5):
        uart.write(DATA, byte)
    assert until_serial(board) == pytest.approx(40 / 1.2, abs=0.001)
    assert [uart.read(IIR) for _ in range(2)] == [0xC2, 0xC1]


def test_modem_lines_report_their_changes_once():
    board, uart = port(ier=8)
    board.uart.deliver(b"", 0xB0)
    assert until_serial(board) == 0
    assert [uart.read(register) for register in (IIR, MSR, MSR, IIR)] == [0x00, 0xBB, 0xB0, 0x01]


def test_loopback():
    board, uart = port()
    uart.write(MCR, 0x10)
    uart.write(DATA, 65)
    wait(board, 9)
    assert (uart.read(DATA), board.uart.take_sent()) == (65, [])


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 255)), max_size=80))
def test_no_sequence_of_accesses_stalls_time_or_overfills(accesses):
    board, uart = port(divisor=1)
    for register, value in accesses:
        if register == 8:
            board.uart.deliver(bytes(value), value)
        elif register == 9:
            assert "vblank" in [board.machine.next_interrupt() for _ in range(2)]
        else:
            uart.write(register, value)
            assert 0 <= uart.read(value % 8) <= 255
        assert len(board.uart.state.received) <= 16
        assert len(board.uart.state.sending) <= 17
