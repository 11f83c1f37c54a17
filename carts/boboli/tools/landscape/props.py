"""Trees, boulders and pillars in each region's style, and small decorations."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ...view import ramps
from ...view.landscape import catalogue as at
from ...view.ramps import EARTH, GOLD, GRASS, LAVA, LEAF, SLATE, STONE, WATER, ink
from ..banks import Anchored
from .sketch import Sketch, drawn, moved, noise

_SCARLET = ((LAVA, 1), (LAVA, 2), (LAVA, 3), (LAVA, 4), (LAVA, 6), (LAVA, 7), (GOLD, 8))
_AMBER = ((EARTH, 1), (EARTH, 3), (GOLD, 4), (GOLD, 5), (GOLD, 7), (GOLD, 8), (GOLD, 10))


def tree_entries() -> dict[int, Anchored]:
    oak, lime = partial(_broadleaf, LEAF, 10.3, 5), partial(_broadleaf, GRASS, 9, 5.4)
    maple, beech = partial(_autumn, _SCARLET), partial(_autumn, _AMBER)
    woods: tuple[tuple[Callable[[int], Anchored], ...], ...] = (
        (oak, oak, lime, _apple),
        (_pine, _pine, _pine, partial(_broadleaf, LEAF, 7.8, 4.6)),
        (_willow, _willow, lime, _willow),
        (maple, beech, partial(_broadleaf, GRASS, 7.5, 5), beech),
        (_toadstool,) * 4,
        (_thorn, partial(_broadleaf, SLATE, 6.5, 4.5)) * 2,
    )
    return {
        at.TREE + at.VARIANTS * style + variant: grow(at.VARIANTS * style + variant)
        for style, kinds in enumerate(woods)
        for variant, grow in enumerate(kinds)
    }


def _trunk(ramp: int = EARTH, shade: float = 5, girth: float = 2.6) -> Sketch:
    tree = Sketch(40, 48, -20, -42)
    flare = girth + np.maximum(tree.y + 3, 0) ** 1.4 * 0.6
    wood = (abs(tree.x + 0.5) < flare) & (tree.y > -18) & (tree.y < 2 + (abs(tree.x + 0.5) < 2))
    bark = 0.8 * noise(50, 48, 1.5, 4)[:, :40]
    tree.paint(wood, ramp, shade - 0.55 * tree.x + bark - 2.5 * (tree.y < -4))
    tree.outline(ramp, 1)
    return tree


def _crown(tree: Sketch, ramp: int, shade: float, contrast: float, seed: int) -> None:
    """Clumps of leaves from the rim inwards, each lit as a ball on a larger ball."""
    random = np.random.default_rng(seed)
    leaves = noise(seed, 48, 2.3, 0.75)[:, :40]
    whole = tree.light(0, -19, 16, 15)
    crown = Sketch(40, 48, -20, -42)
    crown.paint(tree.oval(0, -19, 12, 11) < 1, ramp, shade - contrast)
    for count, reach in ((9, 9.8), (5, 5.4), (1, 1.5)):
        angles = (np.arange(count) + random.uniform(0, 0.45, count) + seed / 3) * 2 * np.pi / count
        for angle in sorted(angles, key=lambda each: -np.sin(each)):
            x, y = reach * np.cos(angle), -19.5 + 0.86 * reach * np.sin(angle)
            size = random.uniform(5, 6.2)
            clump = tree.oval(x, y, size, size * 0.85) + 0.1 * leaves < 1
            crown.shade -= 0.3 * contrast * (moved(clump, 1, 1) & ~clump)
            light = 0.62 * whole + 0.5 * tree.light(x, y, size, size) + 0.13 * leaves - 0.1
            crown.paint(clump, ramp, shade + contrast * np.round(light * 3.5) / 3.5)
    crown.shade = np.maximum(crown.shade, 1)
    crown.outline(LEAF if ramp == GRASS else ramp, 2 if ramp in (LEAF, GRASS) else 1)
    tree.paint(crown.painted, crown.ramp, crown.shade)


def _broadleaf(ramp: int, shade: float, contrast: float, seed: int) -> Anchored:
    tree = _trunk()
    _crown(tree, ramp, shade, contrast, seed)
    return tree.done()


def _autumn(ladder: tuple[tuple[int, int], ...], seed: int) -> Anchored:
    """The leaves change hue as they catch the light."""
    tree = _trunk()
    _crown(tree, LEAF, 8, 5.5, seed)
    rungs = np.array(ladder)[np.clip((tree.shade - 1) / 1.65, 0, len(ladder) - 1).astype(int)]
    tree.paint(tree.ramp == LEAF, rungs[..., 0], rungs[..., 1])
    return tree.done()


def _apple(seed: int) -> Anchored:
    tree = _trunk()
    _crown(tree, LEAF, 10.3, 5, seed)
    for x, y in ((-9, -20), (-3, -27), (1, -18), (8, -23), (7, -14), (-5, -13)):
        tree.paint(tree.box(x, y, 2, 2), LAVA, 5)
        tree.paint(tree.box(x, y, 1, 1), LAVA, 7)
    return tree.done()


def _pine(seed: int) -> Anchored:
    tree = _trunk(shade=4.5, girth=1.8)
    needles = noise(seed, 48, 1.6, 1.8)[:, :40]
    x, lift = tree.x + 0.5, seed % 3
    for hem, spread, height in ((-5, 14, 15), (-12, 11.5, 14), (-19, 8.5, 12), (-25, 5.2, 9)):
        base = hem - lift * hem / -25
        down = (tree.y - base + height) / height
        fringe = base + 1 - 3 * (x / spread) ** 2 - abs((x + seed + hem) % 4 - 2)
        bough = (abs(x) < spread * down * 1.12 + 0.5 * needles) & (tree.y <= fringe) & (down > 0)
        tree.shade -= 3.5 * (moved(bough, 0, 2) & ~bough)
        side = x / np.maximum(spread * down, 1)
        tree.paint(bough, LEAF, 4.6 + 5 * down - 3.2 * side + 0.8 * needles - hem / 14)
    tree.shade = np.maximum(tree.shade, 2)
    tree.outline(LEAF, 1)
    return tree.done()


def _willow(seed: int) -> Anchored:
    tree = _trunk(STONE, 8)
    random = np.random.default_rng(seed)
    for y, across, down, fall in ((-18, 15, 10, 11), (-23, 12, 8, 8), (-27, 7.5, 6, 5)):
        lengths = random.uniform(0.45, 1, 20).repeat(2) * fall + 2 * (np.arange(40) % 2)
        lengths -= 4 * (abs(tree.x[0]) < 4) * (fall > 10)
        veil = tree.oval(0, y, across, down) < 1
        veil = np.where(tree.y < y, veil, (abs(tree.x + 0.5) < across) & (tree.y < y + lengths))
        tree.shade -= 2.5 * (moved(veil, 0, 1) & ~veil)
        strands = noise(seed + fall, 48, 1.1, 5)[:, :40]
        tree.paint(veil, GRASS, 9.8 + 5 * tree.light(0, y + 2, across, 13) + strands - fall / 8)
    tree.outline(LEAF, 3)
    return tree.done()


def _toadstool(seed: int) -> Anchored:
    tree = _trunk(STONE, 10)
    ramp, shade, contrast = (WATER, 4.6, 2.4) if seed % 2 else (SLATE, 9, 4)
    y = -14 - seed % 3
    tree.paint(tree.oval(0, y, 12, 4) < 1, STONE, 4 + 2.0 * (tree.x % 2))
    cap = (tree.oval(0, y, 14, 14) < 1) & (tree.y < y + 1 - 2 * tree.oval(0, y, 14, 99) ** 2)
    light = tree.light(0, y - 2, 14, 13)
    tree.paint(cap, ramp, shade + contrast * light)
    for x, up, size in ((-7, 6, 2.4), (0, 10, 2), (2, 4, 2.6), (8, 6, 1.7)):
        tree.paint(cap & (tree.oval(x, y - up, size, size * 0.75) < 1), STONE, 12 + 3 * light)
    tree.outline(SLATE, 1)
    return tree.done()


def _thorn(seed: int) -> Anchored:
    tree = _trunk(SLATE, 7)
    random = np.random.default_rng(seed)

    def branch(x: float, y: float, angle: float, size: float) -> None:
        to_x, to_y = x + 2.3 * size * np.sin(angle), y - 2.3 * size * np.cos(angle)
        limb = tree.stroke(x, y, to_x, to_y, size * 0.85)
        tree.paint(limb, SLATE, 6 + 4.0 * ~moved(limb, 1, 1))
        for turn in (-0.6, 0.6) if size > 1.8 else ():
            branch(to_x, to_y, angle + turn + random.uniform(-0.3, 0.3), size * 0.68)

    for y, angle in ((-9, -0.9), (-11, 0.9), (-15, 0)):
        branch(0, y, angle, 3.4)
    tree.outline(SLATE, 1)
    return tree.done()


_ROCK = ((STONE, 9), (STONE, 7), (STONE, 10), (STONE, 10), (STONE, 8), (SLATE, 8))
_MARBLE = ((STONE, 11), (STONE, 8), (EARTH, 12), (STONE, 11.5), (STONE, 10.5), (SLATE, 11.5))


def stone_entries() -> dict[int, Anchored]:
    return {
        first + at.VARIANTS * style + variant: carve(style, variant)
        for first, carve in ((at.BOULDER, _boulder), (at.PILLAR, _pillar))
        for style in range(6)
        for variant in range(at.VARIANTS)
    }


def _boulder(style: int, variant: int) -> Anchored:
    """A ball cut into flat facets."""
    rock, (ramp, shade) = Sketch(24, 24, -12, -18), _ROCK[style]
    random = np.random.default_rng(60 + variant)
    u, v = (rock.x + 0.5) / 8.6, (rock.y + 4.5) / (8.4 + variant % 2)
    angles = (np.arange(6) + random.uniform(0, 0.5, 6) + variant / 4) * 2 * np.pi / 6
    faces = np.array([u * np.cos(angle) + (v + 0.15) * np.sin(angle) for angle in angles])
    facing = angles[faces.argmax(axis=0)]
    light = np.where(faces.max(axis=0) < 0.45, 0.9, -0.6 * np.cos(facing) - 0.7 * np.sin(facing))
    body = (faces.max(axis=0) < 0.9) & (np.hypot(u, v) < 1.1) & (rock.y < 4)
    grain = noise(variant, 24, 2.5)
    rock.paint(body, ramp, shade + 3.8 * light + 0.35 * grain - (rock.y > 1))
    if style in (at.FOREST, at.DUNGEON) or variant == style:
        rock.paint(
            body & (v + 0.3 * u + 0.16 * grain < -0.35), GRASS, shade - 1 + 2 * light + grain
        )
    rock.outline(ramp, 1.6)
    return rock.done()


def _pillar(style: int, variant: int) -> Anchored:
    pillar, (ramp, shade) = Sketch(20, 40, -10, -34), _MARBLE[style]
    x, y = pillar.x + 0.5, pillar.y
    pillar.paint(pillar.box(-7, -4, 14, 8), ramp, np.where(y < 1, shade + 1, shade - 3) - x / 6)
    top = (-28, -10, -19, -14)[variant] if style == at.RUINS else -28
    roundness = 1.6 - 0.24 * (x + 2) ** 2 * np.where(x > -2, 0.6, 0.9)
    flutes = 1.6 * (pillar.x % 3 == 0)
    broken = top > -28
    crest = top + broken * np.round(x * (0.5 - variant % 2) + pillar.x % 2)
    shaft = (abs(x) < 5) & (y >= crest) & (y < (abs(x) < 3.5) - 1)
    pillar.paint(shaft, ramp, shade + roundness - flutes)
    trim, bright = (GOLD, 9.0) if style == at.KEEP else (ramp, shade + 1)
    pillar.paint(shaft & (y > -4) & (y < -1), trim, bright + roundness)
    if broken:
        pillar.paint(shaft & (y < crest + 3), ramp, shade + 3 - 2.0 * (pillar.x % 3 == y % 3))
    else:
        pillar.paint(pillar.box(-6, -22, 12, 2), trim, bright - 2 + 0.7 * roundness)
        pillar.shade -= 3 * pillar.box(-5, -20, 10, 1)
        pillar.paint(pillar.box(-7, -29, 14, 7), ramp, np.where(y < -24, shade + 3, shade - 1))
        pillar.shade -= 1.5 * pillar.box(-5, -28, 10, 3)
    if style in (at.FOREST, at.RUINS) and variant % 2 == 0:
        leaves = noise(variant, 40, 2)[:, :20]
        vine = (abs(x - 4 * np.sin(y / 3.5)) < 1.5 + leaves) & (y > -17)
        pillar.paint(pillar.painted & vine, GRASS, 7.5 + 1.5 * leaves - x / 3)
    pillar.outline(ramp, 1.4)
    return pillar.done()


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
        (ramps.RED, "o", (9,)),
        (ramps.PURPLE, "p", (13,)),
        (ramps.BLUE, "c", (13,)),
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


def litter_entries() -> dict[int, Anchored]:
    return {
        first + variant: drawn(art, _KEY)
        for first, variants in _ART.items()
        for variant, art in enumerate(variants)
    }
