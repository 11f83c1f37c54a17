"""Loads the files in assets. They never change, so they are constants and not fields."""

from vbios import (
    Effect,
    Pick,
    load_animation,
    load_font,
    load_inks,
    load_map,
    load_music,
    load_sprite,
)

OUTLINE, NIGHT, DUSK, HAZE, MOSS, GRASS, LEAF, SOIL = range(1, 9)
CLAY, FOX, GOLD, WHITE, RED, STEEL, SCARF = range(9, 16)

# With few colours the distance goes dark, so that what can be touched stands out.
# An ink shows as one of the pick's colours, as two mixed, or as two and the share of the second.
CGA = Pick(
    [0x000000, 0x55FF55, 0xFF5555, 0xFFFF55],
    {OUTLINE: 0, NIGHT: 0, DUSK: (0, 1, 0.125), HAZE: (0, 1, 0.125), MOSS: (0, 1), GRASS: 1,
     LEAF: 1, SOIL: (0, 2, 0.25), CLAY: (0, 2), FOX: 2, GOLD: 3, WHITE: 3, RED: 2, STEEL: (1, 3),
     SCARF: 1},
)  # fmt: skip
MONO = Pick(
    [0x000000, 0xAAAAAA, 0xFFFFFF],
    {OUTLINE: 0, NIGHT: 0, DUSK: (0, 1, 0.125), HAZE: (0, 1, 0.25), MOSS: (0, 1, 0.25), GRASS: 1,
     LEAF: 2, SOIL: (0, 1, 0.25), CLAY: (0, 1), FOX: 1, GOLD: 2, WHITE: 2, RED: 2, STEEL: 1,
     SCARF: 2},
)  # fmt: skip

# The palette comes first, so its colours keep their numbers. Any that you paint with are added.
INKS = load_inks(
    "assets/dusk.gpl",
    "assets/hero.aseprite",
    "assets/enemy.aseprite",
    "assets/wood.tmx",
    "assets/sky.png",
    picks=[CGA, MONO],
)

HERO = load_animation("assets/hero.aseprite", INKS)
ENEMY = load_animation("assets/enemy.aseprite", INKS)
WOOD = load_map("assets/wood.tmx", inks=INKS)
SKY = load_sprite("assets/sky.png", INKS)
FONT = load_font("assets/foxglove.bdf")
MUSIC = load_music("assets/trot.mod")
SOUNDS = {
    "jump": Effect("@pulse v11 o4 c16/>g"),
    "spring": Effect("@triangle v15 m90 o3 g4/>>g", priority=1),
    "coin": Effect("v12 l32 o6 b >e8", priority=1),
    "stomp": Effect("@saw v13 o4 g16/<c", priority=1),
    "checkpoint": Effect("@pulse l32 o5 c e g >c8", priority=2),
    "hurt": Effect("@saw s0,400,4 o5 c2/<<c", priority=3),
    "win": Effect("@pulse l16 o5 c e g >c8 <g >c2", "@triangle l8 o3 c e g >c2", priority=3),
}
