from itertools import count

import numpy as np
import pygame

from tests.bench._game import BALL, CLOCK, HEIGHT, INKS, PLACES, SHEET, TILES, WIDTH, lines, moved
from tests.bench._peer_process import pygame_surface

pygame.init()
window, timer = pygame.display.set_mode((2 * WIDTH, 2 * HEIGHT)), pygame.Clock()
screen, font = pygame.Surface((WIDTH, HEIGHT)).convert(), pygame.Font(None, 12)
ball, places = pygame_surface(32, BALL, pygame.RLEACCEL), PLACES
cut = SHEET.reshape(8, 8, 8, 8).swapaxes(1, 2).reshape(64, 8, 8)
level = pygame_surface(32, np.block([[cut[tile] for tile in row] for row in TILES]))  # drawn once

for frame in count():
    CLOCK.reached(frame)
    pygame.event.get()
    with CLOCK:
        places = moved(places)
        screen.blit(level, (-frame, 0))
        screen.fblits([(ball, place) for place in places[:200].tolist()])
        pygame.surfarray.pixels2d(screen)[places[200:, 0], places[200:, 1]] = INKS
        for row, line in enumerate(lines(frame)):
            screen.blit(font.render(line, False, "white"), (4, 4 + 10 * row))
    pygame.transform.scale(screen, window.get_size(), window)
    pygame.display.flip()
    timer.tick(60)
