import hashlib
import json
from pathlib import Path

import numpy as np
import pytest

from vconsole import Machine

CASES = sorted((Path(__file__).parent / "vectors").glob("*.json"))


def test_all_cases_are_there():
    assert len(CASES) == 27


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_scanout_reproduces_the_emulators_frame(path):
    case = json.loads(path.read_text())
    video = Machine(case["machine"]).video
    video.set_mode(case["mode"])
    for register, value in enumerate(case["palette"]):
        video.palette[register] = value
    video.write(0, path.with_suffix(".bin").read_bytes())

    frame = video.scanout()

    assert frame.shape == (case["height"], case["width"], 3)
    for channel, levels in enumerate(case.get("oracle_levels", {}).values()):
        table = np.ones(256, np.uint8)
        table[[int(ours) for ours in levels]] = list(levels.values())
        frame[..., channel] = table[frame[..., channel]]
    assert hashlib.sha256(frame.tobytes()).hexdigest() == case["frame_sha256"]
