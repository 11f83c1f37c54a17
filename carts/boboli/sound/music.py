"""The tunes, each a melody and chords that are arranged for four voices."""

from functools import cache
from typing import NamedTuple

from vbios import Tune

_NAMES = ("c", "c+", "d", "e-", "e", "f", "f+", "g", "a-", "a", "b-", "b")
_DRUMS = {"K": "@kick c", "S": "@snare c", "h": "@hat c", ".": "r"}
_LOWEST_BASS, _LOWEST_HARMONY = 12 * 2 + 2, 12 * 3 + 4


class Song(NamedTuple):
    melody: str
    chords: str
    """One to a bar, such as `G`, `F+m` or `B-`."""
    bass: str
    harmony: str
    """A bar of each. {r}, {t}, {f} and {o} are the chord's root, third, fifth and octave, and
    {x} is all of it as an arpeggio."""
    beat: str
    fill: str
    """Sixteenths: Kick, Snare, hat or a dot. The fill is every fourth bar."""
    drum_volume: int = 12


def voices(song: Song) -> tuple[str, str, str, str]:
    chords = song.chords.lower().split()
    beat, fill = (" ".join(_DRUMS[stroke] for stroke in bar) for bar in (song.beat, song.fill))
    return (
        song.melody,
        " ".join(song.bass.format_map(_notes(chord, _LOWEST_BASS)) for chord in chords),
        f"v{song.drum_volume} l16 [[{beat}]3 {fill}]{len(chords) // 4}",
        " ".join(song.harmony.format_map(_notes(chord, _LOWEST_HARMONY)) for chord in chords),
    )


def _notes(chord: str, lowest: int) -> dict[str, str]:
    third = 3 if chord.endswith("m") else 4
    root = lowest + (_NAMES.index(chord.removesuffix("m")) - lowest) % 12
    pitches = {"r": root, "t": root + third, "f": root + 7, "o": root + 12}
    notes = {part: f"o{pitch // 12} {_NAMES[pitch % 12]}" for part, pitch in pitches.items()}
    return notes | {"x": f"x{third},7 {notes['r']}"}


