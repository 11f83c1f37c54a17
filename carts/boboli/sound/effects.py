"""An effect for everything that can happen, as its priority and then its voices."""

from functools import cache

from vbios import Effect, load_sample

from ..rules.world import EventKind

Recipe = tuple[int, *tuple[str, ...]]

MENU_MOVE = Effect("@triangle v13 s0,60,8 o5 a32", priority=1)
MENU_CHOOSE = Effect("@pulse v12 o5 d32 a32 s0,140,5 >d16", priority=2)
TURN_PAGE = Effect("@noise v9 s30,90,4 o6 c12/>g", priority=1)

USUAL: dict[EventKind, Recipe] = {
    "swing": (0, "@noise v8 s20,70,5 o5 c20/<e"),
    "hit": (3, "@saw v14 o4 e64/<a @noise s0,70,5 o6 c32/<c"),
    "ouch": (6, "@saw v15 o4 c32/e s0,160,7 e12/<<a"),
    "block": (4, "@noise v13 o8 c96 @pulse s0,110,4 x6,13 o5 e16"),
    "parry": (6, "@noise v14 o8 g96 @pulse s0,380,2 x7,19 o6 e6"),
    "ward": (4, "@triangle v14 s0,220,6 x1,6 o5 b8/f"),
    "slain": (4, "@pulse v13 o5 c32/<g a32/e @noise s0,240,3 o5 c8/<<c"),
    "shatter": (3, "@noise v13 s0,50,6 o8 c48 <g48 >e48 s0,150,2 <c12"),
    "pound": (5, "@kick v15 c24 @noise s0,380,3 o3 g5/<c"),
    "shoot": (1, "@pulse v11 s0,140,7 o6 c12/<<g"),
    "fizzle": (0, "@noise v8 s0,70,3 o7 c24/<c"),
    "blast": (4, "@kick v15 c48 @noise s0,420,3 o5 g4/<<<c"),
    "splash": (2, "@triangle v12 o3 g32/>g @noise s20,300,3 o7 c6/<e"),
    "blink": (2, "@triangle v13 x12 o4 c16/>>c s0,90,6 c24/<g"),
    "summon": (4, "@saw v12 s120,300,8 x3,6,9 o3 c4/>>c"),
    "mend": (5, "@triangle v14 l32 o5 f a >c f <a >c f s0,300,4 a8"),
    "frost": (5, "@triangle v14 s0,90,8 l32 o7 b f+ g d e <b >c s0,260,3 <g8"),
    "lightning": (5, "@noise v15 l64 o8 c <<c >>g <<<e >>a s0,300,3 x6,17 o6 c6/<<c"),
    "no_magic": (2, "@saw v11 q6 o3 l20 e c"),
    "choose": (2, "@triangle v13 o6 e48 s0,80,6 b24"),
    "pickup": (4, "@pulse v12 o6 e32 s0,200,4 b10"),
    "treasure": (
        8,
        "t150 @pulse v14 s0,200,13 q7 l12 o5 d f+ a >d <a >d s0,900,5 m25 q8 f+2",
        "@triangle v14 s0,200,13 q7 o4 d4 f+4 s0,900,5 q8 a2",
    ),
    "gate": (7, "@noise v13 s0,40,5 o7 c16 c16 @saw s0,0,15 x1 o2 e3/a x0 @kick v15 c8"),
    "locked": (4, "@noise v12 s0,40,4 o7 c24 <g24 @saw s0,140,6 o2 a10"),
    "shrine": (
        7,
        "@triangle v15 s0,500,9 l12 o5 e b >e s0,1000,2 g+2",
        "@triangle v11 s200,1200,3 x4,7 o4 e2.",
    ),
    "level": (
        8,
        "t160 @pulse v14 s0,160,12 l16 o5 c e g >c8 <g s0,800,5 m30 >e4.",
        "@saw v11 s0,160,12 l16 o4 e g >c e8 c s0,800,5 g4.",
    ),
    "roar": (7, "@saw v15 s40,900,8 m300 x1 o2 g8/>e e3/<c", "@noise v12 s60,800,4 o4 c2/<c"),
    "fallen": (
        9,
        "t96 @pulse v14 s4,400,11 m25 o4 a8 f8 e8 c+8 s4,1200,2 d2",
        "@triangle v15 o3 d4 <a4 s0,1200,2 d2",
    ),
    "triumph": (
        9,
        "t132 @saw v14 s4,200,13 q7 l12 o5 d d d f4 g4 a a a s4,1600,6 m30 q8 >d2.",
        "@pulse v12 s4,200,13 q7 o4 x4,7 d4 <b-4 >c4 <a4 s4,1600,6 q8 >d2.",
    ),
}

