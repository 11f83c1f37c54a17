"""Sumo, for two. It has no link code: `players=2` is all that a cable needs.

vconsole run examples/sumo.py       one keyboard: arrows and Z, against IJKL and N
vconsole duo examples/sumo.py       two consoles
"""

from math import isqrt

from vbios import FONT_8X16, Button, Cart, Pad, Record, Screen, System, sprite

UNIT = 256  # positions are in 256ths of a pixel, so that every computer agrees on them
RING, BODY = 78 * UNIT, 14 * UNIT
BELTS = (12, 9)
WRESTLER = sprite(
    """
    ......####......
    .....######.....
    .....#ssss#.....
    .....s#ss#s.....
    ...ttsssssstt...
    .tssstt44ttssst.
    tsssssssssssssst
    sstsssssssssstss
    sstsssssssssstss
    ss.sssssstsss.ss
    ...ffffffffff...
    ..sffffffffffs..
    .sssstfffftssss.
    .ssst.f..f.tsss.
    .sss........sss.
    tttt........tttt
    """,
    {"#": 8, "s": 14, "t": 6},
)


class Wrestler(Record):
    x: int
    y: int = 0
    dx: int = 0
    dy: int = 0
    breath: int = 0

    def move(self, pad: Pad) -> None:
        charging = pad.pressed(Button.A) and not self.breath
        push = 500 if charging else 14
        self.breath = 60 if charging else max(self.breath - 1, 0)
        self.dx += push * (pad.held(Button.RIGHT) - pad.held(Button.LEFT)) - int(self.dx / 24)
        self.dy += push * (pad.held(Button.DOWN) - pad.held(Button.UP)) - int(self.dy / 24)
        self.x, self.y = self.x + self.dx, self.y + self.dy


class Sumo(Cart, players=2):
    wrestlers: list[Wrestler] = []
    wins: list[int] = [0, 0]
    countdown: int = 0

    def on_start(self, system: System) -> None:
        offset = system.random.randint(-20, 20) * UNIT
        self.wrestlers = [Wrestler(-40 * UNIT, offset), Wrestler(40 * UNIT, -offset)]
        self.countdown = 60

    def update(self, system: System) -> None:
        if self.countdown:
            self.countdown -= 1
            return
        for wrestler, pad in zip(self.wrestlers, system.pads, strict=True):
            wrestler.move(pad)
        collide(*self.wrestlers)
        for player, wrestler in enumerate(self.wrestlers):
            if wrestler.x**2 + wrestler.y**2 > RING**2:
                self.wins[1 - player] += 1
                self.on_start(system)
                break

    def draw(self, screen: Screen) -> None:
        for radius, ink in ((90, 6), (82, 15), (78, 0), (76, 1)):
            screen.fill_circle(160, 106, radius, ink)
        for player, wrestler in sorted(enumerate(self.wrestlers), key=lambda pair: pair[1].y):
            x, y = 160 + wrestler.x // UNIT, 106 + wrestler.y // UNIT
            screen.fill_ellipse(x, y + 14, 17, 5, 0)
            screen.blit(WRESTLER, x - 16, y - 16, scale=2, remap={15: BELTS[player]})
            if self.countdown and player == screen.player:
                screen.text("YOU\n ▼", x - 12, y - 34, 15)
        for player, x in enumerate((36, 284)):
            screen.text(
                str(self.wins[player]), x, 14, BELTS[player], FONT_8X16, scale=2, align="center"
            )

    def on_autoplay(self, system: System) -> Button:
        me, foe = self.wrestlers[system.player], self.wrestlers[1 - system.player]
        across = Button.RIGHT if foe.x > me.x else Button.LEFT
        down = Button.DOWN if foe.y > me.y else Button.UP
        return across | down | Button(Button.A * (system.ticks % (47 + system.player * 20) < 4))


def collide(one: Wrestler, other: Wrestler) -> None:
    x, y = other.x - one.x, other.y - one.y
    distance = isqrt(x * x + y * y) or 1
    if distance < 2 * BODY:
        closing = ((one.dx - other.dx) * x + (one.dy - other.dy) * y) // distance
        shove = max(closing, 0) + 80
        for wrestler, sign in ((one, -1), (other, 1)):
            wrestler.dx += sign * (shove * x // distance)
            wrestler.dy += sign * (shove * y // distance)
