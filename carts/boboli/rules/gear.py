"""The weapons and charms. The knights own them together, and each uses one of either sort."""

from typing import NamedTuple


class Gear(NamedTuple):
    title: str
    words: str
    price: int = 0
    """What has none is only found."""
    weapon: bool = False
    reach: int = 100
    damage: int = 100
    ticks: int = 100
    """These three are percentages of the plain sword's."""


SWORD = Gear("Sword", "", weapon=True)
GEAR = {
    "dagger": Gear("Dagger", "Light, short and twice as quick.", 60, True, 80, 65, 50),
    "spear": Gear("Spear", "A bit slow, but strikes from afar.", 140, True, 170, 100, 120),
    "hammer": Gear(
        "Hammer", "Slow. Crushes all around you, and through shields.", 400, True, 110, 170, 170
    ),
    "sunblade": Gear("Sunblade", "At full life, each swing throws fire.", 0, True),
    "boots": Gear("Winged boots", "Full speed while you swing, cast or shield.", 90),
    "mirror": Gear("Mirror charm", "You have three times as long to parry.", 200),
    "ring": Gear("Mage's ring", "Each swing that meets a foe gives back 3 magic.", 500),
    "fang": Gear("Barrow fang", "Each swing that meets a foe heals you by 1."),
}
