"""The small things that lie about on floors and float on water."""

from ...view.landscape import catalogue as at
from ...view.ramps import (
    BLUE,
    EARTH,
    GOLD,
    GRASS,
    LAVA,
    LEAF,
    PURPLE,
    RED,
    SLATE,
    STONE,
    WATER,
    ink,
)
from ..banks import Anchored
from .sketch import drawn

_KEY = {
    letter: ink(ramp, shade)
    for ramp, letters, shades in (
        (GRASS, "dgGH", (4, 7, 11, 13)),
        (LEAF, "flL", (4, 10, 14)),
        (STONE, "ksSTW", (2, 5, 9, 12, 15)),
        (EARTH, "beEF", (4, 8, 12, 15)),
        (LAVA, "qrR", (3, 6, 7)),
        (SLATE, "uU", (9, 12)),
        (WATER, "wv", (2, 6)),
        (GOLD, "y", (12,)),
        (RED, "o", (9,)),
        (PURPLE, "p", (13,)),
        (BLUE, "c", (13,)),
    )
    for letter, shade in zip(letters, shades, strict=True)
}
_ART = {
    at.TUFT: (
        "..H.... H.G..H. G.G.G.. .GgGg.G .dgdgg. ..ddd..",
        ".H..H .G.G. GgGg. .ddd.",
        "...H.. H..G.H .G.gG. .gGgg. ..ddd.",
        "H...H G.H.G .gGg. .ddd.",
    ),
    at.BLOOM: (
        ".WW.. WWyW. .WyTW ..TT. G.d.G .gdg.",
        ".y.y. .yyy. ..R.. G.d.. .gdG.",
        ".oo. oRRo okRr .rr. .dG. Gd..",
        "..c.. .cWc. c.c.c ..d.. .GdG.",
    ),
    at.PEBBLE: (".TS. TSSs .ssk", "TS... Ssk.. ...TS ...sk", ".TTS. TSSSs SSssk .kkk.", "TS sk"),
    at.TOADSTOOL: (
        ".RWRr. RRRrWr qrrrqq ..FE.. ..FEf.",
        ".RR.... RWrq... .FE.RW. .FERrrq .ff.Ef.",
        ".EEe. EEeeb ..F.. ..Ff.",
        ".Ee... Eeeb.. .F..Ee .Ff.Ff",
    ),
    at.FERN: (
        "....L.... .L..l..L. ..l.l.l.. Ll.lfl.lL ..lflfl.. .f.fff.f.",
        ".L...L. L.l.l.L .l.l.l. ..lfl.. ..fff..",
        "..L.L.. .LlLlL. LlflflL .flflf. ..fff..",
        "L..L... .l.l.LL Lllll.. .ffff..",
    ),
    at.REED: (
        "..e... ..b..e ..b..b H.G..b G.G.G. .GgHg. .gggg. vfffv. .vvv..",
        ".e... .b... .b.H. .G.G. HgG.. .gg.H vfgg. .vvv.",
        "H...e G.H.b .GG.b .gg.G .gggg vfffv",
        "..H.. H.G.. G.g.H .ggG. vfffv",
    ),
    at.LILY: (
        "..HGG.G. .HGGg.GG HGGGGGGg .gGGGgg. ..wwww..",
        "...p.p.. .HpWWpG. HGGppGGg .gGGGgg. ..wwww..",
        ".HG.G.... HGGGg.... .ggw..HG. .ww..GGgg ......ww.",
        "..W.W.. .GWyWG. HGGWGGg .gGGgg. ..www..",
    ),
    at.SHELL: (
        "..R.. RRRRr .Rrr. .r.r.",
        ".WW. WFFE .Ee.",
        "......e .eeeeb. eb..b..",
        ".TS. TSSs .ee.",
    ),
    at.CRACK: (
        "k...... .kk.... ...k.kk ...kk.. ..k.... ..k....",
        "....k ..kk. kk.k. ....k",
        "kk..... ..kk... ....k.. ...k.kk",
        ".k.. .k.. k.k. ...k ...k",
    ),
    at.MOSS: (
        "..ll.l.. .lglll.. llllfll. .fl.ff.l",
        ".ll.. lgll. .ffll ...f.",
        "l.ll.. .lgll. ..ff.l",
        ".l..l lgl.. .ff..",
    ),
    at.BONES: (
        ".WWWT. WWWWTS WkWkTS .WTTS. .TkTk.",
        "WW..... WTT.... .kkTT.. ...kkWW .....Tk",
        ".T.T.T.. .W.W.W.. TTTTTTTW .SkSkSk. .S.S.S..",
        "W....W TTTTTT SkkkkS",
    ),
    at.RUBBLE: (
        ".WTT.... WTTTS... SSSSs.TT sssskkSs",
        "..TT.. .TSSs. .sskk. TS..TS sk..sk",
        "WTTTT. TTTTSk SSSSsk .kkkk.",
        "T.... s..TS .TSsk .sk..",
    ),
    at.RUNE: (
        "..uuu.. .u...u. u..U..u u.UUU.u u..U..u .u...u. ..uuu..",
        "u...u .u.u. ..U.. .u.u. uuuuu",
        "..u.. .uUu. u.u.u ..u.. ..u..",
        ".uuu. u.U.u .uuu.",
    ),
    at.LEAVES: (
        "Rr.... .q..Ee ..r... ..rq..",
        "..Ee. r.... rq..R",
        "Ee... ...Rr",
        ".R.... rq..e. ....eb",
    ),
}


def entries() -> dict[int, Anchored]:
    return {
        first + variant: drawn(art, _KEY)
        for first, variants in _ART.items()
        for variant, art in enumerate(variants)
    }
