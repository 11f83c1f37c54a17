"""How a chip puts its registers on the bus."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray


class Register(NamedTuple):
    read: Callable[[], int] | None
    write: Callable[[int], object] | None


class Memory(Protocol):
    @property
    def window(self) -> range:
        """Where it is on the bus."""

    def peek(self, address: int) -> int: ...

    def poke(self, address: int, value: int) -> None: ...

    def copy_in(self, address: int, data: NDArray[np.uint8]) -> None: ...


class Wiring:
    def __init__(self) -> None:
        self.bytes: dict[int, Register] = {}
        self.words: dict[int, Register] = {}
        self.ports: dict[int, Register] = {}
        self.ram: Memory | None = None
        """Memory that is not the video's."""

    def update(self, other: "Wiring") -> None:
        self.bytes |= other.bytes
        self.words |= other.words
        self.ports |= other.ports
