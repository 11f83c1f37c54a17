"""Serves one library to `peers`: names its ways and pictures, then times each one asked for."""

import json
import os
import re
import sys
from functools import partial
from time import process_time

import numpy as np

from tests.bench._calls import HEIGHT, INKS, NUMBERS, PICTURES, TILES, TUPLES, WIDTH, WORDS, WORKS

ROUND_SECONDS = 0.01
BLUES = [(0, 0, ink) for ink in range(256)]  # a pygame pixel is then its ink at either depth


def vconsole_setups():
    """Each is its name, what the statements can use, and how to clear and read the screen."""
    from vbios import Cart, Surface
    from vconsole import Console

    names = {name: Surface.from_array(pixels) for name, pixels in PICTURES.items()}

    class Catcher(Cart):
        def draw(self, screen):
            names["on"] = screen

    Console(Catcher).frame()
    names |= {"tiles": TILES, "places": np.array(TUPLES["at"])}
    yield "", names, names["on"].clear, lambda: names["on"].pixels


def pyxel_image(pixels):
    import pyxel

    made = pyxel.Image(*pixels.shape[::-1])
    made.set(0, 0, ["".join(f"{ink:x}" for ink in row) for row in pixels])
    return made


def pyxel_tiles(tiles, sheet):
    import pyxel

    made = pyxel.Tilemap(*tiles.shape[::-1], sheet)
    for (row, column), tile in np.ndenumerate(tiles):
        made.pset(column, row, (int(tile % 8), int(tile // 8)))
    return made


def pyxel_setups():
    import pyxel

    pyxel.init(WIDTH, HEIGHT, headless=True)
    names = {name: pyxel_image(pixels) for name, pixels in PICTURES.items()}
    names |= {"tiles": pyxel_tiles(TILES, names["sheet"]), "bank16": 0, "bank32": 1}
    for bank, side in enumerate((16, 32)):
        pyxel.images[bank].blt(0, 0, names[f"ball{side}"], 0, 0, side, side)
    pixels = np.ctypeslib.as_array(pyxel.screen.data_ptr())
    for name, on in (("module", pyxel), ("screen", pyxel.screen)):
        yield name, names | {"on": on}, partial(pyxel.cls, 0), lambda: pixels


def pygame_surface(depth, pixels, key_flags=None):
    import pygame

    made = pygame.Surface(pixels.shape[::-1], depth=depth)
    if depth == 8:
        made.set_palette(BLUES)
    pygame.surfarray.blit_array(made, pixels.T.astype(np.uint32))
    if key_flags is not None:
        made.set_colorkey(0, key_flags)
    return made


def pygame_setups():
    import pygame
    from pygame import draw, gfxdraw, transform

    pygame.init()
    pygame.display.set_mode((WIDTH, HEIGHT))
    for depth in (8, 32):
        surface = partial(pygame_surface, depth)
        names = {"draw": draw, "gfxdraw": gfxdraw, "transform": transform}
        names |= {"font": pygame.Font(None, 12), "on": (on := surface(np.zeros((HEIGHT, WIDTH))))}
        names |= {"sheet": surface(PICTURES["sheet"], 0), "backdrop": surface(PICTURES["backdrop"])}
        for side in (16, 32):
            for kind, flags in (("ball", 0), ("rle", pygame.RLEACCEL)):
                sprite = names[f"{kind}{side}"] = surface(PICTURES[f"ball{side}"], flags)
                names[f"many_{kind}{side}"] = [(sprite, at) for at in TUPLES["at"]]
        cut = [surface(t) for row in np.split(PICTURES["sheet"], 8) for t in np.split(row, 8, 1)]
        names["tiles"] = [(cut[n], (8 * x - 3, 8 * y - 3)) for (y, x), n in np.ndenumerate(TILES)]
        read = partial(lambda on: pygame.surfarray.array2d(on).T & 255, on)
        yield f"{depth} bits", names, partial(on.fill, 0), read


def compiled(statement, names, columns):
    """A loop that unpacks only what the statement uses, and how many times it runs that."""
    used = [name for name in columns if re.search(rf"(?<!\.)\b{name}\b(?!=)", statement)]
    rows = list(zip(*(columns[name] for name in used), strict=True)) or [()]
    names = names | {"rows": rows, "words": WORDS}
    exec(f"def run(on=on):\n for [{', '.join(used)}] in rows:\n  {statement}", names)
    return names["run"], len(rows)


def serve(library):
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    kind = float if library == "pyxel" else int  # what each takes most quickly
    columns = {name: column.astype(kind).tolist() for name, column in NUMBERS.items()}
    columns |= TUPLES | {"ink": INKS.tolist(), "blue": [BLUES[ink] for ink in INKS]}
    ways, pictures = {}, []
    for setup, names, clear, pixels in globals()[f"{library}_setups"]():
        for name, work in WORKS.items():
            for statement in filter(None, getattr(work, library).split(" | ")):
                way = f"{setup}: {statement}"
                run, count = compiled(statement, names, columns)
                ways[name, way] = run, clear, 1 if "batched" in name else count
                clear()
                run()
                pictures.append((name, way, pixels().astype(np.uint8).tobytes().hex()))
    print(json.dumps(pictures), flush=True)
    for line in sys.stdin:
        run, clear, count = ways[tuple(json.loads(line))]
        clear()
        times, began = 0, process_time()
        while (spent := process_time() - began) < ROUND_SECONDS:
            for _ in range(batch := times + 1):
                run()
            times += batch
        print(spent / times / count, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
