"""The tunes and the sound effects. The closing tunes are parsed only when needed."""

from functools import cache

from vbios import Effect, Tune, load_sample

# A courtly dance in G minor: a theme, its answer, and a brighter middle. 24 bars, 53 seconds.
_THEME = "g4 b- >d g4. f | e- d c e- d4< b-4 | >c4 e- c< a4 >c< a | b- a g b- a4 d4 |"
_BASS = "g4 >d< g b-4 g4 | >c4< g >c< b-4 g4 | a4 >e-< a f+4 d4 | g4 e-4 d4 f+4 |"
_CHORDS = "x3,7 g g >c< x4,7 b- x3,6 a x4,7 d x3,7 g x4,7 d"
_BAR = "@kick c4 @hat c c @snare c4 @hat c c"
_FILL = "@kick c4 @hat c c @snare c c16 c16 c c"

TITLE = Tune(
    f"""t108 @pulse v12 s6,260,9 q7 m16 l8 o4
    {_THEME}
    g4 b- >d g4. a | b- a g f e-4 g4 | f e- d c< b-4 a4 | g2. r f |
    b-4. >c d4 f4 | f e- d c< a4 f4 | g4. a b-4 >e-4 | d c< b- >d c2 |
    d4. e- f4 b-4 | a g f+ a g4 d4 | e- g e- c< a >c e- c | d4 c+4 d4< d4 |
    {_THEME}
    g4 b- >d g4 b-4 | a- g f a- g4 e-4 | d g d< b- a >c< a f+ | g2. r4""",
    f"""@triangle v14 q6 l8 o2
    {_BASS}
    g4 >d< g b-4 g4 | e-4 b- e- >c4< c4 | d4 f4 g4 d4 | g4 d4 g4 a4 |
    b-4 f b- >d4< b-4 | f4 >c< f a4 f4 | e-4 b- e- g4 e-4 | b-4 g4 f4 a4 |
    b-4 f b- >d4< b-4 | d4 f+4 g4 b-4 | >c4< g >c< a4 e-4 | d4 e4 f+4 d4 |
    {_BASS}
    g4 >d< g b-4 g4 | a-4 >c4 c4< c4 | d4 d d d4 f+4 | g4 d4 g4 r4""",
    f"v8 l8 [[{_BAR}]3 {_FILL}]6",
    f"""@square v7 s0,420,4 l2 o4
    {_CHORDS}
    x3,7 g g x4,7 e- x3,7 c x3,8 d x5,9 d x3,7 g g
    x4,7 b- b- f f e- e- b- f
    b- b- d x3,7 g >c< x3,6 a x4,7 d d
    {_CHORDS}
    x3,7 g g x4,7 a- x3,7 >c< x5,8 d x4,7 d x3,7 g g""",
)


@cache
def victory() -> Tune:
    return Tune(
        "t138 @pulse v13 s4,300,10 q7 m20 o4 l12 g b >d g4 d g a b4 | >c6< b a6 g f+6 g a4 | g1",
        "@triangle v14 q7 o2 l4 g b >d g | c< a >d< d | g1",
        "v9 l4 [@kick c @snare c]3 l16 [c]8 @kick c1",
        "@square v8 s0,500,5 o4 l2 x4,7 g g >c d< g1",
        loop=False,
    )


@cache
def defeat() -> Tune:
    return Tune(
        "t84 @saw v11 s10,400,8 m30 o5 l8 d4 c< b- a4 b- g | a-4 f+4 g2",
        "@triangle v14 o2 l4 g f e- d | c d g2",
        "@square v6 s0,600,4 o4 l2 x3,7 g c x4,7 <a-4> d4 x3,7 g",
        loop=False,
    )


@cache
def draw() -> Tune:
    return Tune(
        "t100 @pulse v12 s6,300,8 m16 o4 l8 g a >d4 c< a g4 | a4 >c4 d2",
        "@triangle v14 o2 l2 g f | e- d",
        "@square v6 s0,600,4 o4 l2 x2,7 g f e- x5,7 d",
        loop=False,
    )


SELECT = Effect(
    "@triangle v12 s0,90,0 o6 d48 a24", priority=1, sample=load_sample("assets/sounds/select.8svx")
)
STEP = Effect(
    "@triangle v14 s0,60,0 o4 g24/<g",
    "@noise v7 s0,25,0 o6 c48",
    priority=2,
    sample=load_sample("assets/sounds/step.8svx"),
)
SLIDE = Effect(
    "@triangle v12 s20,200,4 o3 g8/>g s0,70,0 v15 o3 g16/<g",
    "@noise v6 s60,160,0 o4 c8/>>c",
    priority=2,
    sample=load_sample("assets/sounds/slide.8svx"),
)
TAKE = Effect(
    "@pulse v13 s0,110,0 l48 o7 g d e-< b- >c< g a d16",
    "@noise v14 s0,340,0 o7 c4/<<<c",
    priority=5,
    sample=load_sample("assets/sounds/take.8svx"),
)
BUY = Effect(
    "@square v12 s0,260,0 o6 b24 >e4",
    "@triangle v10 s0,200,0 o6 r24 g+6",
    priority=4,
    sample=load_sample("assets/sounds/buy.8svx"),
)
REFUSE = Effect("@saw v12 q6 o2 a16 e-8", priority=3)
UNDO = Effect("@triangle v13 s0,120,4 l32 o5 a e c< a16", priority=2)
