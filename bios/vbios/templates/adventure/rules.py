"""The rules: state and a player's wishes in, state out. They need no screen."""

from vbios.state import Box, Map, Random, Record

from .files import HERO, LEVELS, MONSTERS

HEARTS = 4
FACINGS = {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}
MARGIN = 16
"""From the corner of the hero's frame, which has room for the sword, to that of the hero's box."""
SAFE_TICKS, STUNNED_TICKS = 90, MONSTERS.length("puff")


class Monster(Record):
    name: str
    box: Box
    health: int
    chases: bool
    dx: float = 0
    dy: float = 0
    stunned: int = 0  # ticks left

    def step(self, level: Map, hero: Box, random: Random) -> None:
        if self.stunned:
            self.stunned -= 1
        elif random.randrange(30) == 0:
            if self.chases and hero.overlaps(grown(self.box, 48)):
                self.dx, self.dy = (0.6 * way for way in direction(self.box, hero))
            else:
                self.dx, self.dy = (0.4 * way for way in random.choice(list(FACINGS)))
        walk(level, self.box, self.dx, self.dy)


class Quest(Record):
    levels: dict[str, Map]  # each remembers its cut bushes and open gates
    place: str = "Village"
    hero: Box = Box()
    facing: str = "down"
    walking: bool = False
    swing: int | None = None  # ticks since it began
    hearts: int = HEARTS
    safe: int = 0  # ticks left
    found: set[str] = set()  # the names of items, and their ids so that each is found once
    monsters: list[Monster] = []
    pages: list[str] = []  # still to be read
    won: bool = False

    @property
    def level(self) -> Map:
        return self.levels[self.place]

    def enter(self, place: str, coming_from: str) -> None:
        self.place = place
        self.hero = self.level.objects("Arrival", name=coming_from)[0].box
        self.monsters = [
            Monster(it.name, it.box, it.properties["health"], it.properties["chases"])
            for it in self.level.objects("Monster")
        ]

    def step(self, dx: int, dy: int, act: bool, random: Random) -> list[str]:
        """One tick. Returns what happened, so that the cart can play sounds."""
        self.walking = False
        if self.pages:  # the world waits for the reader
            if act:
                del self.pages[0]
            return []
        events = []
        if self.swing is not None:
            events += self.strike(self.swing)
        elif act:
            events += self.act()
        elif dx or dy:
            self.move(dx, dy)
        return events + self.pick_up() + self.unlock() + self.meet_monsters(random)

    def move(self, dx: int, dy: int) -> None:
        self.walking = True
        self.facing = FACINGS.get((dx, dy), self.facing)
        villagers = [it.box for it in self.level.objects("Villager")]
        ahead = Box(self.hero.x + dx, self.hero.y + dy, self.hero.w, self.hero.h)
        if not any(ahead.overlaps(box) for box in villagers):
            walk(self.level, self.hero, dx, dy)
        for door in self.level.objects("Door"):
            if self.hero.overlaps(door.box):
                self.enter(door.properties["to"], self.place)
                return

    def act(self) -> list[str]:
        for villager in self.level.objects("Villager"):
            if self.hero.overlaps(grown(villager.box, 8)):
                self.won = "bell" in self.found and bool(villager.properties["thanks"])
                words = villager.properties["thanks" if self.won else "says"] or "…"
                self.pages = words.splitlines()
                return ["talk"]
        self.swing = 0
        return ["swing"]

    def strike(self, ticks: int) -> list[str]:
        """The sword reaches as far as its slice in hero.aseprite."""
        tag = f"swing_{self.facing}"
        self.swing = ticks + 1 if ticks + 1 < HERO.length(tag) else None
        sword = HERO.slice("sword", tag, ticks, at=(self.hero.x - MARGIN, self.hero.y - MARGIN))
        events = []
        for cell in self.level.touching(*sword, "bush"):
            self.level[cell] = "stump"  # it looks like the stump that the level already has
            events.append("cut")
        for monster in self.monsters:
            if not monster.stunned and sword.overlaps(monster.box):
                monster.health -= 1
                monster.stunned = STUNNED_TICKS
                monster.dx, monster.dy = direction(self.hero, monster.box)
                events.append("hit")
        return events

    def pick_up(self) -> list[str]:
        for item in self.level.objects("Item"):
            if str(item.id) not in self.found and self.hero.overlaps(item.box):
                self.found |= {str(item.id), item.name}
                self.pages = [item.properties["says"] or "…"]
                if item.name == "heart":
                    self.hearts = HEARTS
                return ["found"]
        return []

    def unlock(self) -> list[str]:
        if "key" not in self.found or not self.level.touching(*grown(self.hero, 1), "gate"):
            return []
        for cell in self.level.find("gate"):
            self.level[cell] = ""
        return ["gate"]

    def meet_monsters(self, random: Random) -> list[str]:
        for monster in self.monsters:
            monster.step(self.level, self.hero, random)
        self.monsters = [it for it in self.monsters if it.health > 0 or it.stunned]
        self.safe = max(self.safe - 1, 0)
        bitten = any(self.hero.overlaps(it.box) for it in self.monsters if not it.stunned)
        if self.safe or not bitten:
            return []
        self.hearts, self.safe = self.hearts - 1, SAFE_TICKS
        if not self.hearts:
            self.enter("Village", "Start")
            self.hearts, self.swing = HEARTS, None
            self.pages = ["You wake up at home, bruised, with all that you had found."]
        return ["ouch"]

    def check(self) -> None:
        """What must always hold. `vconsole fuzz` hunts for a way to break it."""
        assert not self.level.touching(*self.hero), "the hero is in a wall"
        assert 1 <= self.hearts <= HEARTS
        assert self.place != "Cave" or "key" in self.found, "there is a way round the gate"


def walk(level: Map, box: Box, dx: float, dy: float) -> None:
    x, y, _, _ = level.move(box.x, box.y, box.w, box.h, dx, dy)
    box.x, box.y = min(max(x, 0), level.width - box.w), min(max(y, 0), level.height - box.h)


def grown(box: Box, by: int) -> Box:
    return Box(box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by)


def direction(start: Box, end: Box) -> tuple[int, int]:
    return (end.x > start.x) - (end.x < start.x), (end.y > start.y) - (end.y < start.y)


def new_quest() -> Quest:
    quest = Quest({name: level.start() for name, level in LEVELS.items()})
    quest.enter("Village", "Start")
    return quest
