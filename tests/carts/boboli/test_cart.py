"""The cart as a player meets it: pages, keys, saves, maps and sound."""

import shutil
from typing import get_args

import pytest

from tests.support import FIXTURES, console_on_disk, full_disk, tap
from vbios import Button, Random
from vbios.sound.pieces import piece_of
from vcarts.boboli import sound, ui
from vcarts.boboli.assets import CAST, bundled_map
from vcarts.boboli.cart import DEMO_TICKS, ENDING_DELAY, IDLE_TICKS
from vcarts.boboli.rules import new_world
from vcarts.boboli.rules.context import Context
from vcarts.boboli.rules.terrain import STYLES
from vcarts.boboli.rules.world import Event, EventKind
from vcarts.boboli.saves import SavedGame
from vcarts.boboli.sound import effects, music
from vcarts.boboli.ui import Page
from vconsole import Console

PADDOCK = """Boboli map, version 1
region lake 0 0 12 5 0 The Paddock
map
TTTTTTTTTTTT
T..........T
T..@.a.....T
T..........T
TTTTTTTTTTTT
"""
SAVE = "game.vsave"


def choose(console, item):
    for _ in range(console.cart.items.index(item) - console.cart.row + len(console.cart.items)):
        tap(console, "down")
    tap(console, "return")


def hold(console, key, ticks):
    console.press(key)
    console.run(ticks)
    console.release(key)
    console.run()


def slay_the_wizard(console):
    world = console.cart.world
    body = world.actors[0]
    wizard = Context(world, CAST, Random()).add_actor("sylabulus", body.x, body.y + 160)
    wizard.phase = len(CAST.forms["sylabulus"]) - 1
    wizard.life, wizard.frozen, body.facing = 1, 600, 4
    hold(console, "q", 10)
    assert world.won_at


@pytest.fixture
def paddock(tmp_path):
    (tmp_path / "map.txt").write_text(PADDOCK)
    console = console_on_disk("boboli", tmp_path)
    choose(console, ui.OWN_MAP)
    return console


def test_the_story_leads_to_play_and_can_be_skipped():
    console = Console("boboli")
    assert console.cart.items == ("New game", "How to play", "Best times", "Foes: normal")
    tap(console, "return")
    for sheet in range(4):
        assert (console.cart.page, console.cart.sheet) == (Page.STORY, sheet)
        assert console.frame().any()
        tap(console, "return")
    assert console.cart.page is Page.PLAY
    assert [knight.reading for knight in console.cart.world.knights] == [False]
    hasty = Console("boboli")
    tap(hasty, "q", "escape")
    assert hasty.cart.page is Page.PLAY


@pytest.mark.parametrize(
    ("key", "act"),
    [
        *[(key, "attack") for key in ("q", "space", Button.A)],
        *[(key, "guard") for key in ("w", Button.B)],
        *[(key, "cast") for key in ("a", Button.X)],
        *[(key, "walk") for key in ("left", "kp4", Button.LEFT)],
    ],
)
def test_a_key_acts_and_does_not_stick(paddock, key, act):
    paddock.press(key)
    paddock.run(3)
    assert paddock.cart.world.actors[0].act == act
    paddock.release(key)
    paddock.run(40)
    assert paddock.cart.world.actors[0].act == "stand"


def test_the_next_spell_and_the_map(paddock):
    paddock.cart.world.spells = 0b101
    tap(paddock, "s", "tab")
    knight = paddock.cart.world.knights[0]
    assert (knight.spell, knight.reading) == (2, True)
    tap(paddock, "escape")
    assert (knight.reading, paddock.cart.page) == (False, Page.PLAY)


def test_the_mouse_and_the_second_pad_work_the_title():
    console = Console("boboli")
    console.click(170, 167)
    console.run(2)
    assert console.cart.page is Page.HELP
    tap(console, "escape", "i", "i", "n")
    assert console.cart.page is Page.TIMES


def test_a_treasure_saves_and_continue_resumes(paddock, tmp_path):
    hold(paddock, "right", 50)
    later = console_on_disk("boboli", tmp_path)
    tap(later, "return")
    assert (later.cart.page, later.cart.world.keys) == (Page.PLAY, 1)


