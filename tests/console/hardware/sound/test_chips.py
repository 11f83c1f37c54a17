import numpy as np
import pytest

from tests.console.hardware.sound.listening import (
    RATE,
    alias_decibels,
    listen,
    paula_tone,
    pitch,
    speaker_tone,
    spectrum,
    strength,
    wait,
    write,
    ym_tone,
)
from vconsole import Machine

ST, PAULA, PIT = 2_005_312, 3_546_895, 1_193_182


@pytest.mark.parametrize(("name", "clock"), [("st", ST), ("ste", 2_002_653), ("tt", 2_000_000)])
@pytest.mark.parametrize("period", [9, 284, 4095])
def test_ym_pitch(name, clock, period):
    heard = pitch(listen(ym_tone(period, name), 1))
    assert heard == pytest.approx(clock / (16 * period), rel=1e-4)


@pytest.mark.parametrize("period", [124, 428, 9000, 0])
def test_paula_pitch(period):
    heard = pitch(listen(paula_tone(period), 1))
    assert heard == pytest.approx(PAULA / (period or 65536) / 4, rel=1e-4, abs=0.02)


@pytest.mark.parametrize("count", [101, 2712, 40_000, 0])
def test_speaker_pitch(count):
    heard = pitch(listen(speaker_tone(count), 1))
    assert heard == pytest.approx(PIT / (count or 65536), rel=1e-4, abs=0.02)


@pytest.mark.parametrize(
    ("tone", "period", "hz"),
    [(ym_tone, 19, ST / 16 / 19), (paula_tone, 131, PAULA / 524), (speaker_tone, 171, PIT / 171)],
)
def test_a_high_note_has_no_aliases(tone, period, hz):
    assert alias_decibels(listen(tone(period), 0.6)[RATE // 10 :], hz) < -75


def test_ultrasound_is_silent():
    for machine in ym_tone(0), ym_tone(3), speaker_tone(20):
        assert abs(listen(machine, 0.3)[-1000:]).max() < 1e-4


FALL, RISE, LOW, HIGH = "\\", "/", "_", "-"
SHAPES = (
    [r"\__"] * 4 + ["/__"] * 4 + ["\\\\\\", r"\__", "\\/\\", r"\--", "///", "/--", r"/\/", "/__"]
)


def ramps_heard(samples, ramp_seconds):
    ramps = samples[: 3 * round(ramp_seconds * RATE), 0].reshape(3, -1)
    tenth = ramps.shape[1] // 10
    loud = [
        (ramp[tenth : 2 * tenth].std() > 0.05, ramp[-2 * tenth : -tenth].std() > 0.05)
        for ramp in ramps
    ]
    names = {(True, False): FALL, (False, True): RISE, (False, False): LOW, (True, True): HIGH}
    return "".join(names[ends] for ends in loud)


@pytest.mark.parametrize("shape", range(16))
def test_ym_envelope_shapes(shape):
    machine = write(ym_tone(60), {8: 16, 11: 0, 12: 2, 13: shape})
    assert ramps_heard(listen(machine, 0.2), 256 * 512 / ST) == SHAPES[shape]


def test_writing_the_shape_restarts_the_envelope_and_listening_does_not():
    machine = write(ym_tone(60), {8: 16, 12: 2, 13: 0})
    wait(machine, 1)
    assert not listen(machine, 0.1).any()
    write(machine, {13: 0})
    assert ramps_heard(listen(machine, 0.2), 256 * 512 / ST) == r"\__"


def test_a_fast_envelope_is_a_tone():
    machine = write(Machine("st"), {7: 0x3F, 8: 16, 11: 20, 13: 8})
    assert pitch(listen(machine, 0.5)) == pytest.approx(ST / (256 * 20), rel=1e-4)


def test_a_ym_volume_step_is_three_decibels():
    full, less = (listen(write(ym_tone(284), {8: volume}), 0.2).std() for volume in (15, 11))
    assert 20 * np.log10(full / less) == pytest.approx(12, abs=0.1)


@pytest.mark.parametrize("period", [16, 31])
def test_ym_noise_has_a_null_at_its_shift_rate(period):
    hz, amplitudes = spectrum(listen(write(Machine("st"), {6: period, 7: 0b110111, 8: 15}), 1))
    null, hump = (amplitudes[abs(hz - n * ST / 16 / period) < 50].mean() for n in (1, 1.4))
    assert null < hump / 20


def test_the_ym_mixer_is_active_low_and_ands_tone_with_noise():
    tone, both, noise, neither = (
        listen(write(ym_tone(284), {6: 1, 7: mixer}), 0.5)[RATE // 4 :]
        for mixer in (0b111110, 0b110110, 0b110111, 0b001001)
    )
    assert strength(both, 441) == pytest.approx(strength(tone, 441) / 2, rel=0.05)
    assert strength(noise, 441) < 0.02 < noise.std()
    assert abs(neither).max() < 1e-4


@pytest.mark.parametrize(("channel", "side"), [(0, 0), (1, 1), (2, 1), (3, 0)])
def test_paula_is_stereo(channel, side):
    samples = listen(paula_tone(500, channel=channel), 0.05)
    assert samples[:, side].std() > 0.1
    assert not samples[:, 1 - side].any()


def test_paula_volume_is_linear_up_to_64():
    loudness = [listen(paula_tone(500, volume=v), 0.05).std() for v in (64, 16, 100, 128 + 32)]
    assert np.array(loudness) / loudness[0] == pytest.approx([1, 0.25, 1, 0.5], abs=1e-3)


def test_paula_finishes_a_sample_before_it_takes_a_new_location():
    machine = paula_tone(887, wave=[100, -100] * 200)  # a tenth of a second
    machine.sound.render(RATE)
    write(machine, {0xA0: 0, 0xA4: 1})
    samples = listen(machine, 0.2)[:, 0]
    assert samples[4500:4750].std() > 0.1 > 0.01 > samples[4900:].std()


@pytest.mark.parametrize(("dmacon", "left"), [(0x0001, 0x0200), (0x0200, 0x0001)])
def test_paula_needs_both_dma_bits(dmacon, left):
    machine = write(paula_tone(500), {0x96: dmacon})
    assert machine.sound.read(0x96) == left
    assert not listen(machine, 0.05).any()


@pytest.mark.parametrize("change", [{0x61: 0}, {0x61: 1}, {0x61: 2}, {0x43: 0xB6}])
def test_the_speaker_needs_its_gate_its_connection_and_a_count(change):
    assert abs(listen(write(speaker_tone(2712), change), 0.3)[-1000:]).max() < 1e-4


def test_the_speaker_takes_a_count_of_one_byte():
    for control, count in (0x96, 200), (0xA6, 200 << 8):
        machine = write(Machine("cga"), {0x43: control, 0x42: 200, 0x61: 3})
        assert pitch(listen(machine, 1)) == pytest.approx(PIT / count, rel=1e-3)


def test_a_cart_can_move_the_cone_by_hand():
    machine = Machine("cga")
    machine.sound.render(RATE)
    for half in range(400):
        write(machine, {0x61: 2 * (half % 2)})
        wait(machine, 0.0005)
    assert pitch(machine.sound.render(RATE)) == pytest.approx(1000, rel=1e-4)
