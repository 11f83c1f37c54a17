"""Treetops fade over a monster."""

import numpy as np

from tests.carts.boboli.playground import make_map
from vcarts.boboli.assets import CAST
from vcarts.boboli.rules import new_world
from vcarts.boboli.ui import Page
from vconsole import Console


def pixels_of_a_slime(below):
    console = Console("boboli")
    picture = make_map(f"@........ ......... ......s.. {below * 9} {below * 9}")
    world = console.cart.world = new_world(picture, CAST)
    console.cart.page, world.actors[1].frozen = Page.PLAY, 1000
    frames = []
    for _ in range(2):
        console.run()
        frames.append(np.array(console.frame()))
        del console.cart.world.actors[1:]
    return np.count_nonzero((frames[0] != frames[1]).any(axis=-1))


def test_a_slime_behind_trees_shows_as_well_as_in_the_open():
    assert pixels_of_a_slime("T") >= pixels_of_a_slime(".") > 100
