import numpy as np

from tests.support import KEEPSAKE, console_on_disk, tap
from vbios import Cart
from vconsole import Console
from vconsole.runtime import rewind
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.rewind import Rewinder
from vconsole.runtime.stored.replay import parse_replay


def run(console, rewinder, ticks, history):
    for _ in range(ticks):
        if console.ticks % 37 == 0:
            (console.press, console.release)[console.ticks % 2]("right")
        if console.ticks % 500 == 250:
            console.switch(("st", "aga")[console.ticks // 500 % 2])
        console.run()
        rewinder.note()
        history[console.ticks] = (console.state_hash(), console.cart.beats, console.machine.name)


def test_rewind_reaches_every_tick_of_the_last_two_minutes():
    console, history = Console(KEEPSAKE), {}
    rewinder = Rewinder(console._core)
    run(console, rewinder, 7500, history)
    for step in (1, 1, 2, 29, 30, 31, 1000, 3000):
        expected = console.ticks - step
        assert rewinder.back(step)
        assert console.ticks == expected
        assert (console.state_hash(), console.cart.beats, console.machine.name) == history[expected]
    assert rewinder.back(10**6)
    assert 7500 - 7200 - 30 <= console.ticks <= 7500 - 7200
    assert not rewinder.back(1)


def test_a_recording_with_a_rewind_in_it_replays():
    console = Console(KEEPSAKE)
    rewinder = Rewinder(console._core)
    run(console, rewinder, 700, {})
    rewinder.back(333)
    tap(console, "z", "x")
    playback = Playback(parse_replay(recording(console._core)), console._core.cartridge)
    assert len(list(playback.play())) == 700 - 333 + 4
    assert playback.first_difference is None
    assert playback.core.snapshot() == console.snapshot()


def test_rewinding_writes_nothing_again_and_marks_the_game_as_practice(home):
    console = console_on_disk(KEEPSAKE, home)
    rewinder = Rewinder(console._core)
    tap(console, "x", "right")
    rewinder.back(1)
    tap(console, "x", "x")
    table = console_on_disk(KEEPSAKE, home)._core.program.scores.table()
    assert [(score.points, score.practice) for score in table] == [
        (1, False),
        (0, False),
        (1, True),
    ]


def test_a_large_state_is_thinned_to_the_limit_and_still_goes_back_a_minute(monkeypatch):
    class Noisy(Cart):
        noise: np.ndarray = np.random.default_rng(0).integers(0, 256, 50_000, np.uint8)

    monkeypatch.setattr(rewind, "MAX_BYTES", 500_000)
    console = Console(Noisy)
    rewinder = Rewinder(console._core)
    for _ in range(400):
        console.run(10)
        rewinder.note()
        assert rewinder.size <= 500_000
    rewinder.back(3600)
    assert console.ticks == 400


def test_a_state_that_cannot_be_saved_turns_rewind_off_but_plays_on():
    class Sloppy(Cart):
        x: int = 0

        def update(self, system):
            self.x += 0.5

    console = Console(Sloppy)
    rewinder = Rewinder(console._core)
    console.run(60)
    rewinder.note()
    assert "Rewind is off: Sloppy.x" in console._core.notices.text
    assert not rewinder.back(1)


def test_an_int_in_a_float_field_does_not_make_a_rewound_replay_differ():
    class Floaty(Cart):
        speeds: list[float] = []

        def on_start(self, system):
            self.speeds.append(1)

    console = Console(Floaty)
    rewinder = Rewinder(console._core)
    console.run(10)
    rewinder.back(5)
    playback = Playback(parse_replay(recording(console._core)), console._core.cartridge)
    assert (len(list(playback.play())), playback.first_difference) == (5, None)
