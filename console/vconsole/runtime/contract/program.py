"""All that the runtime knows of what it runs."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, runtime_checkable

from ...hardware.input.controller import InputController
from ...hardware.machine import Board
from .drive import Drive

TICK_RATE = 60
ONE_REPEAT = "one repeat"
"""Among the settings of a format 1 replay, whose pads work as they did then."""
TODAY = "system.today"
"""Among the settings that a run starts with: its date, as YYYY-MM-DD."""
OtherFiles: TypeAlias = Literal["present", "start", "none", "newest"]
"""After a load, the stored files that the snapshot lacks: as now, as at the start, or gone.
"newest" is for Continue: no file comes from the snapshot, and its fields need only partly fit."""


@dataclass(frozen=True)
class Boot:
    """What a program starts with."""

    identity: tuple[str, str, str]
    """The cart's name, its version, and the digest of its code."""
    seed: int
    settings: Mapping[str, str]
    inputs: InputController
    drive: Drive
    notify: Callable[[str], None]
    """Tells the player something, over the picture."""
    settings_files: bool = True
    """False in a replay, whose settings are complete."""
    failed_writes: Mapping[int, int] = field(default_factory=dict)
    """In a replay, the writes to the drive that failed when it was recorded."""


class Origin(NamedTuple):
    """What a replay needs of the world outside, other than its steps."""

    settings: dict[str, str]
    saves: dict[str, bytes]
    failed_writes: dict[int, int]


class LinkReport:
    """How a linked game is going."""

    REMEMBERED, KEPT_WHOLE = 1024, 64

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.steps = 0
        self.hashes: dict[int, bytes] = {}
        """Of what both ends share, after each of the latest steps."""
        self.shared: dict[int, bytes] = {}
        """What was hashed, for the very latest."""
        self.same: dict[int, bool] = {}
        """Whether the other end had the same after each of them, once that is known."""
        self.failure = ""
        self._compared = 0

    def add(self, shared: bytes, digest: bytes) -> None:
        self.steps += 1
        self.shared[self.steps], self.hashes[self.steps] = shared, digest
        self.shared.pop(self.steps - self.KEPT_WHOLE, None)
        self.hashes.pop(self.steps - self.REMEMBERED, None)
        self.same.pop(self.steps - self.REMEMBERED, None)

    def compared(self, last: int, same: bool) -> None:
        """Records `same` for each step up to `last` that has not been compared yet."""
        last = min(last, self.steps)
        for step in range(max(self._compared, self.steps - self.REMEMBERED), last):
            self.same[step + 1] = same
        self._compared = max(self._compared, last)


class Program(Protocol):
    @property
    def link_report(self) -> LinkReport: ...

    @property
    def players(self) -> int: ...

    @property
    def own_protocol(self) -> bool: ...

    @property
    def links_by_itself(self) -> bool:
        """Whether it starts a linked game with no help from a player."""

    @property
    def status(self) -> str:
        """What the player should be told for as long as it lasts."""

    def plug(self, host: bool, limit: int | None, nonce: bytes) -> None: ...

    def unplug(self) -> None:
        """The game goes on alone, from what both ends had confirmed."""

    def pause(self, paused: bool) -> None: ...

    @property
    def cart(self) -> object:
        """The program's own state, for tests to look at."""

    @property
    def finished(self) -> bool: ...

    @property
    def placement(self) -> tuple[int, int, int, float]:
        """Where the program's coordinates lie in the frame."""

    @property
    def owns_vram(self) -> bool:
        """Whether it writes VRAM itself, so that a snapshot must hold it."""

    @property
    def shows_pointer(self) -> bool:
        """Whether the last frame had a mouse pointer of the machine's own."""

    @property
    def autoplay(self) -> bool: ...

    def origin(self) -> Origin: ...

    def attach(self, board: Board) -> None:
        """Takes over a machine: at power-on, and after every switch."""

    def tick(self) -> None:
        """Lets the machine run up to the next tick, and does that tick's work."""

    def paint(self, subtick: float) -> None:
        """Brings VRAM up to date, for a frame shown `subtick` of a tick after the last tick."""

    def world(self, audit: bool = True) -> bytes:
        """The state that is the same on every machine. Without `audit`, it is quick."""

    def fields(self) -> dict[str, bytes]:
        """Every field by name, so that the fuzzer can say which one differs."""

    def check(self) -> None:
        """Raises if an invariant is broken."""

    def progress(self) -> object:
        """How far the game has got, if the cart says."""

    def setting_samples(self) -> dict[str, list[str]]:
        """Some values that each setting can have, its default first."""

    def bookmark(self) -> Callable[[Board], None]:
        """Returns a function that restores this moment, link included, any number of times."""

    def save(self) -> bytes: ...

    def prepare(self, saved: bytes, others: OtherFiles) -> Callable[[Board], None]:
        """Validates `saved`, and returns a function that loads it on a machine already set up."""

    def keep(self) -> object:
        """The state, quickly and unchecked, in a form that outlives the program's classes."""

    def carry_on(self, kept: Any) -> list[str]:
        """Takes what still fits of an earlier version's `keep`, and names what it had to reset."""

    def configure(self, settings: Mapping[str, str]) -> None: ...

    def resume(self) -> None:
        """Tells the cart that it has been restored."""

    @property
    def practice(self) -> bool: ...

    def mark_practice(self) -> None:
        """The player has gone back in time, so this game's score is not a fair one."""

    def repeating(self) -> AbstractContextManager[None]:
        """Within this, ticks are being run again and must have no effect outside the console."""


@runtime_checkable
class Bootable(Protocol):
    """The loader looks in a cart's module for a class with this class method."""

    def __boot__(self, boot: Boot) -> Program: ...
