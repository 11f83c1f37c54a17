"""Two tunes and the effects. Each kind of ray has its own sound."""

from functools import cache

from vbios import Effect, Tune, load_sample

from .rules.game import Shot


@cache
def title_tune() -> Tune:
    return Tune(
        "t112 @pulse v12 s5,260,9 m18 q7 l8"
        " o5 d4. a g f e f | d4 <a4 r a >c d | f4. >c< b- a g a | e2 r e f g"
        " | a4. >d c< a f a | b-4 g4 r g a b- | a4 f d g4 e c+ | d2. r4"
        " | f g a4 >c4< a4 | g a g e c4 r4 | d e f4 b-4 a g | a2 r a b >c+"
        " | d4. c< b- a g f | g4. f e d c+ e | f4 d4 e4 c+4 | d2. r4",
        "@triangle v14 q6 l4 o2"
        " d. a8 >d< a | d. a8 >d< a | f. >c8 f c< | c. g8 >c< g | d. a8 >d< a | g. >d8 g d<"
        " | a a a a | d. a8 d2 | f. >c8 f c< | c. g8 >c< g | b-. f8 b- f | a. e8 a e"
        " | b-. f8 b- f | g. d8 g d | a a a a | d. a8 d2",
        "v9 l8 [@kick c @hat c @snare c @hat c c @kick c @snare c @hat c]16",
        "@saw v7 s30,500,6 o4 l1 x3,7 d d x4,7 f c x3,7 d g x5,7 a x3,7 d"
        " x4,7 f c <b- a b- x3,7 g x4,7 a x3,7 >d",
    )


@cache
def game_tune() -> Tune:
    """Slow and sparse, so that it does not distract."""
    return Tune(
        "t76 @triangle v9 s10,600,4 q6 l8 o5"
        " e r b r g r f+ g | e4 r4 r2 | e r >c< r g r e g | f+4 r4 r2"
        " | a r >e< r >c< r b a | b4 g4 e4 r4 | f+ r a r >d+< r b a | b2 r2"
        " | g r b r >e r d< b | >c4< g4 r2 | a r f+ r d r f+ a | g4 d4 r2"
        " | e r a r >c< r b a | g4 e4 r2 | f+ g a4 f+4 d+4 | e2 r2",
        "@triangle v11 s20,900,7 l2 o2 [e b e b >c< g d a a e e b b f+ b1]2",
        "@pulse v5 s5,200,2 l8 o4 [[r g b g]4 [r g >c< g]2 [r f+ a f+]2"
        " [r e a e]2 [r g b g]2 [r f+ b f+]4]2",
    )


CLICK = Effect("v10 s0,40,0 o6 g32")
REFUSE = Effect("@saw v11 o2 c+16 r64 c16", priority=1)
PLACE = Effect(
    "@triangle v15 s0,140,3 o4 g32/>g >c16",
    priority=1,
    sample=load_sample("assets/sounds/place.8svx"),
)
LIFT = Effect(
    "@triangle v14 s0,120,3 o5 g16/<c", priority=1, sample=load_sample("assets/sounds/lift.8svx")
)
DEAL = Effect("@pulse v11 s0,90,4 l32 o4 e g b >e g b", priority=2)
TICK = Effect("v13 s0,50,0 o7 c32", priority=1)
SOLVED = Effect(
    "t150 @pulse v14 s0,220,8 l16 o5 c e g >c8< g >c e4",
    "t150 @triangle v14 l8 o3 c g >e. c4",
    priority=5,
)
WRONG = Effect("@saw v13 m60 o4 e8 d+8 d8 c+4/<g", priority=5)
TIME_OUT = Effect("v13 l32 o6 [c <f+>]5 <c4/<<c", priority=5)

_ZAP = "v13 s0,160,5 o7 c16/<<c"
_THROUGH = Effect(
    f"{_ZAP} @pulse o6 e32 b16", priority=2, sample=load_sample("assets/sounds/through.8svx")
)
_RETURNED = Effect(
    f"{_ZAP} o5 c16/>>c", priority=2, sample=load_sample("assets/sounds/returned.8svx")
)
_ABSORBED = Effect(
    f"{_ZAP} @noise s0,200,0 o2 c8", priority=2, sample=load_sample("assets/sounds/absorbed.8svx")
)


def ray_effect(shot: Shot) -> Effect:
    port, end = shot
    return _ABSORBED if end is None else _RETURNED if end == port else _THROUGH
