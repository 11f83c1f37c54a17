"""Each dungeon of the bundled map, from its stairs to its chests and out again, by pad alone."""

from itertools import combinations

from vbios import Button
from vbios.state import Random
from vcarts.boboli.assets import CAST
from vcarts.boboli.rules import growth
from vcarts.boboli.rules.context import Context
from vcarts.boboli.rules.geometry import STEPS, UNIT, centre, facing_of, tile_at
from vcarts.boboli.rules.navigation import SIDES
from vcarts.boboli.rules.terrain import WALK
from vconsole import Console

WAYS = {"U": -256, "R": 1, "D": 256, "L": -1}
ARROWS = {"U": Button.UP, "R": Button.RIGHT, "D": Button.DOWN, "L": Button.LEFT}
SPELLS = [spell.title for spell in CAST.spells]


def at(column, row):
    return column + (row << 8)


def towards(dx, dy, slack=2 * UNIT):
    wanted = {"U": dy < -slack, "R": dx > slack, "D": dy > slack, "L": dx < -slack}
    return [ARROWS[way] for way in wanted if wanted[way]]


class Player:
    """Is put beside the stairs with his levels and spells, and then only presses buttons."""

    def __init__(self, column, row, level, *spells):
        self.console, self.held = Console("boboli", seed=1), set()
        for button in (Button.A, Button.B):  # New game, and skip the story
            self.tap(button)
        self.world = self.console.cart.world
        self.body, self.knight = self.world.actors[0], self.world.knights[0]
        self.body.x, self.body.y = centre(at(column, row))
        self.world.spells |= sum(1 << SPELLS.index(title) for title in spells)
        while self.knight.level < level:
            growth.earn(self.context, 0, growth.skill_needed(self.knight))
        self.sites = self.context.land.sites

    @property
    def context(self):
        return Context(self.world, CAST, Random())

    @property
    def tile(self):
        return tile_at(self.body.x, self.body.y)

    def hold(self, *buttons, ticks=1):
        for button in self.held - set(buttons):
            self.console.release(button)
        for button in set(buttons) - self.held:
            self.console.press(button)
        self.held = set(buttons)
        self.console.run(ticks)
        assert self.console.ticks < 20_000, "he is getting nowhere"

    def tap(self, button):
        self.hold(button)
        self.hold()

    def defend(self):
        while foes := self.context.within(0, self.body.x, self.body.y, 14 * UNIT):
            facing = facing_of(foes[0].x - self.body.x, foes[0].y - self.body.y)
            self.hold(Button.A, *towards(*STEPS[facing]))

    def route(self, goal):
        """The next tile on the way, treading on no other rune or stairs."""
        flags, onward, queue = self.context.ground.flags, {goal: goal}, [goal]
        for tile in queue:
            for beside in (tile + side for side in SIDES):
                if beside == self.tile:
                    return tile
                shunned = beside in self.sites and self.sites[beside].kind in ("rune", "stairs")
                if not (beside in onward or shunned or flags[beside] & WALK):
                    onward[beside] = tile
                    queue.append(beside)
        raise AssertionError(f"no way from {divmod(self.tile, 256)} to {divmod(goal, 256)}")

    def walk(self, column, row):
        goal = at(column, row)
        site = self.sites.get(goal)
        end = site.to if site and site.kind == "stairs" else goal
        while True:
            self.defend()
            assert self.body.life, "he has fallen"
            x, y = centre(end if self.tile == end else self.route(goal))
            if not (arrows := towards(x - self.body.x, y - self.body.y)):
                return self.hold()
            self.hold(*arrows)

    def push(self, column, row, ways):
        block = at(column, row)
        for way in ways:
            for _ in range(5):  # a monster may be in the way
                self.walk(*reversed(divmod(block - WAYS[way], 256)))
                for _ in range(60):
                    if block in self.world.blocks.values():
                        self.hold(ARROWS[way])
                if block not in self.world.blocks.values():
                    break
            assert block not in self.world.blocks.values(), f"{divmod(block, 256)} will not move"
            block += WAYS[way]

    def rest(self, title):
        while self.knight.spell != SPELLS.index(title):
            self.tap(Button.Y)
        while self.knight.magic < min(growth.max_magic(self.knight), 40):
            self.defend()
            self.hold(ticks=4)

    def cast(self, title, *stands):
        """At each (column, row, ways), once in each of the ways."""
        self.walk(*stands[0][:2])
        self.rest(title)
        for column, row, ways in stands:
            self.walk(column, row)
            for way in ways:
                while self.body.act != "walk":
                    self.hold(ARROWS[way])
                self.hold(Button.X, ARROWS[way])
                self.hold(ticks=19)
        self.hold(ticks=30)

    def light(self, door, title, *stands):
        for _ in range(4):  # a monster may draw a shot
            if at(*door) not in self.world.done:
                self.cast(title, *stands)

    def wake_runes(self, door):
        region = self.context.land.region_number
        runes = [
            tile
            for tile, site in self.sites.items()
            if site.kind == "rune" and region(tile) == region(at(*door))
        ]
        turns = {rune: {rune, *(rune + 2 * side for side in SIDES)} & {*runes} for rune in runes}

        def wakes_all(steps):
            lit = {*self.world.lit} & {*runes}
            for rune in steps:
                lit ^= turns[rune]
            return len(lit) == len(runes)

        while at(*door) not in self.world.done:
            plans = (plan for size in range(len(runes)) for plan in combinations(runes, size + 1))
            row, column = divmod(next(filter(wakes_all, plans))[0], 256)
            self.walk(column, row)
            self.walk(column, row + 1)

    def open_chests(self, *columns):
        for column in columns:
            self.walk(column, 122)
            self.hold(Button.UP, ticks=20)
            assert at(column, 121) in self.world.done


