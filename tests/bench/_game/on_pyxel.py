import numpy as np
import pyxel

from tests.bench._game import BALL, CLOCK, HEIGHT, INKS, PLACES, SHEET, TILES, WIDTH, lines, moved
from tests.bench._peer_process import pyxel_image, pyxel_tiles

pyxel.init(WIDTH, HEIGHT, fps=60, display_scale=2)
ball, tiles = pyxel_image(BALL), pyxel_tiles(TILES, pyxel_image(SHEET))
pixels, places = np.ctypeslib.as_array(pyxel.screen.data_ptr()).reshape(HEIGHT, WIDTH), PLACES


def update():
    global places
    CLOCK.reached(pyxel.frame_count)
    with CLOCK:
        places = moved(places)


def draw():
    with CLOCK:
        pyxel.bltm(0, 0, tiles, pyxel.frame_count, 0, WIDTH, HEIGHT)
        for x, y in places[:200].astype(float).tolist():
            pyxel.blt(x, y, ball, 0.0, 0.0, 16.0, 16.0, 0)
        pixels[places[200:, 1], places[200:, 0]] = INKS
        for row, line in enumerate(lines(pyxel.frame_count)):
            pyxel.text(4, 4 + 10 * row, line, 15)


pyxel.run(update, draw)
