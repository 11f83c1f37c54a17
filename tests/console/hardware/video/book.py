"""Types a manual's register values into a machine."""

import numpy as np

from vconsole import Machine


def machine_in(name, mode):
    machine = Machine(name)
    machine.video.set_mode(mode)
    return machine


def words(*values):
    return np.array(values, ">u2")


def run_frames(machine, count=1, handler=lambda source: None):
    """Returns each interrupt but the vertical blank's as its source and row."""
    seen = []
    while count:
        source = machine.next_interrupt()
        count -= source == "vblank"
        if source != "vblank":
            seen.append((source, machine.video.row))
        handler(source)
    return seen


def nibbles(machine):
    """The picture as 0x0RGB."""
    return (machine.video.scanout() >> 4).astype(int) @ [256, 16, 1]


def box(mask):
    """Left, top, right and bottom of what is set, the last two exclusive."""
    rows, columns = np.nonzero(mask)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def polls_until(condition):
    return next(count for count in range(100_000) if condition())
