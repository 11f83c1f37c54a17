"""The spells' icons, and the marks on the chart."""

from ...formats import Pixels
from ...ramps import BLUE, GOLD, GREY, ICE, RED, SLIME
from ...view import catalogue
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
