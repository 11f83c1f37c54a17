import collections
import dataclasses
import enum

import numpy as np
import pytest
from numpy.typing import NDArray

from vbios import Button, Cart, Local, Random, Record, Surface, field
from vconsole import Console, StateError


class Base(Record):
    x: int = 0


class Sub(Base):
    y: int = 0


class Marked(Record):
    hover: Local[int] = 0


class Kind(enum.Enum):
    ROCK = "rock"


@dataclasses.dataclass
class Plain:
    x: int = 0


@dataclasses.dataclass
class Derived(Plain):
    pass


@dataclasses.dataclass
class Busy:
    def __post_init__(self):
        pass


def console_with(kind, value):
    namespace = {"__annotations__": {"field": kind}, "field": None}
    console = Console(type(Cart)("Game", (Cart,), namespace))
    console.cart.field = value
    return console


def test_the_generator_is_splitmix64():
    random = Random(1234567)  # the reference implementation's first outputs for this seed
    assert [random.bits() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_the_generator_covers_its_ranges():
    random, items = Random(1), list(range(20))
    assert {random.randint(-2, 2) for _ in range(200)} == {-2, -1, 0, 1, 2}
    assert {random.randrange(3) for _ in range(200)} == {0, 1, 2}
    assert {random.choice("ab") for _ in range(50)} == {"a", "b"}
    assert {int(random.uniform(3, 5)) for _ in range(50)} == {3, 4}
    random.shuffle(items)
    assert items != sorted(items) == list(range(20))


def test_the_hash_covers_the_world_and_the_generator_but_not_local_fields():
    class Game(Cart):
        score: int = 0
        camera: Local[int] = 0

    console = Console(Game, seed=1)
    first = console.state_hash()
    console.cart.camera = 5
    assert console.state_hash() == first != Console(Game, seed=2).state_hash()
    console.cart.score = 5
    assert console.state_hash() != first


def test_mutable_defaults_are_copied():
    class Game(Cart):
        rows: list[list[int]] = [[1, 2]]
        grid: np.ndarray = np.zeros(3)
        base: Base = Base()
        speed: float = 0

    one, other = Game(), Game()
    one.rows[0][0] = one.grid[0] = one.base.x = 9
    assert (other.rows, other.grid[0], other.base.x) == ([[1, 2]], 0, 0)
    assert type(other.speed) is float


@pytest.mark.parametrize(
    ("kind", "value", "same"),
    [
        (float, 1, 1.0),
        (int, np.int64(3), 3),
        (float, np.float64(0.5), 0.5),
        (bool, np.True_, True),
        (int, Button.A, 16),
        (NDArray[np.int16], np.arange(6, dtype=np.int16)[::2], np.array([0, 2, 4], np.int16)),
        (list[Base | Sub], [Base(), Sub(1, 2)], [Base(), Sub(1, 2)]),
        (dict[tuple[int, int], Kind], {(1, 2): Kind.ROCK}, {(1, 2): Kind.ROCK}),
        (Plain | None, Plain(1), Plain(1)),
    ],
)
def test_values_that_behave_the_same_hash_the_same(kind, value, same):
    assert console_with(kind, value).state_hash() == console_with(kind, same).state_hash()


def test_the_order_of_a_dict_is_state():
    kind = dict[str, int]
    hashes = {console_with(kind, dict.fromkeys(keys, 0)).state_hash() for keys in ("ab", "ba")}
    assert len(hashes) == 2


@pytest.mark.parametrize(
    ("kind", "value", "message"),
    [
        (int, 1.5, "Game.field.*Expected `int`, got `float`"),
        (list[Base], [Base(1.5)], r"Game.field\[0\].x"),
        (int, np.uint8(3), "holds a uint8"),
        (int, 1 << 70, "Game.field"),
        (list[Base], [Sub()], "subclass must be named"),
        (list[Plain], [Derived()], r"field\[0\] holds a Derived"),
        (list[Base], [Base()] * 2, r"field\[1\] and Game.field\[0\] are the same object"),
        (list[np.ndarray], list(np.zeros((2, 2))), "are the same object"),
        (list, [(1, 2)], "tuple, which would come back as a list"),
        (list, [{1, 2}], "holds a set, which would come back as a list"),
        (dict[str, int], collections.Counter("a"), "holds a Counter"),
        (list, [Surface(1, 1)], "a Surface cannot be state"),
    ],
)
def test_a_value_that_would_not_come_back_is_named(kind, value, message):
    with pytest.raises(StateError, match=message):
        console_with(kind, value).state_hash()


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        (set[frozenset[int]], "a set as a member or a key"),
        (dict[frozenset[int], str], "a set as a member or a key"),
        (collections.deque[Surface], "module constant"),
        (Surface, "module constant"),
        (list[Busy], "__post_init__"),
        (Marked, "only a cart's own fields"),
        ("Missing", "unknown type"),
    ],
)
def test_a_type_that_cannot_be_state_is_refused_at_the_start(kind, message):
    with pytest.raises(StateError, match=message):
        console_with(kind, None)


@pytest.mark.parametrize(
    ("namespace", "message"),
    [
        ({"__annotations__": {"x": int}}, "needs a starting value"),
        ({"__annotations__": {"on_ground": bool}, "on_ground": True}, "name hooks"),
        ({"__post_init__": print}, "would run again"),
    ],
)
def test_a_wrong_declaration_is_refused(namespace, message):
    with pytest.raises(StateError, match=message):
        Console(type(Cart)("Game", (Cart,), namespace))


def test_renamed_records_and_fields_keep_their_stored_names():
    class Guy(Record):
        hp: int = 3

    class Before(Cart):
        guys: list[Guy] = [Guy()]

    class Actor(Record, tag="Guy"):
        health: int = field(default=0, name="hp")

    class Boss(Actor):
        pass

    def renamed():
        class Before(Cart):
            actors: list[Actor | Boss] = field(default=[Boss()], name="guys")

        return Before

    old, new = Console(Before), Console(renamed())
    assert new.cart.actors == [Boss()]
    new.restore(old.snapshot())
    assert (new.cart.actors, new.state_hash()) == ([Actor(3)], old.state_hash())
