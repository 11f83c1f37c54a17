"""The Atari's MFP 68901: timers A to D, 8 bits each, behind a prescaler.

Timer B can count the rows of the picture, and what its interrupt writes then shows from the next
row. Omitted: timer A's events, pulse measuring, and priorities. Interrupts begin enabled and end by
themselves, so the pending and in-service registers read as 0.
"""

from collections.abc import Iterator
from functools import partial

from ..registers import atari as r
from ..wiring import Register, Wiring
from .chip import Counter, TimerChip, Timers, checked, within_rate

PRESCALERS = (0, 4, 10, 16, 50, 64, 100, 200)
_INTERRUPT_BITS = {"A": (0, 0x20), "B": (0, 0x01), "C": (2, 0x20), "D": (2, 0x10)}
"""The distance of each timer's registers from IERA and IMRA, and its bit in them."""


class MfpTimers(Timers):
    title = "MFP 68901"
    hz = 2_457_600
    system = "C"
    spare = ("A", "B", "D")

    def set_data(self, timer: str, value: int) -> None:
        """0 counts 256. A running timer takes the value at its next reload."""
        counter = self._counter(timer)
        steps = checked(value, 8, "an MFP data register") or 256
        if counter.due is not None:
            counter.period = within_rate(PRESCALERS[counter.control] * steps, self.hz)
        elif not counter.control:
            counter.count = value
        counter.data = value

    def set_control(self, timer: str, value: int) -> None:
        """0 stops the timer; 1 to 7 run it at a 4th, 10th, 16th, 50th, 64th, 100th or 200th.

        8 makes timer B count rows.
        """
        counter, rows = self._counter(timer), (timer, value) == ("B", r.EVENT_COUNT)
        prescaler = 0 if rows else PRESCALERS[checked(value, 3, "an MFP control register")]
        if value == counter.control:
            return
        period = prescaler and within_rate(prescaler * (counter.data or 256), self.hz)
        counter.count = self.read(timer)
        counter.control, counter.period = value, period
        counter.due = self._cycle() + prescaler * (counter.count or 256) if prescaler else None
        counter.row = self._beam.rows_done + (counter.count or 256) if rows else None
        self._beam.plan()

    def read(self, timer: str) -> int:
        counter = self._counter(timer)
        if counter.row is not None:
            beam = self._beam  # its `read` lets a loop that waits for the next row end
            left = counter.row - beam.rows_done - max(beam.read()[1], 0) + max(beam.row, 0)
            return (left if left > 0 else (left - 1) % (counter.data or 256) + 1) & 255
        if counter.due is None:
            return counter.count
        return -((self._cycle() - counter.due) // PRESCALERS[counter.control]) & 255

    def stop(self, timer: str) -> None:
        self.set_control(timer, 0)

    def _slowest(self) -> float:
        return self.hz / (200 * 256)

    def _program(self, timer: str, cycles: float) -> None:
        choices = [
            (control, min(max(round(cycles / prescaler), 1), 256))
            for control, prescaler in enumerate(PRESCALERS)
            if control
        ]
        control, steps = min(choices, key=lambda pair: abs(PRESCALERS[pair[0]] * pair[1] - cycles))
        self.set_data(timer, steps & 255)
        self.set_control(timer, control)


class Mfp68901(TimerChip):
    REGISTERS = MfpTimers
    registers: MfpTimers

    def is_possible(self, counter: Counter) -> bool:
        if counter.row is not None:
            return counter.control == r.EVENT_COUNT and counter.due is None
        running = counter.due is not None
        return counter.control < len(PRESCALERS) and bool(counter.control) == running

    def wire(self, wiring: Wiring) -> None:
        timers, wires = self.registers, wiring.bytes
        for timer, address in zip("ABCD", range(r.TADR, r.TDDR + 1, 2), strict=True):
            wires[address] = Register(partial(timers.read, timer), partial(timers.set_data, timer))
        for address, shifts in {
            r.TACR: {"A": 0},
            r.TBCR: {"B": 0},
            r.TCDCR: {"C": 4, "D": 0},
        }.items():
            wires[address] = Register(
                partial(self._controls, shifts), partial(self._control, shifts)
            )
        for address in (r.IERA, r.IERB, r.IMRA, r.IMRB):
            wires[address] = Register(
                partial(self._enabled, address), partial(self._enable, address)
            )
        for address in (r.IPRA, r.IPRB, r.ISRA, r.ISRB, r.VR):
            wires[address] = Register(int, int)

    def _controls(self, shifts: dict[str, int]) -> int:
        return sum(self.counters[timer].control << shift for timer, shift in shifts.items())

    def _control(self, shifts: dict[str, int], value: int) -> None:
        for timer, shift in shifts.items():
            self.registers.set_control(timer, value >> shift & (7 if len(shifts) > 1 else 15))

    def _bits(self, address: int) -> Iterator[tuple[Counter, int, int]]:
        """Each timer of a register, its bit there, and the register's bit in `masked`."""
        for timer, (distance, bit) in _INTERRUPT_BITS.items():
            if address - distance in (r.IERA, r.IMRA):
                yield self.counters[timer], bit, 1 if address < r.IMRA else 2

    def _enabled(self, address: int) -> int:
        return sum(bit for counter, bit, own in self._bits(address) if not counter.masked & own)

    def _enable(self, address: int, value: int) -> None:
        for counter, bit, own in self._bits(address):
            counter.masked = counter.masked & ~own if value & bit else counter.masked | own
