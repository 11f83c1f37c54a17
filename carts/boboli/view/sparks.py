"""What has just happened, and how the wounded fare, drawn over everything."""

from functools import lru_cache
from typing import NamedTuple

from vbios import Surface

from ..content import CAST
from ..ramps import BLACK, BLUE, GOLD, GREY, ICE, PURPLE, RED, SLIME, WHITE, ink
from ..rules.combat import PARRY_TICKS
from ..rules.geometry import UNIT
from ..rules.world import MONSTERS, Guy, Spark, SparkKind, World
from . import text, tints
from .actors import window
from .banks import BLANK, Picture
from .catalogue import Reel
from .flourishes import FLOURISHES, reel_frame
from .meters import filled
from .poses import breed_of, height_of
from .wares import FLIGHT


class Show(NamedTuple):
    reel: Reel
    ticks: int
    lift: int = 0
    ramp: int = GOLD
    """What the reel's gold turns into."""


_SHOWS: dict[SparkKind, Show] = {
    "hit": Show(Reel.HIT, 14, 11),
    "ouch": Show(Reel.HIT, 14, 13, RED),
    "block": Show(Reel.BLOCK, 12, 11),
    "parry": Show(Reel.PARRY, 20, 11),
    "ward": Show(Reel.BLOCK, 16, 18, PURPLE),
    "slain": Show(Reel.PUFF, 24, 5),
    "fallen": Show(Reel.PUFF, 32, 5),
    "shatter": Show(Reel.SHARDS, 24, 3),
    "fizzle": Show(Reel.FIZZLE, 14, FLIGHT),
    "splash": Show(Reel.SPLASH, 28),
    "blink": Show(Reel.BLINK, 24),
    "summon": Show(Reel.SUMMON, 36),
    "mend": Show(Reel.MEND, 36),
    "no_magic": Show(Reel.FIZZLE, 18, 22, GREY),
    "pickup": Show(Reel.TWINKLE, 20, 8),
    "treasure": Show(Reel.TWINKLE, 40, 24),
    "gate": Show(Reel.PUFF, 32, 4),
    "locked": Show(Reel.BLOCK, 12, 6, GREY),
    "shrine": Show(Reel.COLUMN, 40, 0, ICE),
    "level": Show(Reel.COLUMN, 40),
}
_LINE = 8
_SHOT_RAMPS = {"arrow": GREY, "spit": SLIME, "bolt": ICE, "orb": PURPLE}
_WORDS: dict[SparkKind, tuple[str, int]] = {
    "hit": ("{}", WHITE),
    "ouch": ("-{}", ink(RED, 11)),
    "mend": ("+{}", ink(SLIME, 13)),
    "parry": ("Parry!", ink(ICE, 13)),
    "ward": ("Warded", ink(PURPLE, 15)),
    "no_magic": ("No magic", ink(BLUE, 13)),
    "level": ("Level {}!", text.YELLOW),
}


def draw_sparks(surface: Surface, world: World, left: int, top: int) -> None:
    across, down = window(left, top)
    for guy in world.guys[len(world.knights) :]:
        if 0 < guy.life < guy.max_life and guy.act != "dive":
            bar, x, y = _life_bar(guy.kind, guy.life, guy.max_life, guy.side == MONSTERS)
            surface.blit(bar, guy.x // UNIT - x, guy.y // UNIT - y)
        if guy.act == "attack" and 0 < guy.blow - guy.timer < PARRY_TICKS:
            _tell(surface, guy)
    seen = [spark for spark in world.sparks if spark.x in across and spark.y in down]
    for spark in seen:
        x, y = spark.x // UNIT, spark.y // UNIT
        show = _SHOWS.get(spark.kind)
        if show and spark.age < show.ticks:
            ramp = _SHOT_RAMPS.get(spark.about, show.ramp)
            tint = None if ramp == GOLD else tints.dyed(GOLD, ramp)
            reel_frame(show.reel, spark.age, show.ticks).draw(surface, x, y - show.lift, tint)
        if flourish := FLOURISHES.get(spark.kind):
            flourish(surface, spark, x, y)
    taken: list[tuple[int, int, int]] = []
    for spark in reversed(seen):
        if spark.kind in _WORDS:
            _float_words(surface, spark, taken)


@lru_cache(maxsize=512)
def _life_bar(kind: str, life: int, most: int, hostile: bool) -> Picture:
    """Anchored at the feet. A champion's is at the top of the screen instead."""
    breed = CAST.forms[kind][0]
    if breed.champion:
        return BLANK
    half, ramp = min(breed.radius + 1, 12), RED if hostile else SLIME
    bar, full = Surface(2 * half + 2, 4), filled(2 * half, life, most)
    bar.clear(BLACK)
    bar.fill_rect(1, 1, full, 1, ink(ramp, 14))
    bar.fill_rect(1, 2, full, 1, ink(ramp, 9))
    return Picture(bar, half + 1, height_of(kind) + 5)


def _tell(surface: Surface, guy: Guy) -> None:
    """A glint, for as long as a shield raised now would parry."""
    breed = breed_of(guy)
    if breed.damage and not breed.crushes and guy.side == MONSTERS:
        glint = reel_frame(Reel.GLINT, guy.blow - guy.timer, PARRY_TICKS)
        glint.draw(surface, guy.x // UNIT + 6, guy.y // UNIT - height_of(guy.kind) + 2)


def _float_words(surface: Surface, spark: Spark, taken: list[tuple[int, int, int]]) -> None:
    """Older words are lifted clear of the newer ones, whose x, y and width are in `taken`."""
    pattern, colour = _WORDS[spark.kind]
    height = height_of(spark.about) if spark.about in CAST.forms else 26
    rise = 12 * spark.age // (spark.age + 6)
    y = spark.y // UNIT - height - 8 - rise
    words, x = pattern.format(spark.amount), spark.x // UNIT
    width = text.FONT.measure(words)[0] + 2
    for other_x, other_y, other_width in sorted(taken, key=lambda place: -place[1]):
        if 2 * abs(x - other_x) < width + other_width and abs(y - other_y) < _LINE:
            y = other_y - _LINE
    taken.append((x, y, width))
    text.write(surface, words, x, y, colour, "center")
