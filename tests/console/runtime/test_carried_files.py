"""Which stored files go into snapshots and replays, and what a link does to them."""

import zlib

import pytest

from tests.support import console_on_disk, full_disk, run_together, tap
from vbios import Button, Cart, Local
from vconsole import Console
from vconsole.runtime.loading.loader import load_cart
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.rewind import Rewinder
from vconsole.runtime.stored.replay import parse_replay


class Reader(Cart):
    text: str = ""
    count: int = 0
    landed: list[bool] = []

    def update(self, system):
        if system.keyboard.pressed("r"):
            self.text = system.texts.load("PUBLIC")
        if system.keyboard.pressed("l"):
            self.count = len(system.texts.names())
        if system.keyboard.pressed("w"):
            self.landed.append(system.texts.store("draft", "new"))


@pytest.fixture
def reader(tmp_path):
    for name in ("public", "diary", "draft"):
        (tmp_path / f"{name}.txt").write_text(f"{name} words")
    console = console_on_disk(Reader, tmp_path)
    console._core.record()
    return console


def replayed(console):
    playback = Playback(parse_replay(recording(console._core)), load_cart(Reader))
    list(playback.play())
    assert playback.first_difference is None
    return playback.core.program.cart


def test_only_opened_files_are_carried(reader):
    tap(reader, "r", "w")
    for data in (reader.snapshot(), recording(reader._core)):
        body = zlib.decompress(data[22:])
        assert (b"public words" in body, b"diary" in body, b"draft words" in body) == (1, 0, 0)
    assert replayed(reader).text == "public words"


def test_a_listing_carries_names_alone(reader):
    tap(reader, "l")
    assert b"words" not in zlib.decompress(recording(reader._core)[22:])
    assert replayed(reader).count == 3


def test_a_failed_write_fails_in_the_replay_and_after_a_rewind(reader):
    rewinder = Rewinder(reader._core)
    with full_disk():
        tap(reader, "w", "w")
    rewinder.back(2)
    tap(reader, "w")
    assert reader.cart.landed == replayed(reader).landed == [False, True]


class Quest(Cart, players=2):
    steps: int = 0
    over: bool = False
    best: Local[list[int]] = []
    updates: Local[int] = 0
    switches: Local[int] = 0

    def on_machine(self, system):
        self.switches += 1

    def update(self, system):
        self.updates += 1
        self.steps += system.pads[1].held(Button.B)
        if system.ticks < 60:
            system.saves.store(f"t{system.ticks}", self.steps + system.link.plugged)
        if not self.over and system.pads[1].held(Button.A):
            self.over = True
            system.scores.submit(100)
            self.best = [score.points for score in system.scores.table()]


def test_rollback_loses_no_write_and_the_guest_keeps_its_own_saves(tmp_path):
    console_on_disk(Quest, tmp_path / "guest").run(1)
    own = (tmp_path / "guest/t0.vsave").read_bytes()
    host, guest = (console_on_disk(Quest, tmp_path / side) for side in ("host", "guest"))
    host.link(guest, latency=60, jitter=40, seed=1)
    for tick in range(160):
        (guest.press if tick // 3 % 2 else guest.release)(Button.B)
        run_together((host, guest), 1)
    for side in ("host", "guest"):
        assert len(list((tmp_path / side).glob("t*.vsave"))) == 60
    assert (tmp_path / "guest/t0.vsave").read_bytes() == own
    assert (tmp_path / "guest/t0.linked").read_bytes() == (tmp_path / "host/t0.vsave").read_bytes()


def test_local_fields_follow_the_corrected_run():
    host, guest = Console(Quest), Console(Quest)
    host.link(guest, latency=60)
    run_together((host, guest), 60)
    guest.press(Button.A)
    switches = host.cart.switches
    for _ in range(8):
        host.switch("st")
        run_together((host, guest), 2)
    assert host.cart.best == guest.cart.best == [100]
    assert host.cart.updates == host._core.program.state.ticks
    assert host.cart.switches == switches + 8
