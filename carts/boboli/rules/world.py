"""Everything that changes in a game."""

from typing import Literal, NamedTuple

from vbios.state import Record, field

from .geometry import SOUTH

Act = Literal["stand", "walk", "attack", "dash", "cast", "guard", "hurt", "die", "dive", "rise"]
EventKind = Literal[
    "swing", "hit", "ouch", "block", "parry", "ward", "slain", "shatter", "pound", "shoot",
    "fizzle", "blast", "splash", "blink", "summon", "mend", "frost", "lightning", "no_magic",
    "choose", "pickup", "treasure", "gate", "locked", "shrine", "level", "roar", "fallen",
    "triumph",
]  # fmt: skip

MONSTERS = 2
"""A side. The others, 0 and 1, are each a knight's."""
NOBODY = -1
ASLEEP, AWAKE, GONE = range(3)
SEEN_TILES = 4
EVENT_TICKS = 40
ATTRIBUTES = ("strength", "speed", "intellect", "armor")
STRENGTH, SPEED, INTELLECT, ARMOR = range(4)


class Difficulty(NamedTuple):
    title: str
    life: int
    harm: int
    """Percentages: of a monster's life, and of what it does to a knight."""


DIFFICULTIES = (
    Difficulty("gentle", 75, 50),
    Difficulty("normal", 100, 100),
    Difficulty("fierce", 130, 160),
)
NORMAL = 1


class Actor(Record, tag="Guy"):
    id: int
    kind: str
    x: int
    y: int
    life: int
    max_life: int
    side: int = MONSTERS
    might: int = 100
    """A percentage of the breed's life, damage and Skill."""
    spawn: int = NOBODY
    master: int = NOBODY
    """The id of whoever summoned it."""
    facing: int = SOUTH
    act: Act = "stand"
    timer: int = 0
    """Ticks since the act began. It strikes at `blow`, and ends at `span` unless that is 0."""
    blow: int = 0
    span: int = 0
    stride: int = 0
    """The distance walked, for the legs."""
    dx: int = 0
    dy: int = 0
    push_x: int = 0
    push_y: int = 0
    phase: int = 0
    alert: bool = False
    rest: int = 0
    recharge: int = 0
    frozen: int = 0
    flash: int = 0
    """Ticks left of the flash from a blow. A knight cannot be hurt during it."""
    lasts: int = 0
    """Ticks until a summoned ally crumbles."""

    def begin(self, act: Act, blow: int = 0, span: int = 0) -> None:
        self.act, self.timer, self.blow, self.span = act, 0, blow, span


class Knight(Record):
    """What a player has besides a body. Knight n's body is `World.actors[n]`."""

    shrine: int
    magic: int = 0
    level: int = 1
    skill: int = 0
    attributes: list[int] = [5, 5, 5, 5]
    practice: list[int] = [0, 0, 0, 0]
    healing: int = 0
    charging: int = 0
    spell: int = 0
    hostile: bool = False
    reading: bool = False
    """The map screen is up."""
    praying: bool = False
    """The shrine on which he stands has restored him already."""
    region: int = NOBODY
    region_age: int = 0
    notice: str = ""
    notice_ticks: int = 0
    kills: int = 0
    deaths: int = 0
    gems: int = 0
    next_cast: int | None = None
    next_swing: bool = False
    """These two are presses that wait until he is free: a spell, and a blow."""
    sword_held: bool = False
    casting: int | None = None
    """The spell of his latest cast, which choosing another does not change."""
    weapon: str = ""
    charm: str = ""
    journal: bool = False
    """The map screen is turned to the errands."""
    tile: int = NOBODY
    """Where he stood a tick ago."""
    page: int = 0
    """Of what the villager before him says."""
    pushing: int = 0

    def tell(self, notice: str, ticks: int = 200) -> None:
        self.notice, self.notice_ticks = notice, ticks


class Shot(Record):
    kind: str
    x: int
    y: int
    dx: int
    dy: int
    side: int
    damage: int
    age: int = 0


class Loot(Record):
    kind: str
    x: int
    y: int
    spawn: int = NOBODY
    age: int = 0
    sealed: bool = False
    """A key cannot be taken while a champion near it lives."""


class Event(Record, tag="Spark"):
    """Something that happened, to be seen and heard. It has no effect on the game."""

    kind: EventKind
    x: int
    y: int
    amount: int = 0
    """Damage or healing; for a blast, frost or pound, the radius in pixels."""
    about: str = ""
    """The kind of character, shot or pickup concerned."""
    to_x: int = 0
    to_y: int = 0
    age: int = 0


class World(Record):
    map_text: str = field(name="chart")
    """The map's text, so that a save or a snapshot outlives an edit of the file."""
    knights: list[Knight]
    spawn_states: bytes = field(name="fates")
    """For each of the map's spawns: asleep, awake or gone."""
    actors: list[Actor] = field(default=[], name="guys")
    shots: list[Shot] = []
    loot: list[Loot] = []
    events: list[Event] = field(default=[], name="sparks")
    seen: bytes = bytes(64 * 64)
    """For each square of `SEEN_TILES` a side, 64 to a row, whether a knight has been near."""
    keys: int = 0
    opened: int = 0
    spells: int = 1
    """These three have a bit for each key, gate and spell. The knights share them."""
    tick: int = 0
    next_id: int = 0
    won_at: int = 0
    """The tick at which the last foe fell, or 0."""
    difficulty: int = NORMAL
    gold: int = 0
    gear: list[str] = []
    tally: dict[str, int] = {}
    """How many of each monster have been killed, and of each thing found in chests."""
    errands: list[int] = []
    done: list[int] = []
    """Tiles: of the errands taken, and of the sites that are paid, opened, found or gone."""
    lit: dict[int, int] = {}
    """For the tile of a rune, torch or rod, the tick at which it goes out."""
    blocks: dict[int, int] = {}
    """For the tile on which each block began, where it is."""

    def count(self, thing: str) -> None:
        self.tally[thing] = self.tally.get(thing, 0) + 1

    def has_minions(self, master: Actor) -> bool:
        return any(each.master == master.id and each.life for each in self.actors)

    @property
    def feud(self) -> bool:
        return any(knight.hostile for knight in self.knights)

    @property
    def bodies(self) -> list[Actor]:
        return self.actors[: len(self.knights)]
