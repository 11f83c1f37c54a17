import pytest

from tests.bios.sound.test_playing import playing
from vbios import Tune
from vbios.sound.drivers import Driver
from vbios.sound.pieces import piece_of
from vconsole.hardware.clock import SECOND


@pytest.mark.parametrize("tempo", [97, 133, 137, 599])
def test_every_pass_of_an_hour_begins_on_time_and_has_no_gap(tempo):
    piece, exact = piece_of((f"t{tempo} c8 d8",)), 240 * 60 / tempo
    for count in range(1, 60 * tempo, 7):
        start = round(count * exact)
        assert 0 in (piece.looped(start), piece.looped(start + 1))
        assert piece.voices[0].at(piece.looped(start - 1))


def test_voices_keep_the_beat_across_switches_and_snapshots(monkeypatch):
    console = playing("vga", {0: Tune("t587 q4 c16", "q4 e16")})  # 6.13 steps a pass
    began, onsets, sounding = console.machine.time, [], [True]

    def note(driver, tones):
        assert bool(tones[0]) == bool(tones.get(1, tones[0]))
        if tones[0] and not sounding[0]:
            onsets.append((console.machine.time - began) / SECOND)
        sounding[0] = bool(tones[0])

    monkeypatch.setattr(Driver, "play", note)
    for machine in "st", "aga", "cga", "falcon":
        console.switch(machine)
        console.run(75)
        console.restore(console.snapshot())
        console.run(75)
    beats = [15 / 587 * count for count in range(1, 390)]
    assert onsets[:389] == pytest.approx(beats, abs=2.5 / 240)


@pytest.mark.parametrize(
    "body", ["c192/" + "<>" * 8000 + "c", "c192" + "^192" * 4000], ids=range(2)
)
def test_a_repeat_cannot_multiply_ties_and_shifts_without_limit(body):
    with pytest.raises(ValueError, match="at most 20000 ties and shifts"):
        Tune(f"t600 [[{body}]255]30")
