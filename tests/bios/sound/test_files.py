import json
import wave

import numpy as np
import pytest

from tests.console.formats.sound import files
from tests.console.formats.sound.files import EVERY_KIND
from tests.console.hardware.sound.listening import RATE, pitch, strength
from tests.support import MACHINES, run_together, vconsole
from vbios import Button, Cart, Effect, Tune, load_music, load_sample
from vconsole import Console, ConsoleError

SONGS = {
    "a.mod": files.module({0: [(files.A_440, 1, 0)], 8: [(214, 1, 0)], 15: [(0, 0, 0xB00)]}),
    "a.ym": files.ym([files.ym_tone(436)] * 48 + [files.ym_tone(518)] * 48),
    "a.vgm": files.vgm([*files.adlib_note(436), 0.96, *files.adlib_note(518), 0.96]),
}
"""Each has 0.96 s of 436 Hz, and as much of 518."""
BEEP = Effect("o6 c2")


@pytest.fixture
def saved(tmp_path):
    def save(name, data=None):
        (tmp_path / name).write_bytes(data or SONGS[name])
        return tmp_path / name

    return save


def playing(machine, music, effect=None, **options):
    class Player(Cart):
        def update(self, system):
            system.sound.music(music)
            if effect and system.ticks == 5:
                system.sound.play(effect, **options)

    return Console(Player, machine)


def hear(console, ticks):
    """Tick by tick, as the window does."""
    parts = [console.machine.render(RATE)[:0]]
    for _ in range(ticks):
        console.run()
        parts.append(console.machine.render(RATE))
    return np.concatenate(parts)


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("name", SONGS)
def test_a_song_plays_in_tune_and_in_time_and_loops(saved, name, machine):
    samples = hear(playing(machine, load_music(saved(name))), 140)
    heard = [pitch(samples[int(at * RATE) :][:9600]) for at in (0.1, 0.74, 1.02, 1.7, 1.98)]
    assert heard == pytest.approx([436, 436, 518, 518, 436], rel=0.005)
    assert samples.std() > 0.04


@pytest.mark.parametrize(("name", "machine", "chip", "register"), [
    ("a.mod", "ecs", "Paula", 0xA6), ("a.ym", "ste", "YM2149", 0), ("a.vgm", "mcga", "AdLib", 0xA0)
])  # fmt: skip
def test_on_its_own_machine_it_drives_the_chips_registers(saved, name, machine, chip, register):
    console = playing(machine, load_music(saved(name)))
    console.run(10)
    expected = {"Paula": 254, "YM2149": 287 & 255, "AdLib": 575 & 255}[chip]
    assert console.machine.sound_chips[chip].read(register) == expected


@pytest.mark.parametrize("machine", ["st", "ste", "ecs", "cga", "vga"])
@pytest.mark.parametrize("name", SONGS)
@pytest.mark.parametrize("kind", ["effect", "sample"])
def test_an_effect_gets_through_and_the_song_goes_on(saved, name, machine, kind):
    effect = (
        BEEP if kind == "effect" else load_sample(saved("b.wav", files.wav(files.tone(1046.5, 1))))
    )
    samples = hear(playing(machine, load_music(saved(name)), effect), 100)
    during, after = samples[12_000:36_000], samples[60_000:]
    assert strength(during, 1046.5) > 0.03
    assert strength(during, 436) > 0.03 or (machine, kind) == ("cga", "effect")
    assert pitch(after) == pytest.approx(518, rel=0.005)


@pytest.mark.parametrize("name", SONGS)
def test_a_song_goes_on_across_switches_and_snapshots(saved, name):
    console, heard = playing("vga", load_music(saved(name))), []
    for machine in ("ecs", "st", "cga", "falcon", "vga", "aga", "ste", "ega"):
        console.switch(machine)
        console.run(3)
        console.restore(console.snapshot())
        heard.append(pitch(hear(console, 11)[2400:]))
    assert heard == pytest.approx([436] * 4 + [518] * 4, rel=0.006)


def test_a_long_sample_goes_on_from_its_middle(saved):
    halves = files.SINE * 200 + files.SINE[::2] * 800
    module = files.module({0: [(files.A_440, 1, 0)]}, samples=[(halves, 0, 0)])
    console = playing("vga", load_music(saved("long.mod", module)))
    console.run(40)
    console.switch("ecs")
    assert pitch(hear(console, 20)) == pytest.approx(873, rel=0.005)
    assert hear(console, 60)[-9600:].std() < 0.001


@pytest.mark.parametrize("machine", MACHINES)
def test_a_sample_has_a_pitch_and_a_volume(saved, machine):
    sample = load_sample(saved("a.wav", files.wav(files.tone(600, 0.4) / 2)))
    plain = hear(playing(machine, None, sample), 40)
    high = hear(playing(machine, None, sample, pitch=2, volume=0.5), 40)
    assert [pitch(plain), pitch(high)] == pytest.approx([600, 1200], rel=0.002)
    lengths = [np.ptp(np.flatnonzero(abs(each[:, 0]) > 0.03)) / RATE for each in (plain, high)]
    assert lengths == pytest.approx([0.4, 0.2], abs=0.01)
    assert 0.4 < high[6000:12_000].std() / plain[6000:12_000].std() < 0.7


