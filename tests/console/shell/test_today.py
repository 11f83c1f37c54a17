import pytest

from tests.console.shell.test_fake_host import FakeHost
from tests.support import write_cart
from vconsole import Console, ConsoleError
from vconsole.runtime.loading.loader import load_cart
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.stored.replay import parse_replay
from vconsole.shell.live_runner import Launch, LiveRunner

SOURCE = """class Game(Cart):
 day: str = ""
 def update(self, system): self.day = "%d-%02d-%02d" % system.today"""


@pytest.mark.parametrize(
    ("headless", "settings", "day"),
    [
        (False, {}, "2024-02-29"),
        (True, {}, "2000-01-01"),
        (False, {"system.today": "1993-12-31"}, "1993-12-31"),
    ],
)
def test_a_run_has_a_date_and_its_replay_keeps_it(tmp_path, headless, settings, day):
    cartridge = load_cart(write_cart(tmp_path / "game.py", SOURCE))
    runner = LiveRunner(FakeHost(), Launch(cartridge, "vga", 0, settings, headless=headless))
    runner.tick()
    playback = Playback(parse_replay(recording(runner.core)), cartridge)
    list(playback.play())
    assert runner.core.program.cart.day == playback.core.program.cart.day == day


@pytest.mark.parametrize("text", ["2023-13-01", "soon", "0001-01-01"])
def test_a_bad_date_is_refused(tmp_path, text):
    with pytest.raises(ConsoleError, match="must be a date"):
        Console(write_cart(tmp_path / "game.py", SOURCE), settings={"system.today": text})
