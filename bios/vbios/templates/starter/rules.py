"""The rules: state and a player's wishes in, state out. They need no screen."""

from vbios.state import Record, TileMap

WIDTH, HEIGHT = 10, 16
"""The hero's, in pixels."""
TILES = '#"=^o'
"""What level.txt is made of: earth, turf, ledge, spikes and coin. "@" is the hero, "." is air."""
RUN, JUMP, GRAVITY, FASTEST_FALL = 2, 5.5, 0.25, 6


class Round(Record):
    plan: str  # the level as it was written
    level: TileMap  # and as it is now, without the coins that were taken
    x: float = 0
    y: float = 0
    fall: float = 0
    grounded: bool = False
    facing_left: bool = False
    coins: int = 0
    ticks: int = 0

    @property
    def won(self) -> bool:
        return not self.level.find("o")

    def go_home(self) -> None:
        column, row = self.level.find("@")[0]
        self.x, self.y, self.fall = column * self.level.size, row * self.level.size, 0

    def step(self, direction: int, jump: bool) -> list[str]:
        """One tick. Returns what happened, so that the cart can play sounds."""
        events = []
        if jump and self.grounded:
            self.fall = -JUMP
            events.append("jump")
        self.fall = min(self.fall + GRAVITY, FASTEST_FALL)
        self.facing_left = direction < 0 if direction else self.facing_left
        self.x, self.y, _, bumped = self.level.move(
            self.x, self.y, WIDTH, HEIGHT, RUN * direction, self.fall
        )
        self.x = min(max(self.x, 0), self.level.width - WIDTH)
        self.grounded = bumped and self.fall > 0
        self.fall = 0 if bumped else self.fall
        for cell in self.level.touching(self.x, self.y, WIDTH, HEIGHT, "o"):
            self.level[cell] = "."
            self.coins += 1
            events.append("coin")
        if (
            self.level.touching(self.x, self.y, WIDTH, HEIGHT // 2, "^")
            or self.y > self.level.height
        ):
            self.go_home()
            events.append("ouch")
        self.ticks += not self.won
        return events

    def check(self) -> None:
        """What must always hold. `vconsole fuzz` hunts for a way to break it."""
        assert not self.level.touching(self.x, self.y, WIDTH, HEIGHT), "the hero is in a wall"
        assert 0 <= self.x <= self.level.width - WIDTH, "the hero has left the level"


def checked_level(text: str) -> str:
    for number, line in enumerate(text.splitlines(), 1):
        for character in line.strip():
            if character not in TILES + "@. ":
                raise ValueError(f"line {number} has {character!r}, which is not in [{TILES}@.]")
    if text.count("@") != 1:
        raise ValueError(f"it needs one @, where the hero starts, and has {text.count('@')}")
    TileMap.from_text(text)  # so that what it refuses is named with the file
    return text


def new_round(plan: str) -> Round:
    game = Round(plan, TileMap.from_text(plan, size=16, tiles=TILES, solid='#"='))
    game.go_home()
    return game
