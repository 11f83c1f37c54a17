import shutil
from pathlib import Path

import coverage
import pytest

from tests.support import BOUNCE, vconsole, write_cart
from vconsole.fuzzing.jobs import Job, run_job

FIXTURES = Path(__file__).parents[2] / "fixtures"
SEQUENCE = FIXTURES / "deep" / "sequence.py"


@pytest.mark.slow
def test_a_seed_repeats_a_search_in_another_process(tmp_path):
    cart = FIXTURES / "deep" / "rhythm.py"
    cart = write_cart(tmp_path / "drum.py", cart.read_text().replace(", 145, 190, 210, 230", ""))
    cart.write_text(cart.read_text().replace("hits // 3", "hits + 1"))
    runs = [vconsole("fuzz", cart, "--seed", 4, "--out", tmp_path / name) for name in "ab"]
    assert [run.returncode for run in runs] == [1, 1]
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_a_corpus_of_format_1_leads_straight_to_what_it_had_reached(tmp_path):
    """It was made with the sound twin."""
    shutil.copy(FIXTURES / "sequence-1.vcorpus", tmp_path)
    outcome = run_job(Job(str(SEQUENCE), 0, 600, tmp_path / "sequence-1.vcorpus"), lambda _: True)
    assert (outcome.counts.runs, "in open" in outcome.finding.report) == (0, True)
    assert outcome.corpus is None  # or what had not been read yet would be lost


def test_each_job_keeps_a_corpus_and_goes_on_from_it(tmp_path):
    for _ in range(2):
        done = vconsole("fuzz", BOUNCE, "--seconds", 1, "--jobs", 2, "--corpus", tmp_path / "é")
        assert (done.returncode, "nothing found" in done.stdout) == (0, True), done.stderr
    assert {p.name for p in (tmp_path / "é").iterdir()} == {"bounce-1.vcorpus", "bounce-2.vcorpus"}


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_damaged_corpus_is_named_and_left_alone(tmp_path, jobs):
    (stored := tmp_path / f"bounce-{jobs}.vcorpus").write_bytes(b"notes")
    done = vconsole("fuzz", BOUNCE, "--corpus", tmp_path, "--jobs", jobs)
    assert (done.returncode, stored.read_bytes()) == (2, b"notes")
    assert stored.name in done.stderr
    assert "Traceback" not in done.stderr


def test_it_says_what_it_did_not_reach(tmp_path):
    source = """
        def never():
            first = 1
            return first
        class Game(Cart):
            def update(self, system):
                if system.ticks < 0:
                    never()
    """
    cart, data = write_cart(tmp_path / "game.py", source), tmp_path / "reached"
    done = vconsole("fuzz", cart, "--seconds", 0.2, "--coverage", data)
    measured = coverage.Coverage(data, config_file=False)
    measured.load()
    _, statements, _, missing, _ = measured.analysis2(str(cart))
    assert len(missing) == 3
    assert f"Reached {1 - 3 / len(statements):.0%} of the cart's lines" in done.stdout
    assert f"never in game.py, line {missing[0]}: 2 lines" in done.stdout
