import os
import random
import subprocess
import sys

import numpy as np
import pytest

from tests.console.hardware.sound.listening import RATE, paula_tone, pitch, wait
from vconsole.shell.pacing import Pacer
from vconsole.shell.speaker import Speaker

HUM = 3_546_895 / 124 / 256


def humming(phase=0.0):
    return paula_tone(124, 120 * np.sin(phase + np.arange(256) * np.pi / 128))


class CartInfo:
    """Takes `period` frames at a time, by a clock that runs `speed` times as fast as ours."""

    ready = True

    def __init__(self, speed=1.0, period=240):
        self.period = period
        self.now, self.speed, self.taken, self.frames = 0.0, speed, 0, 0
        self.blocks, self.fullest, self.starved = [], 0.0, 0
        self.pacer = Pacer(lambda: self.now, self.sleep)

    def sleep(self, seconds):
        self.now += seconds
        while self.taken < self.now * self.speed * RATE:
            self.starved += bool(self.blocks) and self.frames < self.period
            self.taken, self.frames = self.taken + self.period, max(self.frames - self.period, 0)

    @property
    def queued(self):
        return self.frames / RATE

    def queue(self, samples):
        assert samples.dtype == np.float32
        self.blocks.append(samples)
        self.frames += len(samples)
        self.fullest = max(self.fullest, self.queued)

    def played(self):
        return np.concatenate(self.blocks)


def run(speaker, card, machine, seconds, refresh=60):
    jitter, end = random.Random(0), card.now + seconds
    while card.now < end:
        ticks = card.pacer.next_frame(refresh)
        card.sleep(jitter.uniform(0, 0.003))
        for _ in range(ticks):
            tick(speaker, machine)


def tick(speaker, machine):
    if machine:
        wait(machine, 1 / 60)
        speaker.play(machine.sound)
    else:
        speaker.rest()


def steepest(card):
    return abs(np.diff(card.played()[:, 0])).max()


@pytest.mark.parametrize("refresh", [50.053, 59.92, 71.475])
@pytest.mark.parametrize("speed", [0.998, 1.002])
def test_the_queue_stays_short_and_never_runs_dry(refresh, speed):
    card = CartInfo(speed)
    speaker = Speaker(card)
    machine = humming()
    run(speaker, card, machine, 4, refresh)
    card.fullest = 0
    run(speaker, card, machine, 10, refresh)
    assert card.starved == speaker.underruns == 0
    assert 0.02 < speaker.latency <= card.fullest + 0.006 < 0.06
    assert min(map(len, card.blocks)) > 700
    assert pitch(card.played()[-RATE:]) * speed == pytest.approx(HUM, rel=0.005)


@pytest.mark.parametrize(("refresh", "speed"), [(50.053, 1.002), (50.053, 0.998), (71.475, 1)])
@pytest.mark.parametrize("period", [2048, 4096])
def test_a_card_with_a_large_period_has_no_gaps_and_the_true_pitch(period, refresh, speed):
    card = CartInfo(speed, period)
    speaker = Speaker(card)
    machine = humming()
    run(speaker, card, machine, 0.5, refresh)
    card.starved = 0  # the first period is asked for before that much has been played
    run(speaker, card, machine, 20, refresh)
    assert card.starved == 0
    assert speaker.latency < period / RATE + 0.065
    assert pitch(card.played()[-RATE:]) * speed == pytest.approx(HUM, rel=0.005)


def test_a_hiccup_of_the_card_is_worked_off_without_running_dry():
    card, machine = CartInfo(), humming()
    speaker = Speaker(card)
    for _ in range(3):
        run(speaker, card, machine, 1, 50.053)
        card.taken += 480
    run(speaker, card, machine, 10, 50.053)
    assert card.starved == speaker.underruns == 0
    assert speaker.latency < 0.06


def test_changes_of_chip_rests_and_volume_do_not_click():
    card, one, other = CartInfo(), humming(), humming(1.5)
    speaker = Speaker(card)
    for number, machine in enumerate([one, other, None, other, one, one, one]):
        speaker.volume = 0 if number == 5 else 1
        run(speaker, card, machine, 0.21)
    assert steepest(card) < 0.012
    assert card.played().max() > 0.25


def test_what_a_chip_played_while_unheard_is_not_heard_later():
    card, machine = CartInfo(), humming()
    speaker = Speaker(card)
    run(speaker, card, machine, 0.2)
    wait(machine, 3)
    run(speaker, card, machine, 0.2)
    assert card.fullest < 0.06


def test_a_stall_leaves_no_lag():
    card, machine = CartInfo(), humming()
    speaker = Speaker(card)
    run(speaker, card, machine, 1)
    card.sleep(0.25)
    card.blocks.clear()
    run(speaker, card, machine, 0.2)
    card.fullest = 0
    run(speaker, card, machine, 1)
    assert speaker.underruns == 1
    assert card.fullest < 0.055
    assert steepest(card) < 0.012


def test_volume_scales_and_both_ears_hear_an_amiga():
    card = CartInfo()
    speaker = Speaker(card)
    machine, loudness = humming(), []
    for speaker.volume in 7, 0.25:
        run(speaker, card, machine, 0.4)
        loudness.append(card.played()[-9000:].max(axis=0))
    assert loudness[1] == pytest.approx(loudness[0] / 4, rel=0.02)
    assert loudness[0][0] > loudness[0][1] > 0.1


PROGRAM = """
import time
from tests.console.hardware.sound.listening import wait, ym_tone
from vconsole.shell.speaker import Speaker
from vconsole.host.desktop.audio import SdlSoundCard
speaker, machine = Speaker(SdlSoundCard()), ym_tone(284)
for _ in range(2):
    wait(machine, 1 / 60)
    speaker.play(machine.sound)
while speaker._card.queued:
    time.sleep(0.01)
speaker.rest()
speaker._card.close()
speaker._card.close()
speaker.play(machine.sound)
"""


UNPLUGGING = """
import os, time
from tests.console.hardware.sound.listening import wait, ym_tone
from vconsole.host.desktop import audio
from vconsole.shell.speaker import Speaker
audio._REOPEN_SECONDS = 0
speaker, machine, output = Speaker(audio.SdlSoundCard()), ym_tone(284), os.environ["OUTPUT"]
while speaker._card._playing:
    time.sleep(0.01)
os.environ["SDL_DISKAUDIOFILE"] = output
while not (os.path.exists(output) and any(open(output, "rb").read())):
    wait(machine, 1 / 60)
    speaker.play(machine.sound)
    time.sleep(0.01)
speaker._card.close()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_sound_comes_back_after_sdl_has_lost_its_device(tmp_path, pytestconfig):
    variables = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "/dev/full"}
    variables |= {"OUTPUT": str(tmp_path / "sound.raw")}
    command, root = [sys.executable, "-c", UNPLUGGING], pytestconfig.rootpath
    subprocess.run(command, env=os.environ | variables, cwd=root, check=True, timeout=60)


@pytest.mark.parametrize("driver", ["disk", "absent"])
def test_sdl_plays_or_is_silent_without_a_word(driver, tmp_path, pytestconfig):
    output = tmp_path / "sound.raw"
    variables = os.environ | {"SDL_AUDIODRIVER": driver, "SDL_DISKAUDIOFILE": str(output)}
    command = [sys.executable, "-c", PROGRAM]
    done = subprocess.run(
        command, env=variables, cwd=pytestconfig.rootpath, capture_output=True, timeout=60
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    if driver == "disk":
        samples = np.fromfile(output, np.float32).reshape(-1, 2)
        assert pitch(samples[samples.any(axis=1)]) == pytest.approx(441, rel=0.02)
