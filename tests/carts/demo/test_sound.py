"""Renders each chip and measures what comes out."""

import numpy as np
import pytest

from vcarts.demo.sound import score
from vconsole import Console

RATE = 48_000
LEFT, RIGHT = 0, 1


def listen(machine, part, age, ticks):
    console = Console("demo", machine)
    console.cart.part = console.cart.coming = part
    console.cart.age = age
    console.switch(machine)
    console.machine.sound.render(RATE)
    console.run(ticks)
    return console.machine.sound.render(RATE)


def strongest(samples, low, high):
    spectrum = np.abs(np.fft.rfft((samples - samples.mean()) * np.hanning(len(samples)), RATE))
    return low + spectrum[low:high].argmax()


@pytest.mark.parametrize("machine", ["st", "falcon", "ecs", "cga"])
@pytest.mark.parametrize(("age", "hz"), [(2, 440.0), (30, 659.26), (58, 880.0)])
def test_the_tune_opens_with_a_e_a(machine, age, hz):
    heard = listen(machine, 0, age, 8)[:, LEFT]
    assert strongest(heard, 400, 1000) == pytest.approx(hz, rel=0.006)


@pytest.mark.parametrize("machine", ["st", "ecs"])
def test_the_bass_plays_a_low_a(machine):
    assert strongest(listen(machine, 0, 14, 10)[:, LEFT], 30, 90) == pytest.approx(55, rel=0.02)


@pytest.mark.parametrize("machine", ["st", "ecs"])
def test_the_busiest_bar_does_not_clip(machine):
    assert 0.5 < np.abs(listen(machine, 2, 0, 112)).max() < 1


def test_paula_has_the_chord_on_the_right_only():
    heard = listen("ecs", 0, 14, 12)
    assert strongest(heard[:, RIGHT], 245, 300) == pytest.approx(264, rel=0.006)  # 220 * 6 / 5
    assert abs(np.corrcoef(heard.T)[0, 1]) < 0.3


def test_the_speaker_spells_out_the_chord():
    heard = [strongest(listen("cga", 0, age, 2)[:, LEFT], 150, 400) for age in (18, 20, 22)]
    assert heard == pytest.approx([220.0, 261.63, 329.63], rel=0.02)


@pytest.mark.parametrize(("machine", "side"), [("st", LEFT), ("ecs", RIGHT), ("vga", LEFT)])
def test_the_timer_plays_the_drum_loop(machine, side):
    heard = listen(machine, 6, 0, 20)[:, side]
    times = np.arange(len(heard)) / RATE
    likeness = max(
        np.corrcoef(heard, score.drum_loop()[((times - lag) * score.TIMER_RATE).astype(int)])[0, 1]
        for lag in np.arange(0, 0.001, 0.0001)
    )
    assert likeness > 0.4
