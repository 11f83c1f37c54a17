import pytest
from hypothesis import given
from hypothesis import strategies as st

from vbios import Button, Cart, Effect, Surface, TileMap, sprite
from vconsole import Console

LEVEL = """
    #..o...#
    #..#....
    .....#

    ########
"""


def level():
    return TileMap.from_text(LEVEL.replace("\n", " \r\n"), 4, tiles="#o", solid="#")


def test_text_is_read_as_typed_and_all_beyond_it_is_empty():
    tiles = level()
    assert (tiles.width, tiles.height, tiles.find("o")) == (32, 20, [(3, 0)])
    assert [tiles[cell] for cell in ((0, 0), (7, 2), (-1, 0), (0, -1), (0, 5))] == list("#....")
    with pytest.raises(IndexError, match="no column -1 in row 0"):
        tiles[-1, 0] = "#"
    with pytest.raises(ValueError, match="one character"):
        tiles[0, 0] = 3


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "place", "size"),
    [
        ("    \n    \n o  \n####", (1, 2), (4, 4)),
        ("\n\n o\n####\n", (1, 2), (4, 4)),
        ("\n o\n####\n\n", (1, 1), (4, 3)),
        ("\n\n     o\n    ###\n", (5, 2), (7, 4)),
        ("     o  \n    ### \n        \n", (5, 0), (8, 3)),
        ("\ufeff o\n##", (1, 0), (2, 2)),
        ("\n    # o\n    ###\n", (2, 0), (3, 2)),
        ("\n\n\t\t# o\n\t\t###\n\t", (2, 0), (3, 2)),
        ("\n#.o\t\n###\n", (2, 0), (3, 2)),
    ],
)
def test_spaces_are_air_in_a_file_and_indentation_in_a_string(text, place, size, end):
    tiles = TileMap.from_text(text.replace("\n", end), 1)
    assert (tiles.find("o"), (tiles.width, tiles.height)) == ([place], size)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("####\n#\to#", "line 2 has a tab"),
        ("\to\n\t#", "line 1 has a tab"),
        ("\n    #.\n\t##\n", "line 3 has a tab"),
        ("#" * 20_000 + "\n#" * 10_000, "at most 4,194,304 tiles"),
        ("#\n" * 70_000, "at most 65,536 rows"),
    ],
    ids=range(5),
)
def test_tabs_and_huge_maps_are_refused(text, problem):
    with pytest.raises(ValueError, match=problem):
        TileMap.from_text(text)


def by_single_steps(tiles, place, w, h, steps, grain):
    hits = [False, False]
    for axis in (0, 1):
        for _ in range(round(abs(steps[axis]) / grain)):
            onward = list(place)
            onward[axis] += grain if steps[axis] > 0 else -grain
            if set(tiles.touching(*onward, w, h)) - set(tiles.touching(*place, w, h)):
                hits[axis] = True
                break
            place = onward
    return (*place, *hits)


@given(
    st.tuples(*[st.integers(-40, 60)] * 4),
    st.integers(1, 9),
    st.integers(1, 9),
    st.sampled_from([1, 0.25]),
)
def test_a_move_ends_where_single_steps_would(values, w, h, grain):
    x, y, dx, dy = (value * grain for value in values)
    moved = level().move(x, y, w, h, dx, dy)
    assert moved == by_single_steps(level(), [x, y], w, h, (dx, dy), grain)
    assert grain != 1 or {type(each) for each in moved[:2]} == {int}


def test_a_box_touches_only_what_it_overlaps_and_no_speed_passes_a_wall():
    assert level().touching(4, 0, 8, 8) == []
    assert level().touching(3.5, 0, 9, 5) == [(0, 0), (0, 1), (3, 1)]
    assert level().move(-(10**9), 0, 2, 2, 10**12, 10**12) == (-2, 10**12, True, False)


def test_it_draws_by_the_order_of_its_tiles_and_shows_a_change():
    tiles, sheet = TileMap.from_text("ab\nP", 1, tiles="ba"), sprite("12")
    for expected in ([[2, 1], [0, 0]], [[2, 1], [0, 2]]):
        surface = Surface(2, 2)
        tiles.draw(surface, sheet)
        assert surface.pixels.tolist() == expected
        tiles[1, 1] = "a"


class Digger(Cart):
    tiles: TileMap = level()
    steered: tuple[int, int] = (0, 0)

    def update(self, system):
        self.tiles[system.ticks, 4] = "."
        self.steered = system.pads[0].dx, system.pads[0].dy

    def draw(self, screen):
        screen.clear(15 * (screen.ticks == 2))


def test_a_map_in_a_field_is_state_and_a_cart_has_the_pads_direction_and_the_time():
    console = Console(Digger)
    console.press(Button.LEFT | Button.DOWN)
    console.run(2)
    saved = console.snapshot()
    console.run(3)
    console.restore(saved)
    assert (console.cart.tiles.rows[4], Digger().tiles.rows[4]) == ("..######", "########")
    assert (console.cart.steered, console.frame().min()) == ((-1, 1), 255)


@pytest.mark.parametrize(("stopped", "silent"), [("same", True), ("other", False), (None, True)])
def test_an_effect_can_be_cut_short(stopped, silent):
    effects = {"same": Effect("a1"), "other": Effect("c1"), None: None}

    class Siren(Cart):
        def update(self, system):
            if system.ticks == 0:
                system.sound.play(effects["same"])
            elif system.ticks == 5:
                system.sound.stop(effects[stopped])

    console = Console(Siren, "aga")
    console.machine.sound.render(48_000)
    console.run(40)
    samples = abs(console.machine.sound.render(48_000))
    assert samples[:4000].max() > 0.05
    assert (samples[-4000:].max() < 0.01) == silent


@pytest.mark.parametrize(
    ("characters", "columns"),
    [("", []), ("^", [0]), ("a-c", [1, 2]), ("]\\", [4, 5]), ("[.", [6, 7])],
)
def test_find_takes_any_character_literally(characters, columns):
    level = TileMap.from_text("^a-b]\\[.")
    assert level.find(characters) == [(column, 0) for column in columns]
