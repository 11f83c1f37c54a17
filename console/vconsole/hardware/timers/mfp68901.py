"""The Atari's MFP 68901: timers A to D, 8 bits each, behind a prescaler.

Omitted: event counting and pulse measuring (the raster list does the job of timer B's line
count), and interrupt masks and priorities.
"""

from .chip import Counter, TimerChip, Timers, checked, within_rate

PRESCALERS = (0, 4, 10, 16, 50, 64, 100, 200)


class MfpTimers(Timers):
    title = "MFP 68901"
    hz = 2_457_600
    system = "C"
    spare = ("A", "B", "D")

    def set_data(self, timer: str, value: int) -> None:
        """0 counts 256. A running timer takes the value at its next reload."""
        counter = self._counter(timer)
        steps = checked(value, 8, "an MFP data register") or 256
        if counter.control:
            counter.period = within_rate(PRESCALERS[counter.control] * steps, self.hz)
        else:
            counter.count = value
        counter.data = value

    def set_control(self, timer: str, value: int) -> None:
        """0 stops the timer; 1 to 7 run it at a 4th, 10th, 16th, 50th, 64th, 100th or 200th."""
        counter = self._counter(timer)
        prescaler = PRESCALERS[checked(value, 3, "an MFP control register")]
        if value == counter.control:
            return
        period = prescaler and within_rate(prescaler * (counter.data or 256), self.hz)
        counter.count = self.read(timer)
        counter.control, counter.period = value, period
        counter.due = self._cycle() + prescaler * (counter.count or 256) if value else None

    def read(self, timer: str) -> int:
        counter = self._counter(timer)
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

    def is_possible(self, counter: Counter) -> bool:
        running = counter.due is not None
        return counter.control < len(PRESCALERS) and bool(counter.control) == running
