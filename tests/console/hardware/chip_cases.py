import json
import zipfile
from pathlib import Path

from vconsole.hardware.machine import Board

CASES = sorted((Path(__file__).parent / "chip_vectors").glob("*.zip"))


def after_steps(path):
    """The case, and a board that has been through it."""
    with zipfile.ZipFile(path) as files:
        case = json.loads(files.read("case.json"))
        board = Board(case["machine"])
        board.machine.video.set_mode(case["mode"])
        bus = board.machine.bus
        for call, *arguments in case["steps"]:
            if call == "load":
                bus.load(arguments[0], files.read(arguments[1]))
            elif call != "wait_blit":
                getattr(bus, {"out": "outb", "in": "inb"}.get(call, call))(*arguments)
    return case, board
