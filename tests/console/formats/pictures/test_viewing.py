import json

import numpy as np
import pytest
from click.testing import CliRunner

from tests.console.formats.pictures.making import (
    degas,
    ilbm,
    neochrome,
    noise,
    rgb_of,
    saved,
    sunset,
)
from vconsole import Machine
from vconsole.cli import app
from vconsole.formats.pictures.fitting.choosing import Fitter
from vconsole.formats.pictures.fitting.mapping import refitted
from vconsole.formats.pictures.reading import decode
from vconsole.hardware.input.events import KeyEvent
from vconsole.hardware.profiles import PROFILES
from vconsole.host.desktop.host import Desktop
from vconsole.shell.viewer_runner import ViewerRunner

RANDOM = np.random.default_rng(2)
FALLS = neochrome([0, 0x700, 0x070, 0x007], b"\xff\xff\0\0\0\0\0\0" * 4000, 0x8013, 0x8007)


def seat_for(data, machine=None, mode=None):
    fitter = Fitter(decode(data))
    return ViewerRunner(Desktop(), "picture", fitter, fitter.machine_for(machine, mode), mode, None)


def hold(runner, key, ticks=1):
    runner.feed(KeyEvent(key, True))
    for _ in range(ticks):
        runner.tick()
    runner.feed(KeyEvent(key, False))
    runner.tick()


def test_a_degas_file_is_the_sts_own_memory_and_registers():
    screen, values = RANDOM.bytes(32000), [0x777, *range(0x120, 0x128), *range(7)]
    machine = seat_for(degas(values, screen)).core.machine
    assert (machine.name, machine.video.read(0, 32000)) == ("st", screen)
    assert list(machine.video.palette) == values


@pytest.mark.parametrize(
    ("planes", "view", "step", "home"),
    [
        (5, 0, 17, "ecs lores"),
        (6, 0x80, 17, "ecs ehb"),
        (6, 0x80, 1, "aga ehb"),
        (6, 0x800, 17, "ecs ham6"),
        (8, 0x800, 1, "aga ham8"),
    ],
)
def test_an_ilbm_is_the_amigas_own_planes(planes, view, step, home):
    body, colours = RANDOM.bytes(40 * planes * 256), noise(1, 64, step=step).tobytes().hex()
    data = ilbm([[0] * 320] * 256, planes, colours, view, body=body)
    runner = seat_for(data)
    assert "{machine} {mode}".format(**runner.summary()) == home
    stored = np.frombuffer(body, np.uint8).reshape(256, planes, 40).swapaxes(0, 1)
    stored = np.roll(stored, 2 * (planes == 8), axis=0)  # HAM8's control planes come first
    assert runner.core.machine.video.read(0, len(body)) == stored.tobytes()
    assert np.array_equal(runner.frame(captions=False), decode(data).rgb())


@pytest.mark.parametrize(
    ("size", "count", "step", "home"),
    [((320, 200), 200, 17, "vga 13h"), ((640, 350), 12, 85, "ega 10h")],
)
def test_a_pc_picture_finds_its_card(size, count, step, home):
    summary = seat_for(saved(noise(*size, count, step))).summary()
    assert "{machine} {mode}".format(**summary) == home


@pytest.mark.parametrize(("planes", "view"), [(6, 0x800), (8, 0x800), (5, 0)])
def test_a_large_picture_scrolls_and_shrinks(planes, view):
    colours = noise(1, 64).tobytes().hex()
    data = ilbm([[0] * 352] * 280, planes, colours, view, body=RANDOM.bytes(44 * planes * 280))
    runner, rgb = seat_for(data), decode(data).rgb()
    hold(runner, "right", 9)
    hold(runner, "down", 9)
    assert np.array_equal(runner.frame(captions=False)[:, 3:], rgb[24:, 35:])
    hold(runner, "space")
    whole = runner.frame(captions=False)
    hold(runner, "left", 9)
    assert np.array_equal(runner.frame(captions=False), whole)
    assert not np.array_equal(whole[:, 3:], rgb[24:, 35:])


