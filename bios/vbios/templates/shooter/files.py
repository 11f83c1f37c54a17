"""Loads the files in assets. They never change, so they are constants and not fields."""

from vbios import (
    Pick,
    load_animation,
    load_font,
    load_inks,
    load_music,
    load_sample,
    load_sprite,
)

BLACK, VIOLET, WHITE, CYAN, RED, ORANGE, YELLOW = 0, 3, 7, 9, 11, 12, 13


def pick(colours: list[int], choices: str) -> Pick:
    """Each digit says which of a machine's few colours shows that ink of the palette."""
    inks = dict(enumerate(map(int, choices)))
    return Pick(colours, {**inks, VIOLET: (0, 1, 0.25)})  # the planet is a faint dither


# With few colours the nebula (inks 1 and 2) goes black, so that shots stand out against it.
INKS = load_inks(
    "assets/palette.hex",
    picks=[
        pick([0x000000, 0x55FFFF, 0xFF55FF, 0xFFFFFF], "0000113311222311"),  # CGA
        pick([0x000000, 0xAAAAAA, 0xFFFFFF], "0000112212112212"),  # mono EGA
    ],
)

# Each tag in these files is a kind of body, with a "hit" slice and, if it shoots, a "gun" slice.
SHEETS = [
    load_animation(f"assets/{name}.aseprite", INKS)
    for name in ("ships", "enemies", "boss", "shots")
]
ANIMATIONS = {tag: sheet for sheet in SHEETS for tag in sheet.tags}
EXPLOSION = load_animation("assets/explosion.gif", INKS)
NEBULA = load_sprite("assets/nebula.png", INKS)
STARS = load_sprite("assets/stars.png", INKS)
FONT = load_font("assets/lancer.bdf")

MUSIC = load_music("assets/theme.mod")
SOUNDS = {
    name: load_sample(f"assets/{name}.wav", priority=priority)
    for priority, name in enumerate(("shot", "blast", "power", "crash"))
}
