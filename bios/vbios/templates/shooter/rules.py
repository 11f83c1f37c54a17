"""The rules: state and the players' wishes in, state out. They need no screen."""

from collections import deque

from vbios.maths import atan2, cos, hypot, pi, sin  # unlike math's, the same on every computer
from vbios.state import Box, Random, Record

from .files import ANIMATIONS, EXPLOSION

WIDTH, HEIGHT, TOP = 256, 224, 12  # the scores are above TOP
SPEED, RELOAD, SHIELD, FULL_POWER = 2, 9, 150, 3
WAVE_TICKS = 330
WAVES = ["dart", "dart", "saucer", "dart", "crab", "saucer"] * 3 + ["boss"]
SQUADS = {"dart": 6, "saucer": 4, "crab": 3, "boss": 1}
HEALTH = {"dart": 1, "saucer": 3, "crab": 8, "boss": 300}
POINTS = {"dart": 50, "saucer": 150, "crab": 400, "furious": 10_000}
# The ticks between an enemy's volleys, and the shots in each.
GUNS = {"dart": (150, 1), "saucer": (110, 1), "crab": (130, 3), "boss": (80, 5), "furious": (70, 8)}


class Body(Record):
    kind: str  # a tag in one of the Aseprite files
    x: float  # of its centre
    y: float
    dx: float = 0
    dy: float = 0
    health: int = 1
    age: int = 0

    def corner(self) -> tuple[float, float]:
        animation = ANIMATIONS[self.kind]
        return self.x - animation.width / 2, self.y - animation.height / 2

    def box(self) -> Box:
        """Where it can be hit. Drag the slice in Aseprite to change that."""
        return ANIMATIONS[self.kind].slice("hit", self.kind, self.age, at=self.corner())

    def gun(self) -> tuple[float, float]:
        muzzle = ANIMATIONS[self.kind].pivot("gun", self.kind, self.age, at=self.corner())
        return muzzle or (self.x, self.y)


class Player(Record):
    ship: Body  # its health is the player's lives
    power: int = 1
    shield: int = SHIELD  # the ticks for which nothing hurts
    reload: int = 0
    trail: deque[tuple[float, float]] = deque(maxlen=14)  # where the ship has been, oldest first

    def drone(self) -> Body | None:
        return Body("drone", *self.trail[0]) if self.power == FULL_POWER else None

    def fly(self, dx: int, dy: int) -> None:
        ship, speed = self.ship, SPEED / (hypot(dx, dy) or 1)  # no faster on a diagonal
        ship.x = min(max(ship.x + dx * speed, 12), WIDTH - 12)
        ship.y = min(max(ship.y + dy * speed, TOP + 12), HEIGHT - 12)
        ship.age += 1
        self.shield, self.reload = max(self.shield - 1, 0), max(self.reload - 1, 0)
        if dx or dy or not self.trail:
            self.trail.append((ship.x, ship.y))

    def fire(self) -> list[Body]:
        self.reload = RELOAD
        x, y = self.ship.gun()
        guns = [(x, y)] if self.power == 1 else [(x - 6, y + 6), (x + 6, y + 6)]
        if drone := self.drone():
            guns.append((drone.x, drone.y))
        return [Body("bolt", *gun, dy=-6) for gun in guns]


