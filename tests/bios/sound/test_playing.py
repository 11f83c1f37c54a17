import msgspec
import numpy as np
import pytest

from tests.console.hardware.sound.listening import RATE, pitch, spectrum, strength
from tests.support import MACHINES
from vbios import Cart, Effect, Tune
from vbios.kernel.snapshot import SavedKernel
from vbios.sound.notes import WAVES
from vconsole import Console, ConsoleError

CHIPS = ["st", "ecs", "cga", "vga"]
# No one of these is near a harmonic of another.
NOTES = {"a": 440, "b": 493.9, ">c+": 554.4, ">d+": 622.3, ">f": 698.5, ">g": 784}
CHORD = Tune("a1", "b1", ">c+1", ">d+1")


def playing(machine, script):
    """`script` has a Tune, None or a list of Effects for some ticks. Music is asked for always."""

    class Player(Cart):
        def update(self, system):
            tunes = [v for at, v in script.items() if at <= system.ticks and type(v) is not list]
            if tunes:
                system.sound.music(tunes[-1])
            if type(script.get(system.ticks)) is list:
                for effect in script[system.ticks]:
                    system.sound.play(effect)

    console = Console(Player, machine=machine)
    console.run()
    return console


def hear(console, ticks):
    console.machine.render(RATE)
    console.run(ticks)
    return console.machine.render(RATE)


def notes_in(samples):
    return [name for name, hz in NOTES.items() if strength(samples, hz) > 0.03]


@pytest.mark.parametrize("machine", CHIPS)
@pytest.mark.parametrize(("text", "hz"), [("o2 a", 110), ("a", 440), ("o6 c", 1046.5)])
@pytest.mark.parametrize("wave", ["square", "pulse", "saw", "triangle"])
def test_notes_are_in_tune(machine, wave, text, hz):
    heard = pitch(hear(playing(machine, {0: Tune(f"@{wave} {text}1")}), 12))
    assert abs(1200 * np.log2(heard / hz)) < 6