SONGS = {
    # A march in D, with a bridge that borrows from the minor.
    "title": Song(
        """t118 @saw v13 s8,400,13 m22 q7 l8
        o4 a4. a16 a16 >d4 <a4 | o5 d e f+ g a2 | b4. a g4 b4 | a4. g f+2 |
        f+4. e d4 f+4 | g4. f+ e4 d4 | e4 <a4 >c+ d e f+ | e2. r4 |
        o4 a4. a16 a16 >d4 <a4 | o5 d e f+ g a2 | b4. >c+ d4 <b4 | g4. a b4 g4 |
        a4 >d4 <a4 f+4 | g4. f+ e4 c+4 | d2. f+ e | d2. r4 |
        @pulse f4. f f4 b-4 | g4. g g4 >c4 | o5 a2 f+4 d4 | a2. r4 |
        b-4. a b-4 >d4 | c4. <b- a4 g4 | a2 e4 c+4 | o4 a4 >c+4 e4 r4""",
        "D D G D Bm G A A D D G Em D A D D B- C D D B- C A A",
        "@triangle v15 q6 {r}4 {f}8. {f}16 {o}4 {f}4",
        "@square v9 s0,260,10 q6 {x}4 {x}8. {x}16 {x}4 {x}4",
        "K...S.SSK...S.h.",
        "K...S.SSK.S.SSSS",
    ),
    # A jig in G.
    "meadow": Song(
        """t156 @pulse v12 s2,240,11 m15 q7 l8
        o5 d4 <b g a b | o5 d4 g d4 <b | o5 c d e g4 e | d4. <b4. |
        o5 c4 e a4 g | f+ e d a4 f+ | g f+ g b a g | a4. r4 d |
        g4 b >d4 <b | a g e g4 e | d4 g b a g | e4. g4 a |
        b a g e4 c | d e f+ a4 f+ | g4 d <b4 >d | g4. r4.""",
        "G G C G Am D G D G C G Em C D G G",
        "@triangle v14 q5 {r}4. {f}4 {t}8",
        "@square v8 s0,120,7 q5 r8 {x}8 {x}8 r8 {x}8 {x}8",
        "K...h.S...h.",
        "K...h.S.S.S.",
        10,
    ),
    # A flute in E dorian.
    "forest": Song(
        """t104 @triangle v15 s20,500,13 m28 q8 l8
        o5 e4 g a b4. a | f+4 a f+ d2 | e4 g a b4 >d4 | c+4. <b a2 |
        b4 >d <b g4. a | a4 f+ e d4 f+4 | e4. f+16 e16 c+4 <a4 | o5 e2. r4 |
        o6 d4. <b g4 b4 | o6 c+4. <a e4 a4 | b4 >e4 d <b a g | f+2. d f+ |
        g4. a b4 g4 | a b >c+ <a e2 | f+4 a f+ d4 f+4 | e2. r4""",
        "Em D Em A G D A Em G A Em Bm G A D Em",
        "@triangle v13 s0,500,10 q7 {r}4. {r}8 {f}4 {r}4",
        "@pulse v8 s0,170,5 l8 {r} {f} {o} {f} {t} {f} {o} {f}",
        "K.....h.K...h...",
        "K.....h.K.h.S.h.",
        9,
    ),
    # A boat song in F, three to a bar.
    "lake": Song(
        """t100 @triangle v15 s30,700,12 m30 q8 l8
        o5 a2 >c4 | o5 g4. a g e | f2 a4 | e2. | d4 f4 b-4 | a4. g f4 | g4 b- a g f | g2 r4 |
        a2 >c4 | e4. d c4 | d2 <a4 | b-2 >d4 | c4. <a f4 | g4 a g e4 | f2. | r4 c4 f g""",
        "F C Dm Am B- F Gm C F Am Dm B- F C F F",
        "@triangle v13 s0,900,9 {r}2 {f}4",
        "@square v8 s0,130,5 l16 [{r} {t} {f} {o} {f} {t}]2",
        "K.......h...",
        "K...h...h.h.",
        8,
    ),
    # A slow dance on the Phrygian dominant of A.
    "ruins": Song(
        """t108 @pulse v12 s6,420,11 m35 q7 l8
        o4 a4 >c+ d e4. f | e d c+ d e2 | f4. e16 f16 d4 <b-4 | o5 c+ <b- a2 r4 |
        o5 d4 f g a4. b- | g4. f16 g16 d4 g4 | f e d4 <b-4 >d4 | c+2. r4 |
        a4. b-16 a16 f4 a4 | b-4. a g4 >d4 | c+4 <b- a e4 a4 | f2 d4 f4 |
        g a b- a g4 d4 | f g f e d4 <b-4 | o5 c+ d e d c+4 <b-4 | a2. r4""",
        "A A B- A Dm Gm B- A Dm Gm A Dm Gm B- A A",
        "@saw v11 s0,260,9 q6 {r}4. {f}8 r8 {r}8 {f}4",
        "@triangle v10 s300,900,11 {f}2 {o}2",
        "K.h...S.K...S.h.",
        "K.hh..S.K.S.S.SS",
        10,
    ),
    # On tiptoe in C minor, over a heartbeat.
    "dungeon": Song(
        """t92 @square v11 s4,300,9 m40 q5 l8
        o4 c r e- r g4 f+ g | >c4 <g4 e-4 r4 | c r e- r a-4 g a- | b4 g4 d4 r4 |
        f r a- r >c4 <b >c | e-4 c4 <g4 r4 | a- g f a- >c+4 <a-4 | g2 r2 |
        q8 o5 g2 e-4 c4 | a-4. g f2 | f2 c+4 <a-4 | o5 g4. f d2 |
        e-4 d c <g4 >c4 | c4 <b- a- e-4 a-4 | g4 b4 >d4 <b4 | o5 c2 r2""",
        "Cm Cm A- G Fm Cm C+ G Cm Fm C+ G Cm A- G Cm",
        "@triangle v14 s0,400,8 q4 {r}4 {f}4 {o}4 {f}4",
        "@saw v7 s600,1200,10 m20 {t}1",
        "K..K............",
        "K..K........h.h.",
    ),
    # The wizard's own march, in G minor.
    "keep": Song(
        """t112 @saw v13 s8,380,12 m25 q7 l8
        o4 g4 g. g16 b-4 >d4 | e-4. d16 c16 <b-4 g4 | o5 c4 c. c16 e-4 g4 | f+4. e-16 d16 <a2 |
        o4 g4 g. g16 b-4 >d4 | g4. a b-4 g4 | a-4. g16 f16 e-4 c4 | d2. r4 |
        g4 e-. g16 >c4 <g4 | b-4. a g4 d4 | e-4 g. b-16 >e-4 <b-4 | a4. g f+2 |
        g4 d. g16 b-4 g4 | a-4 e-. a-16 >c4 <a-4 | a4 f+4 d4 f+4 | g2. r4""",
        "Gm E- Cm D Gm E- A- D Cm Gm E- D Gm A- D Gm",
        "@saw v12 s0,180,10 q6 [{r}4 {r}12 {r}12 {f}12]2",
        "@pulse v8 s60,700,11 {x}2 {x}2",
        "K...S..SK.K.S...",
        "K...S..SK.SSSSSS",
    ),
    # A gallop in E minor.
    "champion": Song(
        """t164 @pulse v13 s2,220,12 m20 q7 l8
        o5 e e r e g4 e b | r b a g f+4 g4 | e e r e g4 e >c | r <a g f+ d4 f+4 |
        e e r e g4 e b | r b >c d e4 <b4 | o6 c <b a g e4 g4 | f+4 d+4 <b4 r4 |
        o5 a4. >c e4 c4 | o5 b4. g e4 g4 | a4. f c4 f4 | g f+ e f+ g4 b4 |
        o6 c4. <g e4 >c4 | d4. <a f+4 >d4 | d+ <b f+ b >d+ <b f+ d+ | o4 b >d+ f+ a b4 r4""",
        "Em Em C D Em Em C B Am Em F Em C D B B",
        "@saw v13 s0,120,10 q6 [{r}8 {r}16 {r}16]3 {o}8 {f}8",
        "@square v9 s0,200,9 q6 {x}4. {x}4. {x}4",
        "K.h.S.h.K.K.S.h.",
        "K.h.S.hKS.SSSSSS",
        13,
    ),
    # A toccata in D minor.
    "sylabulus": Song(
        """t148 @saw v13 s2,260,12 m30 q7 l16
        o5 a g a4. g f e d c+8 d8 | d a f a d a f a >d <a f a >d4 |
        o5 b- a b-4. a g f e d8 g8 | c+ a e a c+ a e a >c+ <a e a >e4 |
        o6 f8. e d8 <a8 f8 a8 >d4 | d8. c <b-8 f8 d8 f8 b-4 |
        b-8. a- g8 e-8 g8 b-8 >e-4 | c+4 <a4 e8 f8 g8 e8 |
        @pulse l8 d2 f4 a4 | g+4. f c4 f4 | e2 g4 >c4 | c+4. <a e4 a4 |
        b-4 >d4 f4 d4 | e-4. <b- g4 b-4 | l16 a >c+ e c+ <a >c+ e c+ <a g f e f e d c+ |
        o4 a b- >c+ d e f g g+ a4 r4""",
        "Dm Dm Gm A Dm B- E- A Dm Fm C A B- E- A A",
        "@saw v13 s0,140,10 q6 l8 {r} {r} {o} {r} {r} {o} {f} {o}",
        "@square v9 s10,600,12 {x}2. {x}4",
        "K.hKS.h.K.hKS.hh",
        "K.SSK.SSK.SSSSSS",
        13,
    ),
    # The title's call, at rest in C.
    "ending": Song(
        """t96 @pulse v13 s14,600,13 m26 q8 l8
        o4 g4. g >c4 <g4 | o5 d4 e f g2 | a4. g e4 c4 | e4. d <b2 |
        o5 c4 f4 a4. g | g4 e4 c4 e4 | f4 e d a4 f4 | d2. r4 |
        @saw c d e f g4 >c4 | o5 b4. a g+4 e4 | a4 b >c e4 c4 | c4. <a f2 |
        g4 >c4 e4. d | d4 <b4 g4 b4 | o6 c2 <a-4 f4 | g4 e4 c4 r4""",
        "C G Am Em F C Dm G C E Am F C G Fm C",
        "@triangle v15 s0,700,12 q7 {r}4. {r}8 {f}4 {t}4",
        "@square v9 s0,260,7 l8 {r} {t} {f} {o} {f} {t} {f} {o}",
        "K...h...S...h.h.",
        "K...h...S.S.SSSS",
        10,
    ),
}


@cache
def tune(name: str) -> Tune:
    return Tune(*voices(SONGS[name]))
