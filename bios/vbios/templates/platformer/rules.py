"""The rules: state and a player's wishes in, state out. Lengths are pixels, and times are ticks."""

from vbios.state import Box, Map, Record

from .files import ENEMY, HERO, WOOD

RUN, GRIP = 2, 0.25
JUMP, BOUNCE, SPRING = 5.75, 4.5, 8
GRAVITY, FASTEST_FALL = 0.25, 6
GRACE = 6
"""A jump still counts this long after leaving an edge ("coyote time"), or before landing."""
DYING = 60

# Hit boxes are slices in Aseprite. Keep them centred, because the frames are flipped.
HERO_BOX = HERO.slice("hitbox")
ENEMY_BOXES = {tag: ENEMY.slice("hitbox", tag) for tag in ENEMY.tags}


class Enemy(Record):
    box: Box
    motion: str  # a tag of its animation
    speed: float
    left: float
    right: float

    def patrol(self) -> None:
        if not self.left <= self.box.x + self.speed <= self.right - self.box.w:
            self.speed = -self.speed
        self.box.x += self.speed


class Hero(Record):
    box: Box
    dx: float = 0
    dy: float = 0
    facing_left: bool = False
    in_air: int = 0  # ticks since it last stood
    wish: int = 0  # ticks for which a press of the button still counts
    jumping: bool = False

    def move(self, level: Map, direction: int, press: bool, hold: bool, drop: bool) -> bool:
        """Returns whether it jumped."""
        self.dx += min(max(RUN * direction - self.dx, -GRIP), GRIP)
        self.facing_left = direction < 0 if direction else self.facing_left
        self.wish = GRACE if press else max(self.wish - 1, 0)
        jumps = self.wish > 0 and self.in_air < GRACE
        if jumps:
            self.launch(JUMP)
            self.jumping = True
        cut_short = self.jumping and self.dy < 0 and not hold  # so a tap is a hop
        self.dy = min(self.dy + GRAVITY * (3 if cut_short else 1), FASTEST_FALL)
        box = self.box
        x, box.y, _, stopped = level.move(box.x, box.y, box.w, box.h, self.dx, self.dy, drop=drop)
        box.x = min(max(x, 0), level.width - box.w)
        self.in_air = 0 if stopped and self.dy > 0 else self.in_air + 1
        self.dy = 0 if stopped else self.dy
        return jumps

    def launch(self, speed: float) -> None:
        self.dy, self.in_air, self.wish, self.jumping = -speed, GRACE, 0, False


class Round(Record):
    level: Map  # remembers which coins were taken
    hero: Hero
    enemies: list[Enemy]
    checkpoint: int | str = 0  # the id of its object in Tiled
    coins: int = 0
    deaths: int = 0
    dying: int = 0  # ticks until the hero is back
    ticks: int = 0
    won: bool = False

    def step(
        self, direction: int, press: bool = False, hold: bool = False, drop: bool = False
    ) -> list[str]:
        """One tick. Returns what happened, so that the cart can play sounds."""
        self.ticks += 1
        if self.dying:
            self.dying -= 1
            if not self.dying:
                self.hero = new_hero(self.level, self.checkpoint)
            return []
        events = ["jump"] if self.hero.move(self.level, direction, press, hold, drop) else []
        events += self.touch_tiles() + self.touch_enemies() + self.touch_objects()
        if "hurt" in events:
            self.dying = DYING
            self.deaths += 1
        return events

    def touch_tiles(self) -> list[str]:
        """The names are the tiles' classes in wood.tsx."""
        events = []
        x, y, w, h = self.hero.box
        for cell in self.level.touching(x, y, w, h, "coin"):
            self.level[cell] = ""
            self.coins += 1
            events.append("coin")
        if self.hero.dy >= 0 and self.level.touching(x, y, w, h - 5, "spring"):
            self.hero.launch(SPRING)
            events.append("spring")
        # A smaller box forgives a near miss.
        if self.level.touching(x + 3, y, w - 6, h - 8, "spikes", "water") or y > self.level.height:
            events.append("hurt")
        return events

    def touch_enemies(self) -> list[str]:
        for enemy in self.enemies:
            enemy.patrol()
        met = [enemy for enemy in self.enemies if enemy.box.overlaps(self.hero.box)]
        if not met:
            return []
        if self.hero.dy <= 0:
            return ["hurt"]
        self.enemies = [enemy for enemy in self.enemies if enemy not in met]
        self.hero.launch(BOUNCE)
        return ["stomp"]

    def touch_objects(self) -> list[str]:
        for lamp in self.level.objects("checkpoint"):
            if lamp.id != self.checkpoint and abs(lamp.box.x - self.hero.box.x) < lamp.box.w:
                self.checkpoint = lamp.id
                return ["checkpoint"]
        self.won = any(goal.box.overlaps(self.hero.box) for goal in self.level.objects("goal"))
        return ["win"] if self.won else []


def new_hero(level: Map, checkpoint: int | str = 0) -> Hero:
    lit = [lamp for lamp in level.objects("checkpoint") if lamp.id == checkpoint]
    x, y, _, h = (lit or level.objects("hero"))[0].box
    return Hero(Box(x, y + h - HERO_BOX.h, HERO_BOX.w, HERO_BOX.h))


def new_round() -> Round:
    level = WOOD.start()
    enemies = []
    for each in level.objects("enemy"):  # its rectangle in Tiled is the stretch that it patrols
        x, y, w, h = each.box
        motion, speed = each.properties["motion"], each.properties["speed"]
        size = ENEMY_BOXES[motion]
        enemies.append(Enemy(Box(x, y + h - size.h, size.w, size.h), motion, speed, x, x + w))
    return Round(level, new_hero(level), enemies)
