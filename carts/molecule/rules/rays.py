"""Where a ray goes. Ports run clockwise round the board from the top left corner."""

from collections.abc import Collection
from typing import NamedTuple, TypeAlias

SIZE = 8
PORTS = range(4 * SIZE)

Cell: TypeAlias = tuple[int, int]
CELLS: tuple[Cell, ...] = tuple((x, y) for y in range(SIZE) for x in range(SIZE))


class Laser(NamedTuple):
    cell: Cell  # just outside the board
    heading: Cell


LASERS = (
    *(Laser((n, -1), (0, 1)) for n in range(SIZE)),
    *(Laser((SIZE, n), (-1, 0)) for n in range(SIZE)),
    *(Laser((n, SIZE), (0, -1)) for n in reversed(range(SIZE))),
    *(Laser((-1, n), (1, 0)) for n in reversed(range(SIZE))),
)
PORT_AT = {laser.cell: port for port, laser in enumerate(LASERS)}


class Ray(NamedTuple):
    path: list[Cell]  # from the laser, to the port or atom where it ends
    exit: int | None


def trace(atoms: Collection[Cell], port: int) -> Ray:
    if port not in PORTS:
        raise ValueError(f"ports run from 0 to {PORTS[-1]}, not {port}")
    (x, y), (dx, dy) = LASERS[port]
    path = [(x, y)]
    while True:
        ahead = (x + dx, y + dy)
        if ahead in atoms:
            return Ray([*path, ahead], None)
        left = (x + dx + dy, y + dy - dx) in atoms
        right = (x + dx - dy, y + dy + dx) in atoms
        if not (left or right):
            x, y = ahead
            path.append(ahead)
            if ahead in PORT_AT:
                return Ray(path, PORT_AT[ahead])
        elif len(path) == 1:
            return Ray(path, port)
        elif left and right:
            dx, dy = -dx, -dy
        else:
            dx, dy = (-dy, dx) if left else (dy, -dx)


def fire(atoms: Collection[Cell], port: int) -> int | None:
    """The port where the ray leaves, or None if it is absorbed."""
    return trace(atoms, port).exit


def differing_ports(atoms: Collection[Cell], others: Collection[Cell]) -> list[int]:
    """The lasers that tell two boards apart."""
    return [port for port in PORTS if fire(atoms, port) != fire(others, port)]