@pytest.mark.parametrize(
    ("frame", "hz"),
    [
        ({1: 0x10, 6: 0x40, 7: 63, 8: 14, 14: 200}, 614.4),
        ({1: 0xD0, 6: 0x40, 7: 63, 8: 0x18, 11: 20, 14: 250}, 983),
        ({1: 0x50, 6: 0x20, 7: 63, 8: 0, 14: 100}, 768),
    ],
    ids=["sid", "buzzer", "drum"],
)
def test_the_timer_effects_of_ym6(saved, frame, hz):
    song = files.ym(
        [frame] + [frame | {1: frame[1] * (hz != 768)}] * 30,
        drums=[bytes([0] * 4 + [255] * 4) * 999],
    )
    samples = hear(playing("st", load_music(saved("a.ym", song))), 25)
    assert pitch(samples[4800:]) == pytest.approx(hz, rel=0.005)


def test_the_position_is_the_same_on_every_machine_and_at_both_ends_of_a_link(saved):
    music = load_music(saved("a.mod"))

    class Dancer(Cart, players=2):
        rows: list[int] = []

        def update(self, system):
            if system.pads[1].held(Button.A) or system.ticks == 90:
                system.sound.music(music)
            if system.sound.position:
                self.rows.append(system.sound.position.row)

    alone = Console(Dancer, "st")
    alone.run(91 + 130)
    assert alone.cart.rows == [int(tick / 60 / 0.12 + 1e-9) % 16 for tick in range(131)]
    consoles = host, guest = Console(Dancer, "vga"), Console(Dancer, "ecs")
    host.link(guest, latency=60)
    run_together(consoles, 50)
    guest.press(Button.A)
    run_together(consoles, 120)
    step = min(each.link_ticks for each in consoles)
    assert host.cart.rows[:100] == guest.cart.rows[:100] == alone.cart.rows[:100]
    assert host.world_hash(step) == guest.world_hash(step)


def test_a_tune_has_all_its_voices_on_the_adlib_until_the_player_wants_the_speaker():
    console, voices = playing("vga", Tune("a1", "b1", ">c+1", ">d+1")), []
    for speaker_only in (False, True, False):
        console._core.board.speaker_only = speaker_only
        samples = hear(console, 25)[7200:]
        voices.append([hz for hz in (440, 493.9, 554.4, 622.3) if strength(samples, hz) > 0.03])
    assert [*map(len, voices)] == [4, 1, 4]
    assert console.machine.sound.read(0x61) == 0


def test_a_snapshot_opens_when_the_cart_no_longer_has_its_music(saved):
    console = playing("ecs", load_music(saved("a.mod")))
    console.run(5)
    state = console._core.program.state.sound
    state.music = type(state.music)(("gone",), 0, True, file=True)
    console.restore(console.snapshot())
    assert pitch(hear(console, 20)) == pytest.approx(436, rel=0.005)


def test_mistakes_are_named(saved):
    with pytest.raises(ConsoleError, match=r"a\.mod: it is MOD music, so use load_music"):
        load_sample(saved("a.mod"))
    with pytest.raises(ValueError, match=r"a pitch is 0\.125 to 8"):
        playing("st", None, load_sample(saved("a.wav", EVERY_KIND["a.wav"])), pitch=0).run(6)


@pytest.mark.parametrize("name", ["a.mod", "a.ym", "a.wlf", "a.8svx"])
def test_convert_writes_one_pass_or_less(saved, tmp_path, name):
    source, out = saved(name, SONGS.get(name) or EVERY_KIND[name]), tmp_path / "é.WAV"
    cut = ["--seconds", 0.5] * (name == "a.wlf")
    assert vconsole("convert", source, out, *cut).returncode == 0
    with wave.open(str(out)) as file:
        seconds = file.getnframes() / file.getframerate()
        frames = np.frombuffer(file.readframes(file.getframerate() // 2), "<i2")
        heard = pitch(frames[:: file.getnchannels()] / 1.0) * file.getframerate() / RATE
    assert seconds == pytest.approx({"a.wlf": 0.5, "a.8svx": 2}.get(name, 1.92))
    assert heard == pytest.approx(438, rel=0.01)


def test_view_plays_it_on_its_own_machine_and_names_what_it_cannot_play(saved):
    shown = vconsole("view", saved("a.ym"), "--headless", "--ticks", 5)
    assert json.loads(shown.stdout) == {"format": "YM6", "seconds": 1.92, "machine": "st"}
    refused = vconsole("view", saved("a.xm", b"Extended Module: " + bytes(99)), "--headless")
    assert (refused.returncode, "a.xm: it is an XM module" in refused.stderr) == (2, True)


def test_a_mixed_song_is_heard_again_after_nobody_has_listened_for_long(saved):
    console = playing("st", load_music(saved("a.mod")))
    for ticks in (610, 20):
        console.machine.render(RATE)
        console.run(ticks)
    assert console.machine.render(RATE).std() > 0.04