class Battle(Record):
    players: list[Player] = []
    enemies: list[Body] = []
    bolts: list[Body] = []  # the players' shots
    drifting: list[Body] = []  # what a ship can run into: plasma and power-ups
    blasts: list[Body] = []
    score: int = 0
    ticks: int = 0
    won: bool = False

    @property
    def alive(self) -> list[Player]:
        return [player for player in self.players if player.ship.health > 0]

    @property
    def over(self) -> bool:
        return self.won or not self.alive

    def step(self, wishes: list[tuple[int, int, bool]], random: Random) -> set[str]:
        """One tick, given each player's (dx, dy, fire). Returns the sounds to play."""
        sounds = set()
        self.send_wave(random)
        for player, (dx, dy, fire) in zip(self.players, wishes, strict=False):
            player.fly(dx, dy)
            if fire and player.ship.health > 0 and not player.reload:
                self.bolts += player.fire()
                sounds.add("shot")
        for enemy in self.enemies:
            steer(enemy)
            self.attack(enemy)
        self.enemies, self.bolts = moved(self.enemies), moved(self.bolts)
        self.drifting = moved(self.drifting)
        self.blasts = [blast for blast in moved(self.blasts) if blast.age < EXPLOSION.length()]
        self.ticks += 1
        return sounds if self.over else sounds | self.hit_enemies(random) | self.hit_players()

    def send_wave(self, random: Random) -> None:
        wave, tick = divmod(self.ticks, WAVE_TICKS)
        if wave >= len(WAVES):
            return
        kind = WAVES[wave]
        if tick % 36 == 0 and tick // 36 < SQUADS[kind]:
            x = WIDTH / 2 if kind == "boss" else random.randint(40, WIDTH - 40)
            self.enemies.append(Body(kind, x, -30, health=HEALTH[kind]))

    def attack(self, enemy: Body) -> None:
        """Fires a fan of shots, with its middle aimed at the nearest ship."""
        pause, shots = GUNS[enemy.kind]
        if enemy.age % pause != 50 or enemy.y > HEIGHT / 2 or self.over:  # never point-blank
            return
        x, y = enemy.gun()
        ships = (player.ship for player in self.alive)
        target = min(ships, key=lambda ship: hypot(ship.x - x, ship.y - y))
        aim = atan2(target.y - y, target.x - x)
        for shot in range(shots):
            angle = aim + (shot - (shots - 1) / 2) * pi / 10
            self.drifting.append(Body("plasma", x, y, 1.5 * cos(angle), 1.5 * sin(angle)))

    def hit_enemies(self, random: Random) -> set[str]:
        sounds = set()
        bolts = [(bolt, bolt.box()) for bolt in self.bolts if bolt.y > TOP]
        for enemy in self.enemies:
            target = enemy.box()
            for bolt, box in bolts:
                if bolt.health and enemy.health and target.overlaps(box):
                    bolt.health, enemy.health = 0, enemy.health - 1
            if not enemy.health:
                self.destroy(enemy, random)
                sounds.add("crash" if self.won else "blast")
        return sounds

    def destroy(self, enemy: Body, random: Random) -> None:
        self.score += POINTS[enemy.kind]
        self.blasts.append(Body("blast", enemy.x, enemy.y))
        if enemy.kind == "saucer" and random.random() < 0.4:
            self.drifting.append(Body("power", enemy.x, enemy.y, dy=0.8))
        if enemy.kind == "furious":
            self.won = True
            for delay in range(0, 90, 3):  # a blast shows once its age reaches 0
                x, y = enemy.x + random.uniform(-44, 44), enemy.y + random.uniform(-26, 26)
                self.blasts.append(Body("blast", x, y, age=-delay))

    def hit_players(self) -> set[str]:
        sounds = set()
        for player in self.alive:
            ship, box = player.ship, player.ship.box()
            for body in self.drifting + self.enemies:
                if not body.health or not box.overlaps(body.box()):
                    continue
                if body.kind == "power":
                    body.health, player.power = 0, min(player.power + 1, FULL_POWER)
                    self.score += 200
                    sounds.add("power")
                elif not player.shield:
                    ship.health -= 1
                    player.power, player.shield = max(player.power - 1, 1), SHIELD
                    self.blasts.append(Body("blast", ship.x, ship.y))
                    sounds.add("crash")
        return sounds


def steer(enemy: Body) -> None:
    if enemy.kind == "dart":
        enemy.dx, enemy.dy = 0.9 * cos(enemy.age / 20), 1.6
    elif enemy.kind == "saucer":
        enemy.dx, enemy.dy = cos(enemy.age / 30), 0.8
    elif enemy.kind == "crab":
        enemy.dy = 0.1 if 80 < enemy.age < 320 else 1  # it stops to shoot
    else:
        enemy.dx, enemy.dy = 0.8 * cos(enemy.age / 90), (56 - enemy.y) / 50
        enemy.kind = "boss" if enemy.health > HEALTH["boss"] / 2 else "furious"


def moved(bodies: list[Body]) -> list[Body]:
    """Moves them all, and returns those that are neither destroyed nor far off the screen."""
    for body in bodies:
        body.x, body.y, body.age = body.x + body.dx, body.y + body.dy, body.age + 1
    return [b for b in bodies if b.health and -32 < b.x < WIDTH + 32 and -32 < b.y < HEIGHT + 32]


def new_battle(players: int) -> Battle:
    ships = [
        Body(kind, WIDTH * place / (players + 1), HEIGHT - 30, health=4)
        for place, kind in enumerate(("blue", "red")[:players], 1)
    ]
    return Battle([Player(ship) for ship in ships])
