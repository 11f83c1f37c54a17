"""How a chip puts its registers on the bus."""

from collections.abc import Callable
from typing import NamedTuple


class Register(NamedTuple):
    read: Callable[[], int] | None
    write: Callable[[int], object] | None


class Wiring:
    def __init__(self) -> None:
        self.bytes: dict[int, Register] = {}
        self.words: dict[int, Register] = {}
        self.ports: dict[int, Register] = {}

    def update(self, other: "Wiring") -> None:
        self.bytes |= other.bytes
        self.words |= other.words
        self.ports |= other.ports
