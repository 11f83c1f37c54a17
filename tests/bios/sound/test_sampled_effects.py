import gc
import subprocess
import sys

import pytest

from tests.bios.sound.test_files import hear, playing
from tests.console.formats.sound import files
from tests.console.hardware.sound.listening import pitch
from tests.support import MACHINES
from vbios import Cart, Effect, load_sample
from vbios.sound.files import _decoded
from vbios.sound.mixer import Mixer
from vconsole import Console

VOICE, SAMPLE = 440, 700
WITH_A_SAMPLE_CHANNEL = {
    "ste",
    "tt",
    "falcon",
    "ecs",
    "aga",
    "ega",
    "mcga",
    "vga",
    "ega64",
    "vga-mono",
}


@pytest.fixture
def effect(tmp_path):
    """Its voice lasts a second, and its sample two."""
    (tmp_path / "a.wav").write_bytes(files.wav(files.tone(SAMPLE, 2)))
    return Effect("o4 a2", priority=5, sample=load_sample(tmp_path / "a.wav"))


def about(hz):
    return pytest.approx(hz, rel=0.01)


@pytest.mark.parametrize("machine", MACHINES)
def test_the_machine_decides_what_is_heard_and_for_how_long(effect, machine):
    console, sampled = playing(machine, None, effect), machine in WITH_A_SAMPLE_CHANNEL
    assert pitch(hear(console, 70)[9600:-9600]) == about(SAMPLE if sampled else VOICE)
    assert (hear(console, 30)[-9600:].std() > 0.01) == sampled


def test_a_player_who_chose_the_speaker_hears_the_voices(effect):
    console = playing("vga", None, effect)
    console._core.board.speaker_only = True
    assert pitch(hear(console, 30)[9600:]) == about(VOICE)


def test_it_goes_on_across_switches_and_snapshots(effect):
    console, heard = playing("st", None, effect), []
    console.run(6)
    for machine in ("ecs", "cga", "vga", "st"):
        console.switch(machine)
        console.restore(console.snapshot())
        heard.append(pitch(hear(console, 11)[2400:]))
    assert heard == about([SAMPLE, VOICE, SAMPLE, VOICE])


def test_the_effect_keeps_its_sample_loaded(effect):
    _decoded.cache_clear()
    gc.collect()
    assert pitch(hear(playing("vga", None, effect), 30)[9600:]) == about(SAMPLE)


@pytest.mark.parametrize("machine", ["st", "ecs"])
def test_stop_ends_it_but_not_one_with_the_same_voices(effect, machine):
    class Stopper(Cart):
        def update(self, system):
            if system.ticks == 0:
                system.sound.play(effect)
            system.sound.stop(effect if system.ticks == 20 else Effect("o4 a2"))

    console = Console(Stopper, machine)
    assert hear(console, 20)[-4800:].std() > 0.01
    assert hear(console, 20)[-4800:].std() < 0.001


def test_it_has_the_effects_priority_and_not_the_samples(effect):
    class Crowd(Cart):
        def update(self, system):
            if system.ticks == 0:
                system.sound.play(effect)
                for length in range(1, 9):
                    system.sound.play(Effect(f"r{length}", priority=4))

    assert pitch(hear(Console(Crowd, "vga"), 20)[4800:]) == about(SAMPLE)


def test_a_path_is_no_sample():
    with pytest.raises(TypeError, match="load_sample"):
        Effect("c", sample="a.8svx")


GAMES = ["linewars", "boboli", "molecule", "valency", "xhess"]


@pytest.mark.parametrize("machine", ["ecs", "vga", "st"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_plays_samples_only_where_there_is_a_channel(game, machine, monkeypatch):
    peaks, take = [0], Mixer.take

    def listen(mixer, numbers):
        peaks.append(abs(signal := take(mixer, numbers)).max())
        return signal

    monkeypatch.setattr(Mixer, "take", listen)
    console = Console(game, machine, seed=1, settings={"autoplay": "on"})
    for _ in range(600):
        console.run(3)
        if any(cue.sample for cue in console._core.program.state.sound.effects):
            break
    else:
        pytest.fail("no effect with a sample was played")
    hear(console, 8)
    assert (max(peaks) > 0.02) == (machine != "st")


def test_loading_the_games_samples_imports_no_other_reader():
    imports = "".join(f"import vcarts.{game}.sound; " for game in GAMES)
    script = f"{imports}import vbios.sound.mixer, sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    readers = {name.split(".")[-1] for name in modules if ".formats.sound." in name}
    assert (readers, "soundfile" in modules) == ({"recordings", "song"}, False)
