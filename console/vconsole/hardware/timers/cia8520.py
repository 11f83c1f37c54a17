"""The Amiga's CIA 8520: timers A and B, 16 bits each.

Omitted: the second CIA, the time-of-day clock, the ports, and counting pulses on the CNT pin.
"""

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
