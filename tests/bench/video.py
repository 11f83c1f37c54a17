"""Present plus scan-out in every indexed layout, for the worst picture: noise in 256 inks."""

from time import process_time

import numpy as np

from vbios.graphics.inks import DEFAULT_INKS
from vbios.kernel.presenter import Presenter
from vconsole.hardware.input.devices import MouseState
from vconsole.hardware.machine import Board

BUDGETS_MS = {(320, 200): 0.15, (640, 480): 0.8}
MODES = [
    *(("vga", "13h"), ("vga", "0dh"), ("cga", "04h"), ("st", "low")),
    *(("vga", "12h"), ("vga", "11h"), ("tt", "tt-medium"), ("falcon", "vga256")),
    *(("vga", "modex"), ("aga", "lores"), ("ecs", "ehb")),
]
ROUNDS, FRAMES = 25, 20

shows, times = {}, {mode: [] for mode in MODES}
mouse = MouseState()
for name, mode in MODES:
    machine = (board := Board(name)).machine
    machine.video.set_mode(mode)
    presenter = Presenter(board, None, DEFAULT_INKS)
    pixels = presenter.screen.pixels
    pixels[:] = np.random.default_rng(1).integers(0, 256, pixels.shape)
    shows[name, mode] = presenter, machine.video
for _ in range(ROUNDS):
    for key, (presenter, video) in shows.items():
        began = process_time()
        for _ in range(FRAMES):
            presenter.present(mouse)
            video.scanout()
        times[key].append((process_time() - began) * 1000 / FRAMES)

for (name, mode), (_, video) in shows.items():
    width, height, median = video.mode.width, video.mode.height, np.median(times[name, mode])
    # A mode of another size gets the budget of 320x200, pixel for pixel.
    budget = BUDGETS_MS.get((width, height), BUDGETS_MS[320, 200] * width * height / 64_000)
    size = f"{width}x{height}x{video.mode.depth}"
    print(
        f"{name:<7}{mode:<10}{size:<10}{median:6.3f} ms: {median / budget:4.0%} of {budget:.2f} ms"
    )
