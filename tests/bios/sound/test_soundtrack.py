import pytest

from tests.support import run_together, tap
from vbios.sound import Sound
from vbios.sound.notes import STEP_RATE
from vbios.sound.pieces import piece_of
from vcarts.linewars import sound
from vcarts.linewars.cart import LineWars
from vconsole import Console

NAMES = {id(value): name for name, value in vars(sound).items()}


@pytest.fixture
def heard(monkeypatch):
    """Each console's effects, by name."""
    log = {}

    def play(sound, effect):
        log.setdefault(sound._sequencer.board.machine.name, []).append(NAMES[id(effect)])

    monkeypatch.setattr(Sound, "play", play)
    return log


def music(console):
    cue = console._core.program.state.sound.music
    tunes = {getattr(sound, name).__cue__.texts: name for name in ("TITLE", "PATROL", "GAME_OVER")}
    return cue and tunes[cue.texts]


def test_the_title_tune_is_long_and_its_voices_end_together():
    (steps,) = {voice.steps for voice in piece_of(sound.TITLE.__cue__.texts).voices}
    assert steps > 30 * STEP_RATE


def test_a_single_game_from_the_menu_to_the_wreck(heard):
    console = Console(LineWars, "st")
    tap(console, "down", "up")
    assert (music(console), heard["st"]) == ("TITLE", ["MENU_MOVE"] * 2)
    tap(console, "return")
    console.press("space")
    console.run(360)
    flight = console.cart.flight
    assert music(console) == "PATROL"
    assert heard["st"].count("LASER") == flight.ship.tally.shots > 10
    assert heard["st"].count("WAVE_START") == heard["st"].count("OVERHEAT") == 1
    flight.ship.energy = 0
    flight.ship.hurt_at = flight.world.time
    console.run(80)
    assert music(console) == "GAME_OVER"


def test_a_duel_has_chat_a_fanfare_and_a_dirge(heard):
    winner, loser = consoles = [Console(LineWars, m) for m in ("st", "ecs")]
    winner.link(loser)
    winner.press("return")
    winner.release("return")
    run_together(consoles, 150)
    loser.type("h")
    run_together(consoles, 20)
    assert ("CHAT" in heard["st"], "CHAT" in heard["ecs"]) == (True, False)
    for console in consoles:
        console.cart.duel.match.flight.world.ships[loser.cart.duel.match.flight.local].energy = 0
    run_together(consoles, 130)
    assert (music(winner), heard["st"][-1], music(loser)) == ("PATROL", "WAVE_CLEAR", "GAME_OVER")
