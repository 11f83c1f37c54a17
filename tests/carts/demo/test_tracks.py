"""The module and the AdLib tune: their making, their sound, and the changes to and from them."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest

from vcarts.demo.cart import WIPE_TICKS
from vcarts.demo.sound.score import BAR_TICKS, PART_TICKS, hertz
from vcarts.demo.sound.tracks import ADLIB, BEAT_TICKS, MODULE, describe
from vcarts.demo.tools import make_adlib_tune, make_module
from vconsole import Console

ASSETS = Path(make_module.__file__).parents[1] / "assets"
RATE, TICK = 48_000, 800
ONE_OF_EACH = ["st", "ste", "ecs", "cga", "vga"]


def entering(part, machine, before=None):
    """At the part's first tick, having come through the blinds."""
    console = Console("demo", machine)
    cart = console.cart
    cart.part, cart.age = part - 1 if before is None else before, 100
    cart.coming, cart.closing = part, WIPE_TICKS - 8
    console.switch(machine)
    listen(console, 8)
    assert (console.cart.part, console.cart.age) == (part, 0)
    return console


def listen(console, ticks):
    console.machine.render(RATE)
    console.run(ticks)
    return console.machine.render(RATE)


def spectrum(samples):
    mono = samples.mean(axis=1)
    return np.abs(np.fft.rfft((mono - mono.mean()) * np.hanning(len(mono)), RATE))


def likeness(one, other):
    """Of their spectra in bands of 20 Hz, which the oscillators' phases hardly change."""
    bands = [spectrum(each)[40:4000].reshape(-1, 20).sum(axis=1) for each in (one, other)]
    return np.corrcoef(*bands)[0, 1]


@cache
def opening(part, machine):
    return listen(entering(part, machine), 3 * BAR_TICKS)


def test_the_script_makes_the_module():
    made, kept = make_module.build(), (ASSETS / "sunrise.mod").read_bytes()
    samples = 1084 + 1024 * kept[950]
    assert len(made) == len(kept) < 60_000
    assert made[:samples] == kept[:samples]
    one, other = (np.frombuffer(each[samples:], np.int8).astype(int) for each in (made, kept))
    assert np.abs(one - other).max() <= 1  # processors round sines differently


def test_the_script_makes_the_adlib_tune():
    assert make_adlib_tune.build() == (ASSETS / "harbour.vgm").read_bytes()


@pytest.mark.parametrize("track", [MODULE, ADLIB])
def test_each_is_twenty_of_the_demos_bars(track):
    assert track.music.seconds == pytest.approx(20 * BAR_TICKS / 60)


def test_no_sample_clicks_at_its_loop_or_its_end():
    for name, wave, _, loop, _ in make_module.samples():
        if loop:
            bends = np.abs(np.diff(np.tile(wave[-loop:], 2), 2))
            assert bends[loop - 2 : loop].max() <= bends[: loop - 2].max() * 1.01, name
        else:
            assert abs(wave[-1]) < 0.01, name


@pytest.mark.parametrize("machine", ONE_OF_EACH)
@pytest.mark.parametrize(("part", "note"), [(8, 74), (11, 78)])
def test_every_kind_of_machine_plays_the_melody_in_tune(part, note, machine):
    heard = opening(part, machine)
    first, low = heard[2 * BAR_TICKS * TICK :][: 20 * TICK], int(hertz(note - 2))
    strongest = low + spectrum(first)[low : int(hertz(note + 2))].argmax()
    assert strongest == pytest.approx(hertz(note), rel=0.005)
    assert 0.1 < np.abs(heard).max() < 1


@pytest.mark.parametrize("machine", ONE_OF_EACH)
@pytest.mark.parametrize(("part", "before"), [(0, 13), (7, 8)])
@pytest.mark.parametrize("switch", [False, True])
def test_the_score_sounds_the_same_after_a_file(part, before, machine, switch):
    after, plain = entering(part, machine, before), entering(part, machine, 2)
    if switch:  # before the BIOS has stopped the file
        after.switch(machine)
    heard, wanted = (listen(each, 60)[2 * TICK :] for each in (after, plain))
    assert likeness(heard, wanted) > 0.97
    assert heard.std() == pytest.approx(wanted.std(), rel=0.1)


@pytest.mark.parametrize("machine", ONE_OF_EACH)
@pytest.mark.parametrize("part", [8, 11])
def test_no_note_of_the_score_hangs_over_a_file(part, machine):
    heard = [
        listen(entering(part, machine, before), 40)[8 * TICK :] for before in (2, 4, 19 - part)
    ]
    assert min(likeness(heard[0], other) for other in heard[1:]) > 0.97


@pytest.mark.parametrize(("part", "machine"), [(8, "ecs"), (8, "st"), (11, "vga"), (11, "ecs")])
def test_a_restore_or_a_switch_goes_on_from_the_same_note(part, machine):
    stayed, moved, restored = (entering(part, machine), entering(part, "cga"), Console("demo"))
    listen(stayed, 240)
    moved.run(240)
    moved.switch(machine)
    restored.restore(stayed.snapshot())
    wanted = listen(stayed, 60)
    for other in (moved, restored):
        assert likeness(listen(other, 60), wanted) > 0.9
        assert other.state_hash() == stayed.state_hash()


@pytest.mark.parametrize(("machine", "rows"), [("st", slice(68, 72)), ("vga", slice(82, 86))])
def test_the_card_keeps_the_musics_beat_after_a_skip(machine, rows):
    console = entering(8, machine)
    console.run(2 * BEAT_TICKS + 10 - WIPE_TICKS)
    console.cart.coming, console.cart.closing = 9, 1
    console.run(WIPE_TICKS + BEAT_TICKS - 11)
    assert (console.cart.part, console.cart.age % BEAT_TICKS) == (9, 18)
    glow = []
    for _ in range(BEAT_TICKS):
        console.run()
        glow.append(console.frame(captions=False)[rows, 120:150].sum())
    assert np.argmax(glow) <= 1
    assert min(glow) == glow[-1] < glow[1]


def test_the_module_runs_on_through_its_parts():
    console = entering(8, "st")
    listen(console, PART_TICKS // 2)
    listen(console, PART_TICKS // 2 + BAR_TICKS + 10)
    assert console.cart.part == 9
    eighth_bar = spectrum(listen(console, 25))
    assert 800 + eighth_bar[800:1000].argmax() == pytest.approx(hertz(82), rel=0.025)  # vibrato


@pytest.mark.parametrize(
    ("track", "machine", "words"),
    [
        (MODULE, "ecs", "Paula's four channels"),
        (MODULE, "vga", "samples on the Sound Blaster"),
        (ADLIB, "vga", "on the AdLib"),
        (ADLIB, "cga", "samples on the PC speaker"),
    ],
)
def test_the_caption_says_how_it_is_played(track, machine, words):
    assert words in describe(track, [*Console("demo", machine).machine.sound_chips])
