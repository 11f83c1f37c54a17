"""Spell icons, map marks and pickups."""

import numpy as np

from ...assets.formats import Pixels
from ...view import catalogue
from ...view.catalogue import FRAMES, KEY_RAMPS
from ...view.ramps import BLACK, BLUE, GOLD, GREY, ICE, PURPLE, RED, SKIN, SLIME, WHITE
from ..banks import Anchored
from .brush import drawn, outlined

SPELL_RAMPS = (RED, SLIME, ICE, GOLD, GREY)

_FIREBALL = """
    .....3...3.3
    ....33..343.
    ..3.343344..
    ..33444443.3
    .344ss4s433.
    344sssss443.
    34stWtss43..
    34sWWWts433.
    34stWWts43..
    234stts432..
    .2344443....
    ..22332.....
"""
_MEND = """
    ....5554..W.
    ....5443.W5W
    ....5W43..W.
    ....5W43....
    55555W445554
    54WWWWW44443
    544444444443
    433334443332
    ....5443....
    .W..5443....
    W5W.5443....
    .W..4332....
"""
_FROST = """
    ....4.4.....
    .44..5..44..
    .45..5..54..
    ...5.W.5....
    4...WWW...4.
    .55WW3WW55..
    4...WWW...4.
    ...5.W.5....
    .45..5..54..
    .44..5..44..
    ....4.4.....
    ............
"""
_LIGHTNING = """
    .....5WWW43.
    ....5WW543..
    ...5WW543...
    ..5WW43.....
    .5WWWWWW54..
    .4445WW543..
    ....5W543...
    ...5W43.....
    ...W43......
    ..W43.......
    .543........
    .4..........
"""
_GOLEM = """
    ...554443...
    ..55444433..
    ..5######2..
    ..4#t##t#2..
    ..44444332..
    54.43##32.43
    5443.22.4432
    443.4rr3.332
    43.44ts32.32
    ...43rr22...
    554.3322.443
    432.3..2.322
"""
_MARKS = {
    catalogue.SKULL: (RED, "..WWW.. .WWWWW. W33W33W W#3W3#W .WW#WW. .WWWWW. .W.W.W."),
    catalogue.SHRINE: (ICE, "..W.. ..4.. W4W4W ..4.. ..4.. .444."),
    catalogue.GATE: (GOLD, ".444. 44444 44#44 44#44 44444"),
    catalogue.KEY: (GOLD, "444.... 4.44444 444.4.4"),
    catalogue.HELM: (
        BLUE,
        "...4443.. ..43333.. ...33.32. ..WWWWW.. .WWWWWWW. .sssssss. .W##W##W. .WWWWWWW. .WW.W.WW.",
    ),
}


def spells() -> list[Pixels]:
    arts = (_FIREBALL, _MEND, _FROST, _LIGHTNING, _GOLEM)
    return [
        drawn(art, ramp, RED if art == _GOLEM else GOLD)
        for art, ramp in zip(arts, SPELL_RAMPS, strict=True)
    ]


def marks() -> dict[int, Pixels]:
    return {
        entry: outlined(drawn(art.replace(" ", "\n"), ramp))
        for entry, (ramp, art) in _MARKS.items()
    }


_FOWL = """
    ............WW.
    ....3333...WWs.
    ..33455432.Ws.W
    .3455443322s.WW
    .3444332343.Wss
    233333234432s..
    222332233321...
    122222122211...
    W11122211111WWs
    sWW1111111WWWsr
    .rssWWWWWWssrr.
    ...rrrrrrrr....
"""
_POTION = """
    ....sr....
    ....rq....
    ...W554...
    ....54....
    ....54....
    ..555544..
    .5W444434.
    5W43333324
    5W33334324
    5333433224
    4332222214
    .42221114.
    ..444444..
"""
_GEM = """
    ..5W5443..
    .5W554433.
    5W55444332
    4443332221
    .44433221.
    ..443321..
    ...4321...
    ....32....
"""
_HEART = """
    ..tss...ssr..
    .t443s.s333r.
    t4W543r33332r
    s45433333322r
    s44333333322q
    .s333333322q.
    ..s3333322q..
    ...r33222q...
    ....r221q....
    .....r1q.....
    ......q......
"""
_KEY = """
    ..554..
    .5W.43.
    54...32
    44...32
    .43.32.
    ..432..
    ..542..
    ...43..
    ...4343
    ...43..
    ...4343
    ...32.2
"""
_SCROLL = """
    .tWWWWWWWWts.
    tqsttttttssrq
    .qrrrrrrrrrq.
    ..tttttttts..
    ..tqqtqqqts..
    ..tttttttts..
    ..tqqqt443s..
    ..tttt45332..
    ..tqqt43322..
    .tWWWWW322ts.
    tqsttt3s2ssrq
    .qrrr33r22rq.
    .....3...2...
"""


def key(ramp: int) -> Pixels:
    """Bronze is the skin's ramp, a little darker."""
    pixels = drawn(_KEY, ramp)
    if ramp == SKIN:
        pixels[pixels > WHITE] -= 1
    return pixels


def entries() -> dict[int, Anchored]:
    pictures = [
        outlined(_roasted(drawn(_FOWL, GOLD, GREY))),
        outlined(drawn(_POTION, BLUE, SKIN)),
        outlined(drawn(_GEM, PURPLE)),
        outlined(drawn(_HEART, RED)),
        *(outlined(key(ramp)) for ramp in KEY_RAMPS),
        *(outlined(drawn(_SCROLL, ramp, SKIN)) for ramp in SPELL_RAMPS),
    ]
    return {
        FRAMES * number + frame: (_gleaming(pixels, frame), pixels.shape[1] // 2, len(pixels))
        for number, pixels in enumerate(pictures)
        for frame in range(FRAMES)
    }


def _roasted(pixels: Pixels) -> Pixels:
    pixels[pixels // 16 == GOLD] -= 1
    return pixels


def _gleaming(pixels: Pixels, frame: int) -> Pixels:
    rows, columns = np.indices(pixels.shape)
    off = abs(rows + columns - frame * sum(pixels.shape) // FRAMES)
    lit = np.where(off == 0, WHITE, np.where(off <= 2, np.minimum(pixels + 3, pixels | 15), pixels))
    return np.where((pixels > BLACK) & (frame > 0), lit, pixels).astype(np.uint8)
