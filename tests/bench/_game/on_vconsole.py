import numpy as np

from tests.bench._game import BALL, CLOCK, INKS, PLACES, SHEET, TILES, lines, moved
from vbios import Cart, Surface, field

BALL_SPRITE, TILE_SHEET = Surface.from_array(BALL), Surface.from_array(SHEET)


class Game(Cart):
    places: np.ndarray = field(default_factory=PLACES.copy)

    def update(self, system):
        CLOCK.reached(system.ticks)
        with CLOCK:
            self.places = moved(self.places)

    def draw(self, screen):
        with CLOCK:
            screen.tilemap(TILE_SHEET, TILES, -screen.ticks, 0, 8, transparent=None)
            screen.blit_many(BALL_SPRITE, self.places[:200])
            screen.pixel_many(self.places[200:], INKS)
            for row, line in enumerate(lines(screen.ticks)):
                screen.text(line, 4, 4 + 10 * row, 15)
