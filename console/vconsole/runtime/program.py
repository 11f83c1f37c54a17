"""All that the runtime knows of what it runs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from ..blitter.video import Placement
from ..hardware.input.controller import InputController
from ..hardware.machine import Machine
from ..hardware.storage import Drive

TICK_RATE = 60


@dataclass(frozen=True)
class Boot:
    """What a program starts with."""

    seed: int
    settings: Mapping[str, str]
    inputs: InputController
    drive: Drive
    notify: Callable[[str], None]
    """Tells the player something, over the picture."""


class Program(Protocol):
    @property
    def cart(self) -> object:
        """The program's own state, for tests to look at."""

    @property
    def finished(self) -> bool: ...

    @property
    def placement(self) -> Placement:
        """Where the program's coordinates lie in the frame."""

    def attach(self, machine: Machine) -> None:
        """Takes over a machine: at power-on, and after every switch."""

    def tick(self) -> None:
        """Lets the machine run up to the next tick, and does that tick's work."""

    def paint(self, subtick: float) -> None:
        """Brings VRAM up to date, for a frame shown `subtick` of a tick after the last tick."""

    def world(self) -> bytes:
        """The state that is the same on every machine."""


@runtime_checkable
class Bootable(Protocol):
    """The slot looks in a cart's module for a class with this class method."""

    def __boot__(self, boot: Boot) -> Program: ...
