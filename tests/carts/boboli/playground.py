"""Small maps to try the rules on."""

from vbios.state import Random
from vcarts.boboli.assets import CAST
from vcarts.boboli.rules import Orders, check, new_world, step


def make_map(picture, *notes):
    rows = picture.split()
    region = f"region meadow 0 0 {len(rows[0])} {len(rows)} 0 Field"
    return "\n".join(["Boboli map, version 1", region, *notes, "map", *rows]) + "\n"


class Game:
    def __init__(self, picture, *notes, players=1):
        self.world, self.random = new_world(make_map(picture, *notes), CAST, players), Random(1)
        self.body, self.knight = self.world.actors[0], self.world.knights[0]

    def play(self, ticks=1, other=None, **orders):
        """Returns the events. Presses last one tick, and the rest all through."""
        events, given = [], [Orders(**orders), other or Orders()][: len(self.world.knights)]
        for _ in range(ticks):
            events += step(self.world, CAST, given, self.random)
            check(self.world, CAST)
            given = [each._replace(cast=False, next_spell=False, map=False) for each in given]
        return events

    def until(self, kind, limit=1500, **orders):
        for _ in range(limit):
            if found := [event for event in self.play(**orders) if event.kind == kind]:
                return found[0]
        raise AssertionError(f"no {kind} in {limit} ticks")

    def all(self, kind):
        return [actor for actor in self.world.actors if actor.kind == kind and actor.life]

    def toughen(self):
        self.body.life = self.body.max_life = 100_000

    def cast(self, title, ticks=20):
        self.world.spells = 31
        self.knight.spell = [spell.title for spell in CAST.spells].index(title)
        self.knight.attributes[2] = max(self.knight.attributes[2], 15)
        self.knight.magic = 60
        return self.play(ticks, cast=True)


def kinds(events):
    return [event.kind for event in events]
