"""The PC's PIT 8253: 16-bit counters in modes 0 (once), 2 (rate) and 3 (square wave).

Channel 1 refreshes memory in a real PC; here it is spare and interrupts. Channel 2 is in
sound/pc_speaker.py. Omitted: gates, modes 1, 4 and 5, and BCD counting.
"""

from .chip import TimerChip, Timers, checked, within_rate


class PitTimers(Timers):
    title = "PIT 8253"
    hz = 1_193_182
    system = "0"
    spare = ("1",)

    def set_count(self, timer: str, value: int, mode: int = 2) -> None:
        """Writes the control word and then the count, which restarts it. 0 counts 65536."""
        counter = self._counter(timer)
        if mode not in (0, 2, 3):
            raise ValueError(f"the PIT's modes are 0, 2 and 3, not {mode!r}")
        steps = checked(value, 16, "a PIT counter") or 65536
        counter.period = within_rate(steps, self.hz) if mode else 0
        counter.control, counter.data, counter.count = mode, value, 0
        counter.due = self._cycle() + steps

    def read(self, timer: str) -> int:
        counter = self._counter(timer)
        if counter.due is None:
            return counter.count
        left = counter.due - self._cycle()
        if counter.control == 3 and counter.period:  # counts by twos, once for each half wave
            left = (2 * left - 1) % counter.period + 1
        return left & 0xFFFF

    def stop(self, timer: str) -> None:
        counter = self._counter(timer)
        counter.count, counter.due = self.read(timer), None

    def _slowest(self) -> float:
        return self.hz / 65536

    def _program(self, timer: str, cycles: float) -> None:
        self.set_count(timer, round(cycles) & 0xFFFF)


class Pit8253(TimerChip):
    REGISTERS = PitTimers
