"""Where the beam is, and the interrupts that it causes. It follows from the time alone."""

from bisect import bisect_left
from collections.abc import Callable

from ..clock import Clock, cycles_at, time_of
from ..timers.chip import Counter
from .cells import Cells
from .modes import Mode

VBLANK, SCANLINE, COPPER = "vblank", "scanline", "copper"
_STEADY_READS, _READS_A_LINE = 64, 8


class Beam:
    def __init__(self, clock: Clock, cells: Cells, end_frame: Callable[[], None]) -> None:
        self._clock, self._cells, self._end_frame = clock, cells, end_frame
        self.rows: dict[str, list[int]] = {SCANLINE: [], COPPER: []}
        """Those at whose beginning each source interrupts, in order."""
        self.counters: dict[str, Counter] = {}
        """A timer chip's, of which those with a `row` count rows."""
        self.due, self._source, self._row = 0, VBLANK, 0
        self._read_at, self._reads = -1, 0

    def follow(self, mode: Mode) -> None:
        self._timing, self._height = mode.timing, mode.height
        self._repeat = max(mode.timing.shown // mode.height, 1)
        self._line_rate, self._read_at = mode.refresh * mode.timing.lines, -1
        self.plan()

    @property
    def frame(self) -> int:
        return cycles_at(self._clock.now, self._timing.refresh)

    @property
    def row(self) -> int:
        """Below 0 above the picture."""
        line = cycles_at(self._clock.now, self._line_rate) % self._timing.lines
        return (line - self._timing.top) // self._repeat

    @property
    def rows_done(self) -> int:
        return min(max(self.row, 0), self._height)

    def read(self) -> tuple[int, int, float]:
        """The scan line, its row, and the share of it that has passed, for a status register.

        No time passes within a hook, so a loop that waits for the beam would never end. After
        many reads at one instant, each further one finds the beam a little further on.
        """
        now = self._clock.now
        self._read_at, self._reads = now, self._reads + 1 if now == self._read_at else 0
        ahead = max(self._reads - _STEADY_READS, 0) * 256 // _READS_A_LINE
        line, part = divmod(cycles_at(now * 256, self._line_rate) + ahead, 256)
        line %= self._timing.lines
        return line, (line - self._timing.top) // self._repeat, part / 256

    def plan(self) -> None:
        """Finds the next interrupt. Call it whenever one may have moved."""
        frame, timing = self.frame, self._timing
        self.due, self._source = time_of(frame + 1, timing.refresh), VBLANK
        counted = {name: [c.row] for name, c in self.counters.items() if c.row is not None}
        # Sources on one row are a nanosecond apart, so the time tells which have been served.
        for order, (source, rows) in enumerate((self.rows | counted).items()):
            first = bisect_left(rows, self.row) if rows else 0
            for row in rows[first : first + 2]:
                line = frame * timing.lines + timing.top + row * self._repeat
                time = time_of(line, self._line_rate) + order
                if self._clock.now < time < self.due and (source == COPPER or row <= self._height):
                    self.due, self._source, self._row = time, source, row

    def arrive(self) -> str:
        """Moves the clock to `due`, and names the interrupt; "" if it is masked."""
        self._clock.now, source = self.due, self._source
        if source == VBLANK:
            self._cells.end_frame()
            self._end_frame()
            for counter in self.counters.values():
                if counter.row is not None:
                    counter.row = max(counter.row - self._height, 1)
        else:
            self._cells.row = self._row
            if counting := self.counters.get(source):
                counting.row = self._row + (counting.data or 256)
                source = "" if counting.masked else source
        self.plan()
        return source
