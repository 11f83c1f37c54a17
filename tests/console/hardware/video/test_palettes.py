import tracemalloc

import numpy as np

from vconsole.hardware.video.palettes import nearest


def test_nearest_agrees_with_exact_distances():
    random = np.random.default_rng(1)
    colours, choices = (random.integers(0, 256, (rows, 3)) for rows in (9000, 256))
    exact = ((colours[:, None] - choices) ** 2).sum(axis=2).argmin(axis=1)
    assert (nearest(colours.astype(np.uint8), choices.astype(np.uint8)) == exact).all()


def test_nearest_takes_the_first_in_a_tie_and_accepts_no_colours():
    assert nearest([(5, 5, 5)], [(9, 9, 9), (4, 4, 4), (6, 6, 6)]).tolist() == [1]
    assert nearest(np.zeros((0, 3)), [(0, 0, 0)]).tolist() == []


def test_nearest_does_not_hold_every_distance_at_once():
    colours, choices = np.zeros((100_000, 3), np.uint8), np.zeros((256, 3), np.uint8)
    tracemalloc.start()
    nearest(colours, choices)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 16 << 20
