"""Replays are played on the cart that they were made with, and long ones lose nothing."""

import json
import shutil

import pytest

from tests.support import BOUNCE, FIXTURES, SUMO, run_together, vconsole, write_cart
from vconsole import Console, ConsoleError
from vconsole.host.desktop.host import Desktop
from vconsole.host.desktop.recordings import cart_for, write_recording
from vconsole.runtime import timeline
from vconsole.runtime.playback import Playback, recording, recordings
from vconsole.runtime.rewind import Rewinder
from vconsole.runtime.stored.replay import parse_replay, read_replay
from vconsole.shell.runner import ReplayRunner

WALKER = """
    class Game(Cart):
        x: int = 0
        def update(self, system):
            self.x += int(load_text("speed.txt" if system.ticks < 5 else "".join(["la", "te"])))
"""


@pytest.fixture(params=["__init__.py", "game.py"], ids=["folder", "one file"])
def cart(tmp_path, request):
    entry = write_cart(tmp_path / "game" / request.param, WALKER)
    for name, text in {"cart.toml": "", "speed.txt": "1", "late": "10", ".env": "hunter2"}.items():
        entry.with_name(name).write_text(text)
    return entry


def started(*arguments, **options):
    console = Console(*arguments, **options)
    console._core.record()
    return console


def played(replay, cartridge=None):
    playback = Playback(replay, cartridge or cart_for(replay, None))
    list(playback.play())
    assert (playback.first_difference, playback.core.notices.text) == (None, "")
    return playback.core


def test_one_copy_is_kept_of_the_cart_as_it_was_loaded(cart, tmp_path, home):
    console = started(cart)
    console.run(7)
    cart.with_name("speed.txt").write_text("2")
    cart.with_name("late").write_text("20")
    for name in "ab":
        write_recording(tmp_path / name, console._core)
    shutil.rmtree(cart.parent)
    (copy,) = (home / "recorded").iterdir()
    assert b"hunter2" not in copy.read_bytes()
    assert played(read_replay(tmp_path / "a")).program.cart.x == 25


def test_the_kept_cart_is_the_default_and_another_checks_a_fix(cart, tmp_path):
    console = started(cart)
    console.run(7)
    write_recording(tmp_path / "run", console._core)
    cart.with_name("speed.txt").write_text("2")
    kept = vconsole("replay", tmp_path / "run", "--headless")
    assert (kept.returncode, json.loads(kept.stdout)["state_hash"]) == (0, console.state_hash())
    assert "as it was then" in kept.stderr
    fixed = vconsole("replay", tmp_path / "run", "--headless", "--cart", cart)
    assert (fixed.returncode, json.loads(fixed.stdout)["first_difference"]) == (1, 1)
    assert "leave out --cart" in fixed.stderr


def test_a_recorded_run_and_a_crash_keep_their_cart(cart, tmp_path, home):
    vconsole("run", cart, "--headless", "--ticks=7", "--record", tmp_path / "run")
    cart.with_name("late").write_text("no number")
    vconsole("run", cart, "--headless", "--ticks=7")
    shutil.rmtree(cart.parent)
    assert played(read_replay(tmp_path / "run")).program.cart.x == 25
    (crash,) = home.rglob("crash.vreplay")
    assert "'no number'" in vconsole("replay", crash, "--headless").stderr


def test_a_finding_keeps_its_cart(tmp_path):
    source = "class Game(Cart):\n    def update(self, system): assert system.ticks < 3, 'late'"
    cart = write_cart(tmp_path / "game.py", source)
    vconsole("fuzz", cart, "--seed", 1, "--out", tmp_path / "found")
    cart.unlink()
    assert "AssertionError: late" in vconsole("replay", tmp_path / "found", "--headless").stderr


@pytest.mark.parametrize("field", ["digest", "copy"])
def test_a_digest_is_never_a_path(tmp_path, home, field):
    (home / "recorded").mkdir(parents=True)
    shutil.copy(FIXTURES / "format-1/postcard.vcart", tmp_path / "trap.vcart")
    replay = parse_replay(recording(Console(BOUNCE)._core))
    for text in (str(tmp_path / "trap"), "../../trap", "*", "\0"):
        replay.copy = ""
        setattr(replay, field, text)
        with pytest.raises(ConsoleError, match="--cart"):
            cart_for(replay, None)


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(timeline, "MAX_BYTES", 6000)


def wander(console, ticks):
    for tick in range(ticks):
        console.move(tick % 200, 5)
        console.run()


@pytest.mark.usefixtures("small")
def test_a_long_recording_goes_on_in_more_files(tmp_path):
    console = started(BOUNCE, "st")
    rewinder = Rewinder(console._core)
    wander(console, 300)
    rewinder.back(200)
    snapshot = console.snapshot()
    console.switch("cga")
    for _ in range(9):
        console.restore(snapshot)
    wander(console, 900)
    write_recording(tmp_path / "run.vreplay", console._core)
    count = len(list(tmp_path.glob("*.vreplay")))
    names = ["run", *(f"run-part{number}" for number in range(2, count + 1))]
    replays = [read_replay(tmp_path / f"{name}.vreplay") for name in names]
    assert (count > 2, sum(len(replay.marks) for replay in replays)) == (True, 1000)
    assert [played(replay) for replay in replays][-1].snapshot() == console.snapshot()


@pytest.mark.usefixtures("small")
def test_the_replay_of_a_late_crash_has_the_crash_and_what_led_to_it(tmp_path):
    source = "class Game(Cart):\n    def update(self, system): assert system.ticks < 1500"
    console = started(write_cart(tmp_path / "game.py", source))
    with pytest.raises(AssertionError):
        wander(console, 2000)
    playback = Playback(parse_replay(recording(console._core)), console._core.cartridge)
    with pytest.raises(AssertionError):
        list(playback.play())
    assert (playback.core.ticks, 200 < playback.ticks < 1500) == (1500, True)


def test_a_long_duel_goes_on_in_more_files(monkeypatch):
    monkeypatch.setattr(timeline, "MAX_BYTES", 5000)
    host, guest = started("linewars"), Console("linewars")
    host.link(guest)
    run_together([host, guest], 20)
    host.press("return")
    run_together([host, guest], 1200)
    cores = [played(parse_replay(data), host._core.cartridge) for data in recordings(host._core)]
    assert (len(cores) > 1, host.link_ticks > 100) == (True, True)
    assert cores[-1].program.fields() == host._core.program.fields()


@pytest.mark.usefixtures("small")
def test_a_replay_that_cannot_hold_the_end_says_so_and_fails():
    host, guest = started(SUMO), Console(SUMO)
    host.link(guest)
    run_together([host, guest], 600)
    replay = parse_replay(recording(host._core))
    assert "lacks its end" in host._core.notices.text
    runner = ReplayRunner(Desktop(), Playback(replay, host._core.cartridge), hold=False)
    while not runner.over:
        runner.tick()
    assert (runner.failed, runner.summary()["first_difference"]) == (True, None)
