"""The PC's PIT 8253: 16-bit counters in modes 0 (once), 2 (rate) and 3 (square wave).

Channel 1 refreshes memory in a real PC; here it is spare and interrupts. Channel 2 is in
sound/pc_speaker.py. Omitted: gates, modes 1, 4 and 5, and BCD counting.
"""

from functools import partial

from ..registers import pc
from ..wiring import Register, Wiring
from .chip import Counter, TimerChip, Timers, checked, within_rate

_LOW_ONLY, _HIGH_ONLY, _BOTH = 1, 2, 3
_ACCESS, _MODE, _WRITTEN, _LOW_BYTE, _READ, _LATCHED, _LATCH = range(7)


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
    registers: PitTimers

    def is_possible(self, counter: Counter) -> bool:
        return len(counter.bus) in (0, _LATCH + 1)

    def wire(self, wiring: Wiring) -> None:
        """After the speaker, with which it shares the control port."""
        speaker = wiring.ports[pc.PIT_CONTROL].write
        assert speaker
        wiring.ports[pc.PIT_CONTROL] = Register(
            None, lambda word: speaker(word) if word >> 6 > 1 else self._control(word)
        )
        for port, timer in enumerate("01", pc.PIT_COUNTER_0):
            wiring.ports[port] = Register(partial(self._read, timer), partial(self._write, timer))

    def _state(self, timer: str) -> list[int]:
        """A copy, since saved counters share the list."""
        counter = self.counters[timer]
        counter.bus = [*counter.bus] or [_BOTH, counter.control or 2, 0, 0, 0, 0, 0]
        return counter.bus

    def _control(self, word: int) -> None:
        timer, access, mode = str(word >> 6), word >> 4 & 3, word >> 1 & (3 if word & 4 else 7)
        state = self._state(timer)
        if not access:
            state[_READ:] = 0, 1, state[_LATCH] if state[_LATCHED] else self.registers.read(timer)
        elif mode not in (0, 2, 3) or word & 1:
            raise ValueError(f"PIT control word {word:X}h is not modelled: modes 0, 2 and 3 are")
        else:
            self.registers.stop(timer)
            state[:] = access, mode, 0, 0, 0, 0, 0

    def _write(self, timer: str, value: int) -> None:
        state = self._state(timer)
        if state[_ACCESS] == _BOTH and not state[_WRITTEN]:
            state[_WRITTEN], state[_LOW_BYTE] = 1, value
            return
        low, state[_WRITTEN] = state[_LOW_BYTE] * (state[_ACCESS] == _BOTH), 0
        count = value if state[_ACCESS] == _LOW_ONLY else value << 8 | low
        self.registers.set_count(timer, count, state[_MODE])

    def _read(self, timer: str) -> int:
        state = self._state(timer)
        count = state[_LATCH] if state[_LATCHED] else self.registers.read(timer)
        high = state[_ACCESS] == _HIGH_ONLY or state[_READ]
        state[_READ] = int(state[_ACCESS] == _BOTH and not high)
        state[_LATCHED] &= state[_READ]
        return count >> 8 if high else count & 255
