"""Registers that are reached by writing their index to one port, and their data to the next."""

from ...wiring import Register, Wiring
from ..cells import Cells


class Indexed:
    TITLE: str
    FIRST: int
    INDEX: int
    COUNT: int

    def __init__(self, cells: Cells) -> None:
        self.cells = cells

    def __getitem__(self, register: int) -> int:
        return self.cells.values[self.FIRST + register] & 255

    def __setitem__(self, register: int, value: int) -> None:
        self.cells.values[self.FIRST + register] = value

    def read(self, register: int) -> int:
        return self[register]

    def write(self, register: int, value: int) -> None:
        self[register] = value

    def selected(self) -> int:
        if (register := self.cells[self.INDEX] & 0x1F) >= self.COUNT:
            raise ValueError(f"register {register:02X}h of the {self.TITLE} is not modelled")
        return register

    def wire(self, wiring: Wiring, port: int) -> None:
        values, index = self.cells.values, self.INDEX
        wiring.ports[port] = Register(
            lambda: values[index] & 255, lambda value: values.__setitem__(index, value)
        )
        wiring.ports[port + 1] = Register(
            lambda: self.read(self.selected()), lambda value: self.write(self.selected(), value)
        )
