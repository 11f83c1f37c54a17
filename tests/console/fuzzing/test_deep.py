from pathlib import Path

import pytest

from tests.support import write_cart
from vconsole.fuzzing.jobs import Job, run_job
from vconsole.fuzzing.report import reach_of
from vconsole.testing import fuzz

DEEP = Path(__file__).parents[2] / "fixtures" / "deep"
FAULTS = {
    "sequence": "in open",
    "maze": r"min() ",
    "levels": "in enter",
    "shop": "self.bombs >= 0",
    "rhythm": "in end_song",
    "chord": "ZeroDivisionError",
}
MOST_RUNS = 7000
"""About as many as 20 s allow."""


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_a_deep_bug_is_found_and_its_sound_twin_passes(name, tmp_path, monkeypatch):
    monkeypatch.setattr("vconsole.fuzzing.playing._SHRINKING_SECONDS", 0.2)
    broken, twin = DEEP / f"{name}.py", tmp_path / f"{name}.py"
    found = run_job(Job(str(broken), 1, 600), lambda counts: counts.runs < MOST_RUNS)
    assert FAULTS[name] in found.finding.report
    assert "did not happen again" not in found.finding.report

    twin.write_text(broken.read_text().replace("BROKEN = True", "BROKEN = bool(0)"))
    passed = run_job(Job(str(twin), 1, 600), lambda counts: counts.runs < found.counts.runs + 100)
    assert passed.finding is None
    assert reach_of(twin, [(twin, passed.trace)]).never_entered == []


@pytest.mark.slow
def test_the_hook_leads_where_no_field_does(tmp_path):
    cart = """
        from zlib import crc32
        WAYS = [Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT]
        WANTED = bytes(crc32(bytes(n)) % 4 for n in range(1, 13))
        class Lock(Cart):
            dials: list[int] = [9] * 12
            at: int = 0
            def update(self, system):
                for number, way in enumerate(WAYS):
                    if system.pads[0].pressed(way):
                        self.dials[self.at], self.at = number, (self.at + 1) % 12
                assert bytes(self.dials) != WANTED, "opened"
    """
    hook = """
            def fuzz_progress(self):
                return next((n for n in range(12) if self.dials[n] != WANTED[n]), 12)
    """
    fuzz(write_cart(tmp_path / "blind.py", cart), trials=180)
    lock = write_cart(tmp_path / "lock.py", cart + hook)
    with pytest.raises(AssertionError, match="opened"):  # not every search is so lucky
        [fuzz(lock, trials=180, seed=seed) for seed in (1, 2, 3)]
