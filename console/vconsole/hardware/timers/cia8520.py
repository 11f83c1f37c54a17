"""The Amiga's CIA 8520: timers A and B, 16 bits each.

Omitted: the second CIA, the time-of-day clock, the ports, counting pulses on the CNT pin, and
reading ICR. Interrupts begin enabled.
"""

from functools import partial

from ..registers import amiga as r
from ..wiring import Register, Wiring
from .chip import TimerChip, Timers, checked, within_rate

START, ONE_SHOT, LOAD, COUNT_A = 0x01, 0x08, 0x10, 0x40


class CiaTimers(Timers):
    title = "CIA 8520"
    hz = 709_379
    system = "A"
    spare = ("B",)

    def set_latch(self, timer: str, value: int) -> None:
        """The period is `value` + 1. A running timer takes it at its next reload.

        In one-shot mode the write loads the counter and starts it, whatever the start bit says.
        """
        counter = self._counter(timer)
        checked(value, 16, "a CIA latch")
        if counter.period:
            counter.period = within_rate(value + 1, self.hz)
        if not counter.control & START:
            counter.count = value
        counter.data = value
        if counter.control & ONE_SHOT:
            self.set_control(timer, counter.control | START | LOAD)

    def set_control(self, timer: str, value: int) -> None:
        """Bit 0 starts, 3 is one-shot, 4 loads the latch, and 6 makes B count A's underflows."""
        counter = self._counter(timer)
        checked(value, 8, "a CIA control register")
        if timer == "A":
            value &= ~COUNT_A
        clocked = value & (START | COUNT_A) == START
        period = within_rate(counter.data + 1, self.hz) if clocked and not value & ONE_SHOT else 0
        counter.count = counter.data if value & LOAD else self.read(timer)
        counter.control, counter.period = value & ~LOAD, period
        counter.due = self._cycle() + counter.count + 1 if clocked else None

    def read(self, timer: str) -> int:
        counter = self._counter(timer)
        return counter.count if counter.due is None else max(counter.due - self._cycle() - 1, 0)

    def stop(self, timer: str) -> None:
        self.set_control(timer, 0)

    def _slowest(self) -> float:
        return self.hz / 65536

    def _program(self, timer: str, cycles: float) -> None:
        self.set_latch(timer, round(cycles) - 1)
        self.set_control(timer, START | LOAD)


class Cia8520(TimerChip):
    REGISTERS = CiaTimers
    registers: CiaTimers

    def wire(self, wiring: Wiring) -> None:
        for timer, low, high, control in (
            ("A", r.TALO, r.TAHI, r.CRA),
            ("B", r.TBLO, r.TBHI, r.CRB),
        ):
            for address, shift in ((low, 0), (high, 8)):
                read, write = partial(self._byte, timer, shift), partial(self._latch, timer, shift)
                wiring.bytes[address] = Register(read, write)
            write = partial(self.registers.set_control, timer)
            wiring.bytes[control] = Register(partial(self._control, timer), write)
        wiring.bytes[r.ICR] = Register(None, self._enable)

    def _byte(self, timer: str, shift: int) -> int:
        return self.registers.read(timer) >> shift & 255

    def _latch(self, timer: str, shift: int, value: int) -> None:
        counter = self.counters[timer]
        if shift:
            self.registers.set_latch(timer, value << 8 | counter.data & 255)
        else:
            counter.data = counter.data & 0xFF00 | value

    def _control(self, timer: str) -> int:
        return self.counters[timer].control

    def _enable(self, value: int) -> None:
        for timer, bit in (("A", 1), ("B", 2)):
            if value & bit:
                self.counters[timer].masked = int(not value & 0x80)

    def expire(self, timer: str) -> None:
        counter, other = self.counters[timer], self.counters["B"]
        if timer == "A" and other.control & (START | COUNT_A) == START | COUNT_A:
            if other.count:
                other.count -= 1
            else:
                other.due = counter.due
        super().expire(timer)
        counter.count = counter.data
        if counter.control & ONE_SHOT:
            counter.control &= ~START
