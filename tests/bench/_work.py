"""The drawing that `peers` times, as each library does it best. A process serves one library.

It names its ways of doing each work, and then times one for each line that it is sent.
"""

import json
import os
import sys
from functools import partial
from time import process_time

import numpy as np

WIDTH, HEIGHT, CALLS, TILE = 320, 200, 1000, 8
ROUND_SECONDS = 0.03
RANDOM = np.random.default_rng(1)


def ball(side):
    y, x = np.indices((side, side)) - (side - 1) / 2
    return (RANDOM.integers(1, 16, (side, side)) * (np.hypot(x, y) < side / 2)).astype(np.uint8)


SPRITES = {side: ball(side) for side in (16, 32)}
# Some of each hang over an edge, so clipping is part of the price.
PLACES = RANDOM.integers((-16, -16), (WIDTH, HEIGHT), (CALLS, 2))
INKS = RANDOM.integers(1, 16, (CALLS, 1))
LINES = np.hstack([RANDOM.integers(-10, (WIDTH + 10, HEIGHT + 10) * 2, (CALLS, 4)), INKS])
TRIANGLES = np.hstack([np.tile(PLACES, 3) + RANDOM.integers(-20, 40, (CALLS, 6)), INKS])
SHEET = RANDOM.integers(0, 16, (64, 64), np.uint8)
TILES = RANDOM.integers(0, 64, (HEIGHT // TILE + 1, WIDTH // TILE + 1))
SCROLL = 3
BLUES = [(0, 0, ink) for ink in range(256)]  # a pygame pixel is then its ink at either depth


def vconsole_ways():
    from vbios import Cart, Surface
    from vconsole import Console

    screens = []

    class Catcher(Cart):
        def draw(self, screen):
            screens.append(screen)

    Console(Catcher).frame()
    screen, places, sheet = screens[0], PLACES.tolist(), Surface.from_array(SHEET)
    lines, triangles = LINES.tolist(), TRIANGLES.tolist()

    def sprites(sprite):
        for x, y in places:
            screen.blit(sprite, x, y)

    def draw_lines():
        for x0, y0, x1, y1, ink in lines:
            screen.line(x0, y0, x1, y1, ink)

    def draw_triangles():
        for x0, y0, x1, y1, x2, y2, ink in triangles:
            screen.fill_triangle(x0, y0, x1, y1, x2, y2, ink)

    ways = {}
    for side, pixels in SPRITES.items():
        sprite = Surface.from_array(pixels)
        ways[f"{side}x{side} sprites", "blit"] = lambda s=sprite: sprites(s)
        ways[f"{side}x{side} batched", "blit_many"] = lambda s=sprite: screen.blit_many(s, PLACES)
    ways["lines", "line"] = draw_lines
    ways["filled triangles", "fill_triangle"] = draw_triangles
    ways["tile map", "tilemap"] = lambda: screen.tilemap(
        sheet, TILES, -SCROLL, -SCROLL, TILE, transparent=None
    )
    return {key: (draw, screen.clear, lambda: screen.pixels) for key, draw in ways.items()}


def pyxel_image(pyxel, pixels):
    made = pyxel.Image(*pixels.shape[::-1])
    made.set(0, 0, ["".join(f"{ink:x}" for ink in row) for row in pixels])
    return made


def pyxel_ways():
    import pyxel

    pyxel.init(WIDTH, HEIGHT, headless=True)
    places, screen = PLACES.astype(float).tolist(), pyxel.screen
    lines = [(*map(float, row[:-1]), row[-1]) for row in LINES.tolist()]
    triangles = [(*map(float, row[:-1]), row[-1]) for row in TRIANGLES.tolist()]

    image = partial(pyxel_image, pyxel)

    def sprites(on, sprite, side):
        for x, y in places:
            on.blt(x, y, sprite, 0.0, 0.0, side, side, 0)

    def draw_lines(on):
        for x0, y0, x1, y1, ink in lines:
            on.line(x0, y0, x1, y1, ink)

    def draw_triangles(on):
        for x0, y0, x1, y1, x2, y2, ink in triangles:
            on.tri(x0, y0, x1, y1, x2, y2, ink)

    tilemap = pyxel.Tilemap(*TILES.shape[::-1], image(SHEET))
    for (row, column), tile in np.ndenumerate(TILES):
        tilemap.pset(column, row, (int(tile % 8), int(tile // 8)))
    area, ways = tuple(map(float, (SCROLL, SCROLL, WIDTH, HEIGHT))), {}
    for name, on in (("module", pyxel), ("screen", screen)):
        for bank, (side, pixels) in enumerate(SPRITES.items()):
            pyxel.images[bank].blt(0, 0, image(pixels), 0, 0, side, side)
            for kind, source in (("bank", bank), ("image", image(pixels))):
                for work in ("sprites", "batched"):  # it has no batches
                    ways[f"{side}x{side} {work}", f"{name}, {kind}"] = (
                        lambda on=on, source=source, side=side: sprites(on, source, float(side))
                    )
        ways["lines", name] = lambda on=on: draw_lines(on)
        ways["filled triangles", name] = lambda on=on: draw_triangles(on)
        ways["tile map", name] = lambda on=on: on.bltm(0.0, 0.0, tilemap, *area)

    shared = (lambda: screen.cls(0), lambda: np.ctypeslib.as_array(screen.data_ptr()))
    return {key: (draw, *shared) for key, draw in ways.items()}


def pygame_surface(pygame, depth, pixels, key_flags=None):
    made = pygame.Surface(pixels.shape[::-1], depth=depth)
    if depth == 8:
        made.set_palette(BLUES)
    pygame.surfarray.blit_array(made, pixels.T.astype(np.uint32))
    if key_flags is not None:
        made.set_colorkey(0, key_flags)
    return made


def pygame_ways():
    import pygame

    pygame.display.init()
    pygame.display.set_mode((WIDTH, HEIGHT))
    return pygame_ways_at(pygame, 8) | pygame_ways_at(pygame, 32)


def pygame_ways_at(pygame, depth):
    from pygame import draw, gfxdraw

    surface = partial(pygame_surface, pygame, depth)
    screen, places = surface(np.zeros((HEIGHT, WIDTH))), list(map(tuple, PLACES.tolist()))
    lines = [(ink, (a, b), (c, d)) for a, b, c, d, ink in LINES.tolist()]
    triangles = [(ink, ((a, b), (c, d), (e, f))) for a, b, c, d, e, f, ink in TRIANGLES.tolist()]

    def sprites(sprite):
        for place in places:
            screen.blit(sprite, place)

    def draw_lines():
        for ink, start, end in lines:
            draw.line(screen, ink, start, end)

    def draw_triangles():
        for ink, corners in triangles:
            draw.polygon(screen, ink, corners)

    def gfx(function, rows):
        calls = [(screen, *row[:-1], BLUES[row[-1]]) for row in rows.tolist()]
        return lambda: [function(*arguments) for arguments in calls]

    ways = {}
    for side, pixels in SPRITES.items():
        for name, flags in (("key", 0), ("RLE", pygame.RLEACCEL)):
            sprite = surface(pixels, flags)
            batch = [(sprite, place) for place in places]
            ways[f"{side}x{side} sprites", name] = lambda s=sprite: sprites(s)
            ways[f"{side}x{side} batched", f"{name}, fblits"] = lambda b=batch: screen.fblits(b)
    tiles = [surface(tile) for row in np.split(SHEET, 8) for tile in np.split(row, 8, axis=1)]
    laid = [
        (tiles[n], (TILE * x - SCROLL, TILE * y - SCROLL)) for (y, x), n in np.ndenumerate(TILES)
    ]
    ways["lines", "draw"], ways["lines", "gfxdraw"] = draw_lines, gfx(gfxdraw.line, LINES)
    ways["filled triangles", "draw"] = draw_triangles
    ways["filled triangles", "gfxdraw"] = gfx(gfxdraw.filled_trigon, TRIANGLES)
    ways["tile map", "fblits"] = lambda: screen.fblits(laid)
    shared = (lambda: screen.fill(0), lambda: pygame.surfarray.array2d(screen).T & 255)
    return {(work, f"{depth} bits, {way}"): (run, *shared) for (work, way), run in ways.items()}


def serve(library):
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    ways = {"vconsole": vconsole_ways, "pyxel": pyxel_ways, "pygame": pygame_ways}[library]()
    pictures = []
    for (work, way), (draw, clear, pixels) in ways.items():
        clear()
        draw()
        pictures.append((work, way, pixels().astype(np.uint8).tobytes().hex()))
    print(json.dumps(pictures), flush=True)
    for line in sys.stdin:
        draw, times, began = ways[tuple(json.loads(line))][0], 0, process_time()
        while (spent := process_time() - began) < ROUND_SECONDS:
            for _ in range(4):
                draw()
            times += 4
        print(spent / times, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
