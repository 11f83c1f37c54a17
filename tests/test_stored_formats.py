"""Files as earlier versions wrote them. A new format adds fixtures; these are never regenerated."""

import shutil

import pytest

from tests.support import FIXTURES, KEEPSAKE, SUMO, console_on_disk, strike, vconsole
from vbios import Score
from vconsole import Console
from vconsole.host.desktop.cart_folder import CartFolder
from vconsole.host.desktop.host import Desktop
from vconsole.host.desktop.recordings import cart_for, kept_cart
from vconsole.runtime.loading.loader import bundled_carts, load_cart
from vconsole.runtime.playback import Playback
from vconsole.runtime.stored.replay import read_replay
from vconsole.shell.preferences import PreferenceStore

FORMAT_1 = FIXTURES / "format-1"
GAMES = FORMAT_1 / "games"
REACHED = {
    name: (int(ticks), state_hash)
    for name, ticks, state_hash in map(str.split, (GAMES / "reached.txt").read_text().splitlines())
}
"""For each file, the tick and the state hash of the console that wrote it."""


def assert_as_it_was_played(cart):
    """`play_a_little`, with a stride of 2."""
    assert (cart.x, cart.typed, cart.mood.value, len(cart.sparks)) == (112, "héllo", "wild", 2)
    assert ([*cart.visits], cart.grid.sum(), cart.runs) == ([(30, 40)], 56, 1)


@pytest.mark.parametrize("machine", ["st", "aga", "vga"])
def test_a_snapshot(machine):
    console = Console(KEEPSAKE, machine)
    console.restore((FORMAT_1 / f"keepsake-{machine}.vsnap").read_bytes())
    assert_as_it_was_played(console.cart)
    console.run(10)
    assert (console.ticks, console.cart.x) == (66, 132)


def test_a_replay():
    playback = Playback(read_replay(FORMAT_1 / "keepsake.vreplay"), load_cart(KEEPSAKE))
    assert (len(list(playback.play())), playback.first_difference) == (56, None)
    assert_as_it_was_played(playback.core.program.cart)
    assert playback.core.machine.name == "ecs"


def test_a_replay_of_format_1_knows_its_cart_from_another_version(tmp_path):
    edited = tmp_path / KEEPSAKE.name
    edited.write_bytes(KEEPSAKE.read_bytes() + b"# edited")
    replay = read_replay(FORMAT_1 / "keepsake.vreplay")
    told = [Playback(replay, load_cart(cart)).core.notices.text for cart in (KEEPSAKE, edited)]
    assert told == ["", "This replay is from another version of the cart"]


def test_a_replay_that_starts_from_a_snapshot():
    playback = Playback(read_replay(FIXTURES / "format-2/keepsake.vreplay"), load_cart(KEEPSAKE))
    assert (playback.core.ticks, playback.core.notices.text) == (56, "")
    assert_as_it_was_played(playback.core.program.cart)
    assert (len(list(playback.play())), playback.first_difference) == (10, None)
    assert playback.core.program.cart.x == 132


def test_saves_scores_settings_and_preferences(home):
    shutil.copytree(FORMAT_1 / "home", home)
    program = console_on_disk(KEEPSAKE, home / "carts/keepsake")._core.program
    assert (program.cart.runs, program.settings["stride"]) == (2, 2)
    assert program.scores.table() == [Score(50, "Zoë")]
    values = PreferenceStore(Desktop(), print).values
    assert (values.machine, values.volume, values.keys) == ("falcon", 3, {"keepsake": {"A": "q"}})


@pytest.mark.parametrize("name", bundled_carts())
def test_a_snapshot_of_each_bundled_game(name):
    console = Console(name, "st")
    console.restore((FORMAT_1 / f"{name}.vsnap").read_bytes())
    console.run(60)
    console.cart.check()
    assert (console.ticks, console.frame().any()) == (660, True)


@pytest.mark.parametrize("name", [name for name in REACHED if name.endswith(".vreplay")])
def test_a_replay_of_each_bundled_game_reaches_the_same_world(name):
    replay = read_replay(GAMES / name)
    playback = Playback(replay, cart_for(replay, None))
    list(playback.play())
    core, warnings = playback.core, []
    core.notices.report(warnings.append)
    assert (core.ticks, core.state_hash(), warnings) == (*REACHED[name], [])
    assert core.frame().any()


def test_a_replay_of_format_1_knows_a_folder_cart_that_is_named():
    replay = read_replay(GAMES / "linewars-played.vreplay")
    assert Playback(replay, load_cart(kept_cart(replay))).core.notices.text == ""


@pytest.mark.parametrize("name", bundled_carts())
def test_a_snapshot_has_the_same_world_on_the_cart_that_wrote_it(name):
    console = Console(cart_for(read_replay(GAMES / f"{name}-played.vreplay"), None))
    console.restore((GAMES / f"{name}-played.vsnap").read_bytes())
    assert console.state_hash() == REACHED[f"{name}-played.vsnap"][1]


