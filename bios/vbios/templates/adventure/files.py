"""What is in assets/. It never changes in play, so these are constants and not fields."""

from vbios import Effect, Pick, load_animation, load_font, load_inks, load_map, load_music

DARK, YELLOW, RED, WHITE = 1, 8, 9, 15

# Machines with few colours would dither such small art away, so each ink is given a plain one.
ON_CGA = [0, 0, 0, 1, 3, 0, 2, 3, 3, 2, 0, 0, 0, 1, 3, 3]
ON_MONO = [0, 0, 0, 1, 2, 0, 1, 2, 2, 1, 0, 0, 0, 1, 2, 2]
INKS = load_inks(
    "assets/colours.pal",
    solid=range(16),
    picks=[
        Pick([0x000000, 0x55FFFF, 0xFF55FF, 0xFFFFFF], dict(enumerate(ON_CGA))),
        Pick([0x000000, 0xAAAAAA, 0xFFFFFF], dict(enumerate(ON_MONO))),
    ],
)

# These are values of the IntGrid layer, Things. Its rules draw them, and the treetops too.
SOLID = ("wall", "tree", "bush", "water", "rock", "gate", "fence", "crystal")
LEVELS = {
    name: load_map("assets/world.ldtk", name, INKS, solid=dict.fromkeys(SOLID, "solid"))
    for name in ("Village", "Wood", "Cave")
}

HERO = load_animation("assets/hero.aseprite", INKS)
VILLAGERS = load_animation("assets/villagers.aseprite", INKS)
MONSTERS = load_animation("assets/monsters.aseprite", INKS)
ITEMS = load_animation("assets/items.aseprite", INKS)
FONT = load_font("assets/quill.bdf")

MUSIC = load_music("assets/theme.mod")
SOUNDS = {
    "swing": Effect("@noise v9 s0,90,0 o6 c16/>c"),
    "cut": Effect("@noise s0,140,0 o4 g8/<g", priority=1),
    "hit": Effect("@pulse o4 g16/<c", priority=1),
    "talk": Effect("@triangle l32 o5 e g"),
    "ouch": Effect("@saw s0,200,0 o4 c8/<c", priority=2),
    "gate": Effect("@pulse l16 o3 c r e g >c", priority=2),
    "found": Effect("v12 l16 o5 a >c e a4", priority=3),
}
