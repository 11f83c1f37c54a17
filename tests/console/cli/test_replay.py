import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mutation import mutated
from tests.support import BOUNCE, KEEPSAKE, play_a_little, vconsole, write_cart
from vconsole import Console, ConsoleError
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.stored.replay import REPLAY, parse_replay

COUNTER = """
    class Game(Cart):
        x: int = 0
        def update(self, system):
            self.x += {}
"""


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def record(cart, path, ticks, *more):
    return vconsole("run", cart, "--headless", "--ticks", ticks, "--record", path, *more)


def test_a_bundled_cart_replays_from_a_small_file(tmp_path):
    path = tmp_path / "partie é.vreplay"
    (tmp_path / "LINEWARS.SET").write_text("frame_rate = 12")
    options = ("--set", "autoplay=on", "--set", f"settings={tmp_path}/LINEWARS.SET", "--seed", 9)
    first = record("linewars", path, 1200, *options)
    (tmp_path / "LINEWARS.SET").write_text("broken")
    again = vconsole("replay", path, "--headless", cwd=tmp_path)
    assert (again.returncode, again.stderr) == (0, "")
    assert json.loads(again.stdout) == json.loads(first.stdout) | {"first_difference": None}
    assert path.stat().st_size < 2000


def test_a_replay_starts_from_the_saves_of_its_time_and_leaves_the_real_ones(tmp_path, home):
    hashes = [
        json.loads(record(KEEPSAKE, tmp_path / f"{n}", 5).stdout)["state_hash"] for n in "abc"
    ]
    before = files_in(home)
    again = vconsole("replay", tmp_path / "b", "--cart", KEEPSAKE, "--headless")
    assert len(set(hashes)) == 3
    assert json.loads(again.stdout)["state_hash"] == hashes[1]
    assert files_in(home) == before


def test_input_switches_and_restores_are_replayed():
    console = Console(KEEPSAKE, "st")
    console._core.record()
    play_a_little(console)
    snapshot = console.snapshot()
    console.switch("cga")
    play_a_little(console)
    console.restore(snapshot)
    console.run(9)
    playback = Playback(parse_replay(recording(console._core)), console._core.cartridge)
    list(playback.play())
    assert playback.core.snapshot() == console.snapshot()


def test_another_version_opens_with_a_warning_and_the_first_differing_tick_is_named(tmp_path):
    cart, path = write_cart(tmp_path / "game.py", COUNTER.format(1)), tmp_path / "run"
    record(cart, path, 300)
    write_cart(cart, COUNTER.format("1  # only a comment"))
    same = vconsole("replay", path, "--cart", cart, "--headless")
    assert (same.returncode, "another version" in same.stderr) == (0, True)
    write_cart(cart, COUNTER.format("1 + (system.ticks == 136)"))
    different = vconsole("replay", path, "--cart", cart, "--headless")
    assert different.returncode == 1
    assert "at tick 137" in different.stderr
    assert json.loads(different.stdout)["first_difference"] == 137


@pytest.mark.parametrize("bundled", [False, True])
def test_a_replay_cannot_name_code_to_run(tmp_path, bundled):
    trap = write_cart(tmp_path / "trap.py", "open('ran', 'w').close()\nclass Game(Cart): pass")
    content = REPLAY.unpack(recording(Console(BOUNCE)._core), dict)
    (tmp_path / "run").write_bytes(REPLAY.pack(content | {"cart": str(trap), "bundled": bundled}))
    done = vconsole("replay", "run", "--headless", cwd=tmp_path)
    assert (done.returncode, "--cart" in done.stderr) == (2, True)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("hook", ["update", "draw"])
def test_a_crash_leaves_a_replay_that_crashes_the_same_way(tmp_path, home, hook):
    source = COUNTER.format(1) + (
        "            " if hook == "update" else "        def draw(self, _): "
    )
    cart = write_cart(tmp_path / "game.py", source + "assert self.x < 100, 'too far'")
    first = vconsole("run", cart, "--headless", "--ticks", 500)
    (path,) = home.glob("carts/game/crashes/*.vreplay")
    again = vconsole("replay", path, "--cart", cart, "--headless")
    assert (first.returncode, again.returncode) == (1, 1)
    assert "AssertionError: too far" in again.stderr
    assert first.stderr.startswith(again.stderr)
    assert str(path) in first.stderr


def test_bad_files_are_refused_by_name_and_cause(tmp_path):
    good = recording(Console(BOUNCE)._core)
    (tmp_path / "cut").write_bytes(good[:-9])
    (tmp_path / "snapshot").write_bytes(Console(BOUNCE).snapshot())
    shutil.copy(BOUNCE, tmp_path / "foreign")
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(1 << 30)
    causes = {
        "cut": "truncated",
        "snapshot": "a snapshot, not a replay",
        "foreign": "not a replay",
        "huge": "larger than the limit of 16 MB",
        "absent": "No such file",
    }
    for name, cause in causes.items():
        done = vconsole("replay", name, "--headless", cwd=tmp_path)
        assert done.returncode == 2
        assert done.stderr.startswith(f"vconsole: {name}: {cause}")


@settings(max_examples=400)
@given(st.data())
def test_a_well_packed_but_wrong_replay_is_refused_or_plays(data):
    console = Console(BOUNCE)
    console._core.record()
    console.click(1, 2)
    console.press("left")
    console.switch("st")
    console.run(2)
    content = REPLAY.unpack(recording(console._core), dict)
    try:
        playback = Playback(
            parse_replay(REPLAY.pack(mutated(content, data))), console._core.cartridge
        )
    except ConsoleError:
        return
    for _ in zip(range(20), playback.play(), strict=False):
        assert playback.core.frame().ndim == 3
