"""The scan-out of each register-level vector, against that of a plain frame."""

from time import process_time

from tests.console.hardware.chip_cases import CASES, after_steps
from vconsole import Machine


def milliseconds(video):
    def batch():
        began = process_time()
        for _ in range(50):
            video.scanout()
        return (process_time() - began) * 20

    return sorted(batch() for _ in range(7))[3]


print("The budget is 1 ms.")
for path in CASES:
    case, board = after_steps(path)
    plain = Machine(case["machine"]).video
    plain.set_mode(case["mode"])
    busy = milliseconds(board.machine.video)
    print(f"{path.stem:<24}{busy:6.3f} ms, {busy / milliseconds(plain):4.1f} times a plain frame")