def test_leaving_saves_the_very_world(paddock):
    hold(paddock, "left", 10)
    tap(paddock, "escape")
    left = paddock.cart.world
    assert paddock.cart.page is Page.LEAVING
    choose(paddock, ui.LEAVE)
    assert paddock.cart.world is None
    paddock.press("return")
    paddock.run()
    assert paddock.cart.world == left


def test_failed_saves_are_admitted_and_leave_the_good_one(paddock, tmp_path):
    tap(paddock, "escape")
    good, promise = (tmp_path / SAVE).read_bytes(), paddock.cart.saved_games.saved
    with full_disk():
        tap(paddock, *["escape"] * 4)
    assert (promise, paddock.cart.saved_games.saved) == (True, False)
    assert [path.read_bytes() for path in tmp_path.glob("game.*")] == [good]


def test_a_new_game_asks_before_replacing_a_save(paddock, tmp_path):
    tap(paddock, "escape", "down", "return")
    saved = (tmp_path / SAVE).read_bytes()
    choose(paddock, ui.NEW_GAME)
    assert paddock.cart.page is Page.REPLACING
    assert paddock.frame().any()
    tap(paddock, "return")
    assert (paddock.cart.page, (tmp_path / SAVE).read_bytes()) == (Page.TITLE, saved)
    choose(paddock, ui.NEW_GAME)
    choose(paddock, ui.REPLACE)
    assert paddock.cart.world.map_text == bundled_map()


def test_the_save_of_format_1(tmp_path):
    shutil.copy(FIXTURES / "format-1" / f"boboli-{SAVE}", tmp_path / SAVE)
    console = console_on_disk("boboli", tmp_path)
    choose(console, ui.CONTINUE)
    console.run(30)
    console.cart.check()
    assert console.cart.world.keys == 1


def test_a_damaged_save_is_set_aside(tmp_path):
    (tmp_path / SAVE).write_bytes(b"junk")
    console = console_on_disk("boboli", tmp_path)
    choose(console, ui.CONTINUE)
    assert (console.cart.page, "damaged" in console.cart.error_text) == (Page.ERROR, True)
    assert [path.read_bytes() for path in tmp_path.glob("game.*")] == [b"junk"]
    tap(console, "return")
    assert ui.CONTINUE not in console.cart.items


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda saved: setattr(saved, "version", 2), "another version"),
        (lambda saved: setattr(saved.world, "map_text", "?"), "does not fit"),
        (lambda saved: setattr(saved.world, "seen", b""), "does not fit"),
        (lambda saved: setattr(saved.world.actors[0], "kind", "dragon"), "does not fit"),
    ],
)
def test_a_save_that_cannot_be_played_is_kept(tmp_path, spoil, message):
    saved = SavedGame(1, new_world(PADDOCK, CAST))
    spoil(saved)
    console_on_disk("boboli", tmp_path)._core.program.saves.store("game", saved)
    console = console_on_disk("boboli", tmp_path)
    choose(console, ui.CONTINUE)
    assert message in console.cart.error_text
    assert (console.cart.world, (tmp_path / SAVE).exists()) == (None, True)


def test_a_map_as_windows_saves_it(tmp_path):
    (tmp_path / "MAP.TXT").write_text(PADDOCK, encoding="utf-8-sig", newline="\r\n")
    console = console_on_disk("boboli", tmp_path)
    choose(console, ui.OWN_MAP)
    assert console.cart.world.map_text == PADDOCK


def test_a_broken_map_names_its_line_and_loses_nothing(paddock, tmp_path):
    tap(paddock, "escape")
    saved, broken = (tmp_path / SAVE).read_bytes(), PADDOCK.replace("@.a", "@a")
    (tmp_path / "map.txt").write_text(broken)
    console = console_on_disk("boboli", tmp_path)
    choose(console, ui.OWN_MAP)
    assert console.cart.error_text.startswith("map.txt, line 6: ")
    assert console.frame().any()
    assert ((tmp_path / SAVE).read_bytes(), (tmp_path / "map.txt").read_text()) == (saved, broken)


