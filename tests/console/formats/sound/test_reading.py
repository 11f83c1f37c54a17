import gzip
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.console.formats.sound import files
from tests.console.formats.sound.files import EVERY_KIND
from vconsole import ConsoleError
from vconsole.devtools.sound_recorder import as_wav
from vconsole.formats.sound.reading import decode


@pytest.mark.parametrize("name", EVERY_KIND)
def test_one_pass_is_as_long_as_the_file_says(name):
    seconds = 64 * 6 * 0.02 if name == "a.mod" else 2
    assert decode(EVERY_KIND[name], name.upper()).length == pytest.approx(seconds * 1e9, rel=1e-6)


def test_a_vgz_is_a_vgm():
    assert decode(gzip.compress(EVERY_KIND["a.vgm"])).registers.tolist()[:2] == [0x23, 0x43]


@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_a_wav_of_any_depth_has_its_channels_averaged(width):
    recording = decode(files.wav([[0.5, 0.5], [-1, 0], [0.25, -0.25]], 11_025, width))
    assert recording.rate == 11_025
    assert recording.frames / 32768 == pytest.approx([0.5, -0.5, 0], abs=0.01)


def test_fibonacci_packing():
    frames = decode(files.svx(bytes([0, 10, 0x9F, 0x08]), packing=1)).frames
    assert (frames // 256).tolist() == [11, 32, -2, -2]


@pytest.mark.parametrize("name", EVERY_KIND)
def test_a_truncated_file_is_refused(name):
    data = EVERY_KIND[name]
    for length in (3, 30, len(data) // 2 | 1, len(data) - 11):
        with pytest.raises(ConsoleError, match="truncated"):
            decode(data[:length], name)


LOOPS = {n: [(0, 0, 0xE6F * (n == channel + 1)) for channel in range(4)] for n in range(1, 5)}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"Extended Module: song" + bytes(2000), "an XM module, which vconsole does not play"),
        (bytes(44) + b"SCRM" + bytes(2000), "an S3M module"),
        (b"IMPMsong" + bytes(2000), "an IT module"),
        (bytes(1080) + b"8CHN" + bytes(4000), "without four channels"),
        (files.vgm([1.0], clock=0), "another chip"),
        (files.vgm([1.0], clock=3_579_545 | 1 << 30), "two OPL2s"),
        (files.vgm([1.4] * 3000), "does not end within the limit of 60 minutes"),
        (files.vgm([(0xA0, 0)] * 10_001 + [1.0]), "10000 writes in a second"),
        (files.module(LOOPS), "does not end"),
        (gzip.compress(bytes(17 << 20)), "over the limit of 16 MB"),
        (files.lha(b"YM6!", size=1 << 30), "over the limit of 16 MB"),
        (b"YM2!" + bytes(140), "only YM3, YM5 and YM6"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_played_is_named(data, message):
    with pytest.raises(ConsoleError, match=message):
        decode(data, "song.mod")


BUSY = {
    "busy.mod": files.module(
        {row: [(428, 1, row * 4 * 67 + n * 0x3D1 & 0xEFF) for n in range(4)] for row in range(64)}
    ),
    "busy.ym": files.ym(
        [files.ym_tone(440) | {1: 0x50, 3: 0xE0, 6: 0x20, 8: 0x20, 14: 99, 15: 99}] * 9,
        drums=[bytes(range(99))],
    ),
}


@pytest.mark.parametrize("name", EVERY_KIND | BUSY)
@settings(max_examples=40)
@given(st.data())
def test_a_damaged_file_plays_or_is_refused(name, data):
    damaged = bytearray((EVERY_KIND | BUSY)[name])
    places = st.integers(0, 63) | st.integers(0, len(damaged) - 1) | st.integers(940, 1300)
    for place, value in data.draw(
        st.dictionaries(places, st.integers(0, 255), max_size=12)
    ).items():
        damaged[place % len(damaged)] = value
    with suppress(ConsoleError):
        sound = decode(bytes(damaged), name)
        assert 0 < sound.length <= 3600e9
        if hasattr(sound, "tick"):
            ticks = map(sound.tick, range(min(len(sound.times) - 1, 400)))
            spans = {span for tick in ticks for each in tick.channels for span in each[:2] if span}
            assert all(start + length <= len(sound.samples) for start, length in spans)
        played = as_wav(sound, data.draw(st.sampled_from([sound.home, "cga"])), 0.1)
        assert np.frombuffer(played, np.uint8, 4).tobytes() == b"RIFF"
