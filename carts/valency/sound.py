"""The music and the effects."""

from functools import cache

from vbios import Effect, Tune, load_sample

_BEAT = "l8 [@kick c @hat c @snare c @hat c16 c16 @kick c c @snare c @hat c]"


@cache
def title_tune() -> Tune:
    return Tune(
        """t126 @pulse v12 s4,220,9 q7 m18 l8 o5
        d4 f a >d4 c< a | b4. g d4 r g | a4 f d e f g a | e2. r4 |
        d4 f a >d4 e f | e4. c< g4 r >c< | b- a g f g4 e c+ | d2. r4 |
        b-4. >c d4< b-4 | >c4.< b- a4 f4 | g a b- >d c< b- a g | a2 >c+4 e4 |
        f4. e d4< a4 | b-4. >c d4< g4 | a >d< a f e a e c+ | d2. r4""",
        """@triangle v14 q6 l8 o2
        d d >d< d a d >d< a | g g >g< g >d< g >g d< | f f >f< f >c< f >f c< | a a >a< a >e< a g e |
        d d >d< d a d >d< a | c c >c< c g c >c< g | g g >g< g a a >a< a | d d >d< d a d f a |
        [b- b- >f< b-]2 [f f >c< f]2 [g g >d< g]2 [a a >e< a]2
        [d d a d]2 [g g >d< g]2 [a a >e< a]2 d d >d< a d4 r4""",
        f"v9 {_BEAT}16",
        """@square v7 s0,260,5 l2 o4
        x3,7 d d x4,7 g g f f a a x3,7 d d x4,7 c c x3,7 g x4,7 a x3,7 d d
        x4,7 b- b- f f x3,7 g g x4,7 a a x3,7 d d g g x4,7 a a x3,7 d d""",
    )


@cache
def game_tune() -> Tune:
    """Sparse, so that it does not distract and a PC's one voice has room for the effects."""
    return Tune(
        """t104 @triangle v10 s4,380,3 l8 o5
        e4 r g b4 a g | f+4 d4 r2 | e4 r g >c4< b g | a2 r2 |
        e4 r g b4 >d e | d4< a4 r4 f+ a | g4 e c f+4 d+ f+ | e2 r2 |
        r4 c e g4 e4 | r4 d f+ a4 f+4 | r4 d g b4 >d4< | b2 r2 |
        r4 e a >c4< a4 | r4 e g b4 g4 | a4 g f+ d+4 f+4 | e2 r2""",
        """@triangle v11 q5 l4 o2
        e. e8 b e | d. d8 a d | c. c8 g c | d. d8 a f+ |
        e. e8 b e | d. d8 a d | c. c8 <b b> | e. e8 b g |
        c. c8 g c | d. d8 a d | g. g8 >d< g | <b. b8> f+ <b> |
        a. a8 >e< a | e. e8 b e | <b. b8> f+ <b> | e. e8 b g""",
        "v5 l4 [@kick c @hat c c8 c8 c]16",
    )


SCROLL = Effect("@pulse v8 s0,30,0 o6 e48")
FRAME = Effect("@triangle v11 s0,40,0 o5 a32")
TURN = Effect("@noise v8 s30,110,0 o5 c12/>>c", priority=1)
LAUNCH = Effect("@triangle v11 o4 c16/>>c", priority=1)
# A run of clean docks climbs the scale.
DOCKS = tuple(
    Effect(
        f"@pulse v13 s0,140,0 o{octave} {note}32 >{note}12",
        priority=3,
        sample=load_sample(f"assets/sounds/dock_{note}{octave}.8svx"),
    )
    for octave in (4, 5)
    for note in "cdega"
)
BELL = Effect(
    "@square v14 s0,420,0 o6 a+4",
    "@triangle v12 s0,300,0 o7 e4",
    priority=5,
    sample=load_sample("assets/sounds/bell.8svx"),
)
FALL = Effect(
    "@saw v13 s0,500,4 m80 o6 c4/<<<c", priority=4, sample=load_sample("assets/sounds/bubbles.8svx")
)
HINT = Effect("@triangle v12 s0,120,4 l32 o6 c e g >c16", priority=2)
TICK = Effect("@square v11 s0,40,0 o7 c32", priority=2)
WALLED_IN = Effect("@square v13 l16 o5 [a d+]3", priority=6)
SOLVED = Effect(
    "t150 @pulse v14 s0,260,9 l12 o5 d f+ a >d6< a >d f+ e a2",
    "@triangle v13 l4 o3 d a >c+ d2",
    priority=8,
)
TIME_UP = Effect("@saw v13 s0,300,9 m50 l6 o4 a g+ g f+2", priority=8)