def test_few_colours_fit_ham():
    rgb = noise(24, 16, 3)
    assert refitted(rgb, Machine("aga").video.modes["ham8"]).picture.rgb().shape == rgb.shape


def test_a_fit_that_cycles_wins_over_a_smoother_one():
    fitter = Fitter(decode(neochrome(range(0x700, 0x710), RANDOM.bytes(32000), 0x8013, 0x8007)))
    assert fitter.views("ecs")[0].picture.cycles == ((1, 3, 10),)


@pytest.mark.parametrize("machine", ["st", "aga", "vga"])
def test_colours_cycle_after_a_switch_too(machine):
    runner = seat_for(FALLS)
    runner.switch(machine)
    seen = []
    for _ in range(4):
        seen.append(runner.frame(captions=False)[100, 100].tolist())
        hold(runner, "q", 5)
    assert seen == [[255, 0, 0], [0, 0, 255], [0, 255, 0], [255, 0, 0]]


def test_the_caption_toggles_and_escape_leaves():
    runner = seat_for(FALLS)
    assert not np.array_equal(runner.frame(), runner.frame(captions=False))
    hold(runner, "return")
    assert np.array_equal(runner.frame(), runner.frame(captions=False))
    hold(runner, "escape")
    assert runner.over


@pytest.mark.parametrize("machine", PROFILES)
def test_every_mode_scans_out_what_was_fitted(machine):
    video, rgb = Machine(machine).video, sunset(24, 16)
    for mode in (each for each in video.modes.values() if not each.text):
        fitted = refitted(rgb, mode)
        video.set_mode(mode.name)
        fitted.write_palette(video)
        fitted.write_vram(video)
        shown = video.scanout()[(mode.height - 16) // 2 :, (mode.width - 24) // 2 :][:16, :24]
        assert np.array_equal(shown, fitted.picture.rgb()), mode.name
        assert abs((shown.astype(int) - rgb).mean(axis=(0, 1)) @ (0.3, 0.59, 0.11)) < 25


@pytest.mark.parametrize(("machine", "mode"), [("ecs", None), ("st", "medium"), ("tt", "tt-low")])
def test_a_circle_stays_round(machine, mode):
    runner = seat_for(saved(sunset(500, 700)), machine, mode)
    white, shown = runner.frame(captions=False).min(axis=2) > 200, runner.core.machine.video.mode
    width, height = white.sum(axis=1).max(), white.sum(axis=0).max()
    assert width * shown.aspect / height == pytest.approx(1, abs=0.05)
    assert shown.name == (mode or "ham6")


def command(*arguments):
    return CliRunner().invoke(app, [str(each) for each in arguments])


def test_view_and_convert_agree(tmp_path):
    source, shot, out = tmp_path / "Été.NEO", tmp_path / "shot.png", tmp_path / "out.png"
    source.write_bytes(FALLS)
    result = command("view", source, "--mode", "0DH", "--headless", "--screenshot", shot)
    assert json.loads(result.stdout)["mode"] == "0dh"
    assert command("convert", source, out, "--mode", "0dh").exit_code == 0
    assert np.array_equal(rgb_of(shot.read_bytes()), rgb_of(out.read_bytes()))


def test_a_refusal_has_status_2_and_harms_no_file(tmp_path):
    good, bad, link = tmp_path / "a.pi1", tmp_path / "b.neo", tmp_path / "link.png"
    good.write_bytes(degas([]))
    bad.write_bytes(FALLS[:500])
    link.symlink_to(good)
    for cause, *arguments in [
        ("b.neo: truncated", "convert", bad, good),
        ("b.neo: truncated", "view", bad, "--headless"),
        ("being read", "convert", good, good),
        ("being read", "convert", good, link),
        ("being read", "view", good, "--headless", "--screenshot", good),
    ]:
        result = command(*arguments)
        assert (result.exit_code, cause in result.stderr) == (2, True)
    assert good.read_bytes() == degas([])