_SQUELCH: Recipe = (4, "@triangle v15 m200 o4 c24/>c <g24/>g s0,140,5 c12/<<c")
_RATTLE: Recipe = (4, "@pulse v13 s0,25,0 l32 o6 e c d <a >c <f g d")
_CRUMBLE: Recipe = (5, "@kick v15 c16 c16 @noise s0,600,2 o4 g3/<<c")
_CLINK: Recipe = (3, "@noise v13 o7 c96 @pulse s0,70,3 o4 b24")
_DOWNFALL: Recipe = (8, "@saw v15 s0,1400,4 m250 o5 c2/<<<c", "@noise v15 s0,1300,3 o6 c2./<<<c")
_SCROLL: Recipe = (8, "@triangle v15 s0,200,10 l20 o5 c d e f+ g+ a+ >c d s0,800,3 m30 e3")

PARTICULAR: dict[tuple[EventKind, str], Recipe] = {
    ("swing", "knight"): (2, "@noise v11 s15,80,5 o7 g16/<<g"),
    ("hit", "skeleton"): _CLINK,
    ("hit", "golem"): _CLINK,
    ("hit", "colossus"): _CLINK,
    ("slain", "slime"): _SQUELCH,
    ("slain", "slimelet"): _SQUELCH,
    ("slain", "skeleton"): _RATTLE,
    ("slain", "golem"): _CRUMBLE,
    ("slain", "bat"): (4, "@pulse v11 o7 e32/b s0,110,5 b16/<e"),
    ("slain", "wolf"): (4, "@pulse v13 o5 e24/>c s0,220,5 m80 c8/<<a"),
    **{
        ("slain", kind): _DOWNFALL
        for kind in ("slimeking", "direwolf", "wyrm", "colossus", "bonelord", "sylabulus")
    },
    ("shoot", "arrow"): (1, "@saw v11 s0,60,5 o3 a48/>a @noise o8 c24/<g"),
    ("shoot", "spit"): (1, "@triangle v13 s0,100,6 o3 e16/>>e"),
    ("shoot", "rock"): (1, "@noise v11 s40,140,5 o3 c8/>c"),
    ("shoot", "fireball"): (3, "@noise v13 s20,240,6 o4 c6/>>g"),
    ("pickup", "food"): (4, "@noise v12 s0,50,3 o5 c16 <a16 @triangle v14 s0,120,8 o4 c16/g"),
    ("pickup", "potion"): (4, "@triangle v14 o4 c24/g d24/a e24/b s0,140,5 >c12/g"),
    **{("treasure", f"scroll{number}"): _SCROLL for number in range(2, 6)},
    ("roar", "direwolf"): (7, "@triangle v15 s60,1400,8 o4 e6/>e m60 e4 e3/<g"),
    ("roar", "sylabulus"): (7, "@saw v14 s0,110,7 q6 x1 l12 o5 e/c d/<b >c/<a b/g s0,500,3 a4/c"),
}

_SAMPLES = {
    recipe: load_sample(f"../assets/sounds/{name}.8svx")
    for name, recipes in {
        "swish": [PARTICULAR["swing", "knight"]],
        "blow": [USUAL["hit"]],
        "clang": [USUAL["block"], USUAL["parry"], _CLINK],
        "thunder": [USUAL["lightning"]],
        "splash": [USUAL["splash"]],
        "roar": [USUAL["roar"]],
    }.items()
    for recipe in recipes
}


@cache
def effect_of(kind: EventKind, about: str) -> Effect:
    recipe = PARTICULAR.get((kind, about)) or USUAL[kind]
    priority, *voices = recipe
    return Effect(*voices, priority=priority, sample=_SAMPLES.get(recipe))
