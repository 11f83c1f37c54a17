import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vbios import Effect, Tune
from vbios.sound.pieces import piece_of


def voice(text):
    return piece_of((text,)).voices[0]


@pytest.mark.parametrize(
    ("text", "starts", "pitches", "steps"),
    [
        ("c d8 E-8. f#16", [0, 120, 180, 270], [60, 62, 63, 66], 300),
        ("l8. o2 a > a+ r << b", [0, 90, 270], [45, 58, 47 - 12], 360),
        ("t60 c4 | ^8 ; a comment\n d", [0, 360], [60, 62], 600),
        (
            "l16 [c [e]3 >]",
            [0, 30, 60, 90, 120, 150, 180, 210],
            [60, *[64] * 3, 72, *[76] * 3],
            240,
        ),
        ("c4/>g c", [0, 120], [60, 72], 240),
        ("t137 l12 [r]255 c", [8934], [60], 8969),
    ],
)
def test_notes_fall_where_they_are_written(text, starts, pitches, steps):
    read = voice(text)
    assert (list(read.starts), [n.pitch for n in read.notes], read.steps) == (
        starts,
        pitches,
        steps,
    )


def test_voices_take_the_tempo_that_the_first_opens_with():
    assert [v.steps for v in piece_of(("t60 c t240 c", "c", "t120 c")).voices] == [300, 240, 120]


def test_a_slide_runs_evenly_to_its_end():
    slide = voice("a4/>a")
    assert [slide.at(step).hz for step in (0, 60, 119)] == pytest.approx([440, 624, 880], abs=0.5)


def test_an_envelope_rises_falls_and_holds():
    note = voice("v13 s100,200,9 c1")
    volumes = [note.at(step).volume for step in (11, 23, 47, 71, 300)]
    assert volumes == pytest.approx([11, 13, 10, 7, 7])


def test_arpeggio_vibrato_and_gate():
    assert [round(voice("x12,19 a").at(step).hz) for step in (0, 5, 10, 15)] == [
        440,
        880,
        1319,
        440,
    ]
    pitches = [voice("m100 a").at(step).hz for step in range(120)]
    assert set(pitches[:36]) == {440}
    assert (min(pitches), max(pitches)) == pytest.approx((415.3, 466.2), abs=0.1)
    assert [bool(voice("q4 a").at(step)) for step in (59, 60)] == [True, False]


def test_only_a_repeated_note_is_parted_from_the_next():
    assert voice("a a").at(119) is None
    assert voice("a b").at(119).volume == 12


@pytest.mark.parametrize(
    ("text", "place", "problem"),
    [
        ("c d h", "1, column 5", "'h' is not a note"),
        ("c\n  d0", "2, column 4", "a length is"),
        ("o9", "1, column 2", "an octave is"),
        ("o8 c >", "1, column 6", "leaves the octaves"),
        ("v", "1, column 2", "a volume is"),
        ("l c", "1, column 2", "a length is"),
        ("t" + "9" * 5000, "1, column 2", "a tempo is"),
        ("c4/", "1, column 4", "a slide needs"),
        ("@organ", "1, column 2", "the waves are"),
        ("s1,2 c", "1, column 5", "attack,decay,sustain"),
        ("x1,2,3,4", "1, column 7", "at most 3 intervals"),
        ("c [d", "1, column 3", "has no ]"),
        ("c ]", "1, column 3", "has no ["),
        ("[[[[[c]]]]]", "1, column 5", "nest at most 4"),
        ("[[[[]255]255]255]255", "1, column", "at most 20000 commands"),
        ("t20 [c1]60", "1, column 6", "at most 600 seconds"),
        (" " * 20_000, "1, column 16385", "at most 16384 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_an_error_gives_its_position(text, place, problem):
    with pytest.raises(ValueError, match=f"voice 2, line {place}.*{re.escape(problem)}"):
        Tune("c", text)


def test_an_error_points_at_the_place():
    with pytest.raises(ValueError, match=r"\n    c d \? e\n        \^$"):
        Effect("c d ? e")


def test_wrong_arguments_are_explained():
    with pytest.raises(ValueError, match="1 to 4 voices"):
        Tune(*"cdefg")
    with pytest.raises(TypeError, match="each voice is a string"):
        Tune(["c", "e"])
    with pytest.raises(ValueError, match="priority"):
        Effect("c", priority=10)


WORDS = [*"cdegrlotqvmsx<>[]^/.,+-|; \n01489", "@kick", "@noise ", "16", "s9,9,9", "İ", "²"]


@settings(max_examples=200)
@given(st.text(max_size=20) | st.lists(st.sampled_from(WORDS), max_size=12).map("".join))
def test_any_text_is_played_or_refused_with_a_position(text):
    try:
        read, refusal = voice(text), ""
    except ValueError as error:
        read, refusal = None, str(error)
    if read is None:
        assert re.match(r"voice 1, line \d+, column \d+: ", refusal)
    else:
        tones = filter(None, map(read.at, read.starts))
        assert all(tone.hz > 20 and 0 < tone.volume <= 15 for tone in tones)
        assert list(read.starts) == sorted(read.starts)
