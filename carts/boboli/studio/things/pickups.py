"""Things to be picked up, each with a gleam that sweeps across it."""

import numpy as np

from ...formats import Pixels
from ...ramps import BLACK, BLUE, GOLD, GREY, PURPLE, RED, SKIN, WHITE
from ...view.catalogue import FRAMES, KEY_RAMPS
from ..banking import Anchored
from .brush import drawn, outlined
from .icons import SPELL_RAMPS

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
