"""The jukebox shows what the file is playing, on every machine."""

import numpy as np
import pytest

from tests.console.formats.sound import files
from vbios.rom.jukebox import cart, jukebox_cart, parts
from vconsole import Console
from vconsole.formats.sound.reading import decode
from vconsole.hardware.profiles import PROFILES

KINDS = ["a.mod", "a.ym", "a.vgm", "a.wav"]


def playing(name, data=None, machine=None, loop=True, ticks=30):
    sound = decode(data or files.EVERY_KIND[name], name)
    console = Console(jukebox_cart(name, sound, loop), machine=machine or sound.home, seed=1)
    console.run(ticks=ticks)
    return console


@pytest.fixture
def shown(monkeypatch):
    """Draws a frame, and gives its scopes' signals."""
    signals = []
    monkeypatch.setattr(parts, "scope", lambda screen, x, y, h, it, ink=0: signals.append(it))

    def draw(console):
        signals.clear()
        console.frame()
        return [*signals]

    return draw


@pytest.mark.parametrize("name", KINDS)
def test_only_the_playing_channel_has_a_wave_and_at_its_pitch(name, shown):
    first, *others = shown(playing(name))
    seconds = parts.SCOPE_SECONDS * (0.75 if name == "a.vgm" else 1)
    assert abs(np.fft.rfft(first, 8192)).argmax() / 8192 * len(first) / seconds == pytest.approx(
        440, rel=0.04
    )
    assert np.ptp(first) > 1
    assert not any(np.ptp(other) for other in others)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.mod", files.module({0: [(856, 1, 0)]}, samples=[(files.SINE * 64, 0, 0)])),
        ("a.vgm", files.vgm([*files.adlib_note(440), 0.5, (0xB0, 0x12), 1.0])),
        (
            "a.ym",
            files.ym(
                [{1: 0x50, 6: 0x20, 7: 63, 14: 246}, *[{7: 63}] * 99], drums=[b"\0\xff" * 600]
            ),
        ),
    ],
    ids=["a sample ends", "a key is let go", "a drum outlasts its frame"],
)
def test_a_scope_goes_flat_when_its_note_is_over(name, data, shown):
    console = playing(name, data, ticks=20)
    assert np.ptp(shown(console)[0]) > 1
    console.run(ticks=20)
    assert not np.ptp(shown(console)[0])


@pytest.mark.parametrize("name", KINDS)
def test_every_machine_shows_it_without_a_change_of_state(name):
    console = playing(name)
    for machine in PROFILES:
        console.switch(machine)
        before = console.state_hash()
        colours = np.unique(console.frame(captions=False).astype(int) @ (65536, 256, 1))
        assert 3 <= len(colours) <= len(parts.INKS), machine
        assert console.state_hash() == before


@pytest.mark.parametrize("name", KINDS)
def test_space_plays_it_again_after_its_end(name):
    console = playing(name, loop=False, ticks=1)
    first = console.frame()
    console.run(ticks=500)
    assert not np.array_equal(console.frame(), first)
    console.press("space")
    console.run(ticks=1)
    assert np.array_equal(console.frame(), first)


def test_it_says_when_the_machine_lacks_the_chip():
    console = playing("a.mod")
    assert console.cart.route == "MOD on Paula"
    console.switch("ste")
    assert console.cart.route == "MOD for Paula, mixed to DMA sound"


def test_a_long_name_of_many_lines_stays_on_its_own():
    data = files.EVERY_KIND["a.wav"]
    plain, odd = (playing(name, data).frame() for name in ("a", "{@A}\nW" * 99))
    rows, columns, _ = np.nonzero(plain != odd)
    assert rows.max() < 14
    assert 300 < columns.max() < 316


def test_a_file_is_known_by_its_content():
    one, same, other = (decode(files.wav(files.tone(hz, 1))) for hz in (440, 440, 441))
    assert cart._digest(one) == cart._digest(same) != cart._digest(other)
