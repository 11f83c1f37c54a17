import pytest

from vbios import Button, Cart, Effect, Tune, load_sample
from vconsole import Console

SAMPLE = load_sample("../../../carts/linewars/assets/sounds/wreck.8svx")
OURS, THEIRS, LATE = Effect("c1", sample=SAMPLE), Effect("d1", sample=SAMPLE), Effect("e1")
CALM, DANGER = Tune("f"), Tune("g")
CUE_TICK = 60


class Duet(Cart, players=2):
    """All at one tick, which the host runs before it learns that the guest has pressed A."""

    pressed: bool = False

    def update(self, system):
        self.pressed |= system.pads[1].held(Button.A)
        if system.ticks == CUE_TICK:
            system.sound.play(OURS)
            system.sound.music(CALM)
            if self.pressed:
                system.sound.play(THEIRS)
        if system.ticks == CUE_TICK + self.pressed:
            system.sound.play(LATE)


class FalseAlarm(Cart, players=2):
    def update(self, system):
        if system.ticks == 0:
            system.sound.music(CALM)
        if system.ticks == CUE_TICK and not system.pads[1].held(Button.A):
            system.sound.music(DANGER)


def cues_on_the_host(cart, machine="st"):
    """The text of everything that starts, or starts again, in order."""
    host, guest = Console(cart, machine), Console(cart, "vga")
    host.link(guest, latency=100)
    cues, before = [], []
    for _ in range(150):
        if guest._core.program.state.ticks == CUE_TICK - 3:
            guest.press(Button.A)
        host.run()
        guest.run()
        playlist = host._core.program.state.sound
        now = [playlist.music, *playlist.effects]
        cues += [cue for cue in now if cue and cue not in before]
        before = now
    assert host._core.program._automatic.rollback.rollbacks == 1
    assert not host._core.program._sequencer._unconfirmed
    return [cue.texts[0] for cue in cues]


@pytest.mark.parametrize("machine", ["st", "ste"])
def test_a_rollback_repeats_nothing_and_adds_what_was_missed(machine):
    assert cues_on_the_host(Duet, machine) == ["f", "e1", "c1", "d1"]


def test_a_rollback_takes_back_music_from_a_wrong_guess():
    assert cues_on_the_host(FalseAlarm) == ["f", "g", "f"]
