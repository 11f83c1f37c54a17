"""Makes tones on the sound chips, and measures what they render."""

import numpy as np

from vconsole.hardware.machine import Board

RATE = 48_000


def wait(machine, seconds):
    machine._clock.now += round(seconds * 1e9)


def listen(machine, seconds):
    machine.sound.render(RATE)
    wait(machine, seconds)
    return machine.sound.render(RATE)


def write(machine, registers):
    for register, value in registers.items():
        machine.sound.write(register, value)
    return machine


def ym_tone(period, name="st", board=None):
    machine = (board or Board(name)).machine
    return write(machine, {0: period & 255, 1: period >> 8, 7: 0b111110, 8: 15})


def paula_tone(period, wave=(100, 100, -100, -100), channel=0, volume=64, board=None):
    machine, base = (board or Board("ecs")).machine, 0xA0 + 0x10 * channel
    machine.sound.store(0x10020, np.array(wave, np.int8))
    place = {base: 1, base + 2: 0x20, base + 4: len(wave) // 2}
    return write(machine, place | {base + 6: period, base + 8: volume, 0x96: 0x8200 | 1 << channel})


def speaker_tone(count, board=None):
    machine = write((board or Board("vga")).machine, {0x43: 0xB6, 0x42: count & 255})
    return write(machine, {0x42: count >> 8, 0x61: 3})


def spectrum(samples):
    """Frequencies, and the amplitude at each."""
    mono = samples.sum(axis=1) if samples.ndim == 2 else samples
    window, size = np.kaiser(len(mono), 12), 4 * len(mono)
    amplitudes = abs(np.fft.rfft(mono * window, size)) * 2 / window.sum()
    return np.fft.rfftfreq(size, 1 / RATE), amplitudes


def pitch(samples):
    hz, amplitudes = spectrum(samples)
    peak = amplitudes[1:-1].argmax() + 1
    below, at, above = np.log(amplitudes[peak - 1 : peak + 2])
    return hz[peak] + hz[1] * (below - above) / (2 * (below - 2 * at + above))


def strength(samples, near):
    hz, amplitudes = spectrum(samples)
    return amplitudes[abs(hz / near - 1) < 0.015].max()


def alias_decibels(samples, fundamental):
    """The loudest thing that is not a harmonic, against the loudest that is."""
    hz, amplitudes = spectrum(samples)
    stray = abs(hz - np.round(hz / fundamental) * fundamental) > 40
    return 20 * np.log10(amplitudes[stray].max() / amplitudes.max())