def test_the_ending_enters_a_time_and_play_goes_on():
    console = Console("boboli")
    tap(console, "return", "escape")
    slay_the_wizard(console)
    console.run(ENDING_DELAY)
    tap(console, "q", "q", "q")
    for sheet in range(2):
        assert (console.cart.page, console.cart.sheet) == (Page.ENDING, sheet)
        console.run(ui.ENDING_INPUT_DELAY)
        assert console.frame().any()
        tap(console, "return")
    world = console.cart.world
    console.run(10)
    assert (console.cart.page, world.tick > world.won_at + ENDING_DELAY) == (Page.PLAY, True)
    tap(console, "escape", "down", "return")
    choose(console, ui.BEST_TIMES)
    assert [score.points for score in console.cart.saved_games.times] == [world.won_at]
    assert console.frame().any()


def test_a_win_on_another_map_is_no_record(paddock):
    slay_the_wizard(paddock)
    tap(paddock, "escape", "down", "return")
    assert paddock.cart.saved_games.times == []


def test_autoplay_and_the_demo_leave_the_save_alone(paddock, tmp_path):
    tap(paddock, "escape")
    saved = (tmp_path / SAVE).read_bytes()
    robot = console_on_disk("boboli", tmp_path, autoplay="on")
    robot.run(260)
    assert (robot.cart.page, robot.cart.world.map_text) == (Page.PLAY, bundled_map())
    tap(robot, "escape")
    idle = console_on_disk("boboli", tmp_path)
    idle.run(IDLE_TICKS + 30)
    assert (idle.cart.page, idle.cart.page_ticks < DEMO_TICKS) == (Page.DEMO, True)
    tap(idle, "q")
    assert (idle.cart.page, (tmp_path / SAVE).read_bytes()) == (Page.TITLE, saved)


def test_a_switch_of_machine_leaves_the_world_alone():
    steady, switched = (Console("boboli", "vga", 3, {"autoplay": "on"}) for _ in range(2))
    for machine in ("aga", "cga", "st", "ega-mono"):
        steady.run(80)
        switched.run(80)
        switched.switch(machine)
        assert switched.frame().any()
    assert switched.cart.world.tick > 0
    assert switched.state_hash() == steady.state_hash()


def test_a_guest_starts_a_game_for_two_whatever_the_host_has_saved(paddock, tmp_path):
    tap(paddock, "escape")
    host, guest = console_on_disk("boboli", tmp_path), Console("boboli", "aga")
    host.link(guest)
    for key in ("s", "return", "w", "s"):
        guest.press(key)
        for _ in range(20):
            host.run()
            guest.run()
        guest.release(key)
    assert (host.cart.page, len(host.cart.world.knights)) == (Page.PLAY, 2)
    assert (host.cart.listener, guest.cart.listener) == (0, 1)
    assert host.world_hash(50) == guest.world_hash(50)


@pytest.mark.parametrize("name", ["title", *STYLES, "champion", "sylabulus", "ending"])
def test_a_tune_has_sixteen_bars_and_its_voices_end_together(name):
    song = music.SONGS[name]
    assert song.melody.count("|") + 1 == len(song.chords.split()) >= 16
    assert len({voice.steps for voice in piece_of(music.voices(song)).voices}) == 1


def test_everything_that_happens_is_heard_but_only_nearby():
    body = new_world(PADDOCK, CAST).actors[0]
    happenings = [(kind, "") for kind in get_args(EventKind)] + list(effects.PARTICULAR)
    near = [Event(kind, body.x, body.y, about=about) for kind, about in happenings]
    assert len(list(sound.effects_for(near, body))) == len(happenings)
    assert not list(sound.effects_for([Event("hit", body.x + 16 * 400, body.y)], body))


def test_a_champion_interrupts_the_music_of_the_region():
    world = new_world(PADDOCK, CAST)
    champion = Context(world, CAST, Random()).add_actor(
        "slimeking", world.actors[0].x, world.actors[0].y
    )
    assert sound.music_for(world, 0) is music.tune("lake")
    champion.alert = True
    assert sound.music_for(world, 0) is music.tune("champion")


def test_the_help_offers_no_save_to_two_knights():
    console = Console("boboli")
    choose(console, ui.HOW_TO_PLAY)
    alone = console.frame().copy()
    console.cart.linked = True
    rows = (console.frame() != alone).any(axis=(1, 2)).nonzero()[0]
    assert 0 < len(rows) < len(alone) // 20
