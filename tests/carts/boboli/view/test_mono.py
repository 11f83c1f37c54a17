"""What a screen without colour must still tell."""

from tests.support import tap
from vbios import Surface
from vcarts.boboli.view import map_screen
from vconsole import Console


def test_the_other_knight_has_another_shape_on_the_map():
    own, other = Surface(21, 21), Surface(21, 21)
    map_screen.knight_mark(own, 10, 10, 0, own=True)
    map_screen.knight_mark(other, 10, 10, 0, own=False)
    assert ((own.pixels > 0) != (other.pixels > 0)).sum() > 30


def test_the_word_of_a_fall_is_bright():
    console = Console("boboli", machine="vga-mono")
    tap(console, "return")
    tap(console, "escape")
    body = console.cart.world.actors[0]
    body.life = 0
    body.begin("die")
    console.run(60)
    assert console.frame(captions=False)[140:152, 30:210].max() > 180
