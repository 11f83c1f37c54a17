import hashlib

import pytest
from msgspec import msgpack

from tests.console.hardware.chip_cases import CASES, after_steps
from vconsole.hardware.machine import Board, MachineState


def digest(board):
    return hashlib.sha256(board.machine.video.scanout().tobytes()).hexdigest()


def test_all_cases_are_there():
    assert len(CASES) == 36


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_it_shows_the_emulators_frame_at_once_later_and_from_a_snapshot(path):
    case, board = after_steps(path)
    before = msgpack.encode(board.save(False))
    assert board.machine.video.scanout().shape == (case["height"], case["width"], 3)
    assert digest(board) == case["frame_sha256"]
    assert msgpack.encode(board.save(False)) == before

    twin = Board(case["machine"])
    twin.load(msgpack.decode(before, type=MachineState))
    for _ in range(3):
        twin.machine.next_interrupt()
    assert digest(twin) == case["frame_sha256"]