# Between them they hold every record class that a field or a save can have.
HELD = {
    "boboli-played": lambda c: (
        (c.world.tick, c.world.knights[0].kills, c.world.actors[0].x, c.pilot.prey)
        == (2645, 48, 2241, 58)
        and (c.world.shots[0].kind, c.world.loot[0].kind, c.world.events[0].x)
        == ("fireball", "gem", 2234)
    ),
    "boboli-score": lambda c: c.saved_games.times == [Score(54321, "", "level 9, 1 death")],
    "demo-played": lambda c: (c.part, c.age) == (2, 54),
    "linewars-played": lambda c: (
        (c.codename, c.flight.stick.roll, c.soundtrack.heard_until) == ("COBRAX", 27, 12000)
        and (c.flight.world.ships[0].tally.score, c.flight.world.events[0].time) == (550, 12000)
        and c.flight.world.asteroids[0].position == (440465, 26434, 2192760)
    ),
    "linewars-linked": lambda c: (
        (c.duel.match.flight.world.aliens[0].id, c.duel.match.flight.world.bolts[0].damage)
        == (6, 44)
    ),
    "linewars-channel-deframer": lambda c: (
        (c.duel.handshake.ours.codename, c.duel.match.terms.seed) == ("BOB", 2899225838)
        and c.duel.lockstep.pipe.channel._session.ours.cart == "linewars"
    ),
    "linewars-missile-pod": lambda c: (
        (c.flight.world.missiles[0].id, c.flight.world.pods[0].kind.value) == (37, "shield pod")
    ),
    "linewars-score": lambda c: c.standings.table == [Score(47585, "COBRAX", "10")],
    "molecule-played": lambda c: (
        (c.game.score, c.game.puzzle.ticks_left, c.ui.focus) == (204, 6981, ("laser", 3))
    ),
    "molecule-deduction": lambda c: c.autopilot.deduction.count == 4,
    "molecule-score": lambda c: c.scores.rows[0].points == 204,
    "valency-played": lambda c: (
        (c.play.game.level.smiles, c.play.animations.bursts[0].row, c.records.latest.score)
        == ("N#N", 5, -80)
        and c.autopilot.move.element == "N"
    ),
    "valency-fall-flight": lambda c: (
        (c.play.animations.flights[0].shot.element, c.play.animations.falls[0].element)
        == ("H", "C")
    ),
    "valency-scroll": lambda c: c.gui._memory.scrolls != {},
    "xhess-played": lambda c: (
        (c.session.name, c.session.cursor.at, c.autopilot.search.tried) == ("Ässä", (3, 7), 68)
        and [turn.move.target for turn in c.session.game.turns[:3]] == [(3, 1), (13, 14), (0, 2)]
    ),
    "xhess-linked": lambda c: (len(c.session.game.turns), c.session.link_side) == (2, 1),
    "xhess-node-purchase": lambda c: (
        (c.autopilot.search.candidates[0].move.kind.value, c.autopilot.search.line[0].beta)
        == ("ortho", -501)
    ),
    "xhess-scroll": lambda c: c.gui._memory.scrolls != {},
    "sumo-played": lambda c: (c.wrestlers[1].x, c.countdown) == (10240, 17),
    "mygame-played": lambda c: (c.round.x, c.round.level.rows[2]) == (112, "#.o..............o.#"),
}


@pytest.mark.parametrize("name", [name for name in REACHED if name.endswith(".vsnap")])
def test_a_snapshot_in_mid_game_has_its_values_and_goes_on(name, tmp_path):
    cart = name.partition("-")[0]
    if cart == "mygame":
        assert vconsole("new", tmp_path / cart).returncode == 0
    console = Console({"sumo": SUMO, "mygame": tmp_path / cart}.get(cart, cart))
    console.restore((GAMES / name).read_bytes())
    assert console.ticks == REACHED[name][0]
    assert HELD[name.removesuffix(".vsnap")](console.cart)
    console.run(0 if "linked" in name else 20)  # it has no cable here
    console.cart.check()
    assert console.frame().any()


@pytest.fixture
def with_old_saves(home):
    shutil.copytree(FORMAT_1 / "home", home)
    return lambda name: console_on_disk(name, home / "carts" / name)


@pytest.mark.parametrize(
    ("name", "table", "best", "settings"),
    [
        ("boboli", "main", Score(54321, "", "level 9, 1 death"), {}),
        ("linewars", "main", Score(47585, "COBRAX", "10"), {"codename": "ADA", "key_damp": "off"}),
        ("molecule", "atoms4", Score(204, "ADA", "2"), {"music": "off"}),
        ("valency", "main", Score(-80, "Hydrogen", "#0"), {"language": "de", "time_level": 1}),
        ("xhess", "main", None, {"help": "off", "money": 10}),
    ],
)
def test_the_scores_and_settings_of_each_game(with_old_saves, name, table, best, settings):
    program = with_old_saves(name)._core.program
    assert next(iter(program.scores.table(table)), None) == best
    assert {each: program.settings[each] for each in settings} == settings


def test_valencys_bests(with_old_saves):
    bests = with_old_saves("valency").cart.records.bests
    assert {level: best.score for level, best in bests.items()} == {0: -80, 1: -80, 2: -80}


def test_bobolis_saved_game(with_old_saves):
    console = with_old_saves("boboli")
    console.press("return")
    console.run()
    world = console.cart.world
    assert (world.tick, world.knights[0].kills, world.loot[0].kind) == (2645, 48, "gem")


def test_a_saved_game_of_xhess(with_old_saves):
    console = with_old_saves("xhess")
    strike(console, "ctrl+l", "return")
    game = console.cart.session.game
    assert [turn.move.target for turn in game.turns] == [(3, 1), (13, 14)]
    assert game.starting_money == 10


def test_a_snapshot_and_saves_of_format_2(home):
    console = Console(KEEPSAKE)
    console.restore((FIXTURES / "format-2/keepsake.vsnap").read_bytes())
    assert_as_it_was_played(console.cart)
    shutil.copytree(FIXTURES / "format-2/home", home)
    folder = CartFolder(load_cart(KEEPSAKE)).path
    program = console_on_disk(KEEPSAKE, folder)._core.program
    assert (folder.name, program.cart.runs, program.settings["stride"]) == ("keepsake", 2, 2)
    assert program.scores.table() == [Score(50, "Zoë")]