@pytest.mark.parametrize("machine", MACHINES)
def test_the_tempo_is_the_same_on_every_machine(machine):
    samples = hear(playing(machine, {0: Tune("t150 o6 c16 r8.")}), 140).sum(axis=1)
    loud = np.flatnonzero(abs(np.diff(samples)) > 0.02)
    onsets = loud[np.diff(loud, prepend=-RATE) > RATE // 10] / RATE
    assert onsets == pytest.approx(0.4 * np.arange(6) + 1 / 240, abs=0.002)


def test_the_tempo_holds_when_a_cart_changes_the_system_timer():
    console = playing("vga", {0: Tune("a4 b4")})
    console.machine.timers.start("0", 1000)
    assert [notes_in(hear(console, 29)) for _ in range(2)] == [["a"], ["b"]]


@pytest.mark.parametrize("machine", CHIPS)
@pytest.mark.parametrize("wave", WAVES)
def test_every_wave_sounds_and_then_stops(machine, wave):
    console = playing(machine, {0: [Effect(f"@{wave} v15 o5 c16")]})
    assert hear(console, 9).std() > 0.005
    assert abs(hear(console, 12)[-200:]).max() < 1e-4
    assert not console._core.program.state.sound.busy


@pytest.mark.parametrize("machine", CHIPS)
def test_noise_has_no_pitch_and_is_brighter_for_higher_notes(machine):
    centres = []
    for octave in 3, 7:
        hz, amplitudes = spectrum(hear(playing(machine, {0: Tune(f"@noise o{octave} c1")}), 40))
        power = amplitudes**2
        assert power[abs(hz - hz[power.argmax()]) < 5].sum() < power.sum() / 4
        centres.append(hz @ power / power.sum())
    assert centres[1] > 2 * centres[0]


def test_smooth_notes_on_paula_do_not_click():
    samples = hear(playing("ecs", {0: Tune("@triangle v15 o3 l16 c e g e r g/c r c c")}), 90)
    assert abs(np.diff(samples[:, 0])).max() < 0.1 * samples.max()


@pytest.mark.parametrize(
    ("machine", "music", "with_effect"),
    [
        ("st", ["a", "b", ">c+"], ["a", "b", ">g"]),
        ("ecs", ["a", "b", ">c+", ">d+"], ["a", "b", ">c+", ">g"]),
        ("cga", ["a"], [">g"]),
    ],
)
def test_an_effect_borrows_the_last_voice(machine, music, with_effect):
    console = playing(machine, {0: CHORD, 15: [Effect(">g8")]})
    assert [notes_in(hear(console, 15)) for _ in range(3)] == [music, with_effect, music]


@pytest.mark.parametrize(("machine", "heard"), [("st", [">d+"]), ("cga", [])])
def test_a_spare_voice_fills_rests_but_not_the_melodys(machine, heard):
    assert (
        notes_in(hear(playing(machine, {0: Tune("r", ">d+" * (machine == "vga"), "r", ">d+")}), 15))
        == heard
    )


@pytest.mark.parametrize(
    ("machine", "heard"),
    [("st", ["a", ">d+", ">g"]), ("ecs", ["a", ">d+", ">f", ">g"]), ("cga", [">g"])],
)
def test_priority_wins_and_then_the_newer(machine, heard):
    effects = [Effect(">g", priority=5), Effect(">c+"), Effect(">f"), Effect(">d+")]
    assert notes_in(hear(playing(machine, {0: CHORD, 1: effects}), 20)) == heard


def test_an_effect_keeps_its_side_when_another_comes_and_goes():
    console = playing("ecs", {0: [Effect("a1")], 5: [Effect("b16", priority=9)]})
    samples = hear(console, 30)
    assert (notes_in(samples[:, 0]), strength(samples[:, 1], 440) < 0.003) == (["a"], True)


def test_a_flood_of_effects_is_bounded():
    console = playing("st", {0: [Effect(f"c{length}") for length in range(1, 100)]})
    assert len(console._core.program.state.sound.effects) == 8


@pytest.mark.parametrize("machine", CHIPS)
def test_music_loops_or_ends_changes_and_stops(machine):
    once, looping = Tune("a8", loop=False), Tune("b8 >f8")
    console = playing(machine, {0: once, 30: looping, 75: None})
    heard = [notes_in(hear(console, 15)) for _ in range(6)]
    assert heard == [["a"], [], ["b"], [">f"], ["b"], []]


def test_music_carries_on_across_switches():
    console, heard = playing("vga", {0: Tune("l8 a b >c+ d+")}), []
    for machine in "st", "aga", "cga", "tt":
        console.switch(machine)
        heard += notes_in(hear(console, 15))
    assert heard == ["a", "b", ">c+", ">d+"]


@pytest.mark.parametrize("machine", CHIPS)
def test_a_snapshot_has_the_sound_and_the_world_does_not(machine):
    tune = Tune("l8 m30 a b", "@kick c8 @snare c8", "x4,7 c")
    script = {0: tune, 9: [Effect("@noise c8/>c")], 12: [Effect(">g16")], 50: None}
    straight, restored = playing(machine, script), playing(machine, script)
    straight.machine.render(RATE)
    for _ in range(60):
        restored.restore(restored.snapshot())
        straight.run()
        restored.run()
        assert restored._core.board.sound[0].save() == straight._core.board.sound[0].save()
    assert straight.state_hash() == playing(machine, {}).state_hash()


def test_a_snapshot_brings_back_music_that_was_asked_for_once():
    console = playing("st", {})
    console._core.program.sound.music(Tune("a4 b4"))
    console.run(30)
    snapshot = console.snapshot()
    console._core.program.sound.music(None)
    console.restore(snapshot)
    assert notes_in(hear(console, 25)) == ["b"]


def test_a_snapshot_with_damaged_music_is_refused():
    kernel = playing("st", {0: CHORD})._core.program
    saved = msgspec.msgpack.decode(kernel.save(), type=SavedKernel)
    saved.state.sound.music = msgspec.structs.replace(saved.state.sound.music, texts=("?",))
    with pytest.raises(ConsoleError, match="damaged: voice 1"):
        kernel.prepare(msgspec.msgpack.encode(saved), "present")


def test_an_idle_bios_leaves_the_chip_to_the_cart():
    console = playing("st", {0: [Effect("c32")]})
    console.run(10)
    for register, value in {0: 0x1D, 1: 1, 7: 0b111110, 8: 15}.items():
        console.machine.sound.write(register, value)
    assert notes_in(hear(console, 15)) == ["a"]


def test_the_wrong_kind_of_piece_is_explained():
    sound = playing("st", {})._core.program.sound
    with pytest.raises(TypeError, match="takes an Effect or a Sample, not a Tune"):
        sound.play(CHORD)
    with pytest.raises(TypeError, match="takes a Tune, a Music or None, not a str"):
        sound.music("cde")