def test_the_turnip_cellar():
    player = Player(4, 30, 3)
    player.walk(3, 30)
    player.push(9, 113, "RRR")
    player.push(7, 116, "DRRRR")
    player.light((22, 119), "Fireball", (18, 114, "UD"), (21, 112, "R"))
    player.push(22, 126, "LLLLUUU")
    player.push(22, 124, "DDLLLLU")
    player.push(24, 123, "LLDDDDLLLL")
    player.open_chests(8, 5)
    player.walk(4, 128)
    assert (player.tile, player.world.tally["turnip"]) == (at(3, 30), 1)


def test_the_barrow():
    player = Player(53, 5, 10)
    player.light((53, 3), "Fireball", (53, 4, "U"))
    player.walk(53, 1)
    player.wake_runes((47, 114))
    player.light((54, 119), "Fireball", (49, 114, "U"), (54, 114, "U"), (58, 114, "U"))
    player.wake_runes((47, 124))
    player.open_chests(40, 37)
    player.walk(36, 128)
    assert (player.tile, player.world.tally["crown"], player.knight.charm) == (at(53, 1), 1, "fang")


def test_the_furnace():
    player = Player(101, 36, 14, "Frost")
    player.walk(101, 35)
    player.cast("Frost", (71, 114, "R"))
    player.cast("Frost", (74, 114, "R"))
    player.cast("Frost", (84, 114, "U"))
    player.push(83, 113, "RRRUL")
    player.push(82, 115, "RRDDR")
    player.push(88, 116, "RUU")
    player.light((79, 124), "Fireball", (80, 124, "UD"), (91, 124, "UD"))
    player.cast("Frost", (70, 123, "U"))
    player.open_chests(72, 69)
    player.walk(68, 128)
    assert (player.tile, player.world.tally["kettle"]) == (at(101, 35), 1)


def test_the_storm_vault():
    player = Player(96, 79, 18, "Lightning")
    player.light((96, 77), "Fireball", (96, 78, "U"))
    player.walk(96, 74)
    player.light((111, 114), "Lightning", (106, 115, "U"))
    player.wake_runes((118, 119))
    player.push(118, 123, "LLDDDD")
    player.push(120, 123, "LLLLDDD")
    player.push(121, 124, "ULLLLLDD")
    player.light((111, 124), "Lightning", (113, 122, "U"))
    player.open_chests(104, 101)
    player.walk(100, 128)
    assert (player.tile, player.world.tally["charter"]) == (at(96, 74), 1)
    assert player.knight.weapon == "sunblade"


def test_blocks_that_stop_up_a_doorway_can_be_put_back_from_outside():
    player = Player(22, 120, 3)
    homes = at(22, 124), at(22, 126)
    player.world.blocks |= zip(homes, (at(22, 121), at(22, 122)), strict=True)
    player.hold(Button.DOWN, ticks=40)
    assert "put the blocks back" in player.knight.notice
    player.hold(Button.B, ticks=125)
    assert tuple(player.world.blocks[home] for home in homes) == homes
