import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import SUMO, console_on_disk, run_together, write_cart
from vbios import Button, Cart, Local, Number
from vbios.link.packets import framed
from vconsole import Console
from vconsole.runtime.contract.steps import Pause
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.stored.replay import parse_replay


class Log(Cart, players=2, settings={"size": Number(1, low=1, high=9)}):
    start: tuple[int, int] = (0, 0)
    presses: list[tuple[int, int]] = []
    updates: Local[int] = 0

    def on_start(self, system):
        self.start = (system.random.bits(), system.settings["size"])

    def update(self, system):
        self.updates += 1
        for player, pad in enumerate(system.pads):
            if pad.pressed(Button.A):
                self.presses.append((system.ticks, player))
        # This happens on a wrong guess too: that player 1 is still holding B.
        if system.pads[1].held(Button.B):
            system.scores.submit(system.ticks)
        if system.pads[0].pressed(Button.SELECT):
            system.quit()

    def draw(self, screen):
        screen.clear(15 * screen.player)


def linked(cart=Log, **faults):
    consoles = [Console(cart, "vga", seed=1), Console(cart, "st", seed=2)]
    consoles[0].link(consoles[1], **faults)
    return consoles


def rollbacks(console):
    return console._core.program._automatic.rollback.rollbacks


@pytest.mark.slow
def test_ten_thousand_ticks_on_a_slow_bad_line():
    one, other = consoles = linked(SUMO, latency=100, loss=0.005, flip=0.005)
    hands = random.Random(0)
    while min(one.link_ticks, other.link_ticks) < 10_000:
        for console in consoles:
            hands.choice([console.press, console.release])(hands.choice(list(Button)[:5]))
        if hands.random() < 0.01:
            other.switch(hands.choice(["aga", "cga", "tt"]))
        run_together(consoles, 5)
        assert one.ticks < 10_500
    assert one.world_hash(10_000) == other.world_hash(10_000) != one.world_hash(9_999)
    assert min(map(rollbacks, consoles)) > 200
    assert sum(one.cart.wins) > 10
    assert [console._core.status for console in consoles] == ["", ""]


def test_both_start_from_the_hosts_seed_and_settings(home):
    host = Console(Log, seed=5, settings={"size": 7})
    guest = console_on_disk(Log, home, size=2)
    alone = Console(Log, seed=5, settings={"size": 7})
    guest.run(50)
    host.link(guest)
    run_together([host, guest], 60)
    alone.run(30)
    assert host.world_hash(30) == guest.world_hash(30) == alone.state_hash()
    assert (host.frame().max(), guest.frame().min()) == (0, 255)
    assert [path.stem for path in home.glob("*.vsave")] == ["_link-keys"]


def test_input_is_delayed_by_two_ticks_and_local_fields_are_not_run_twice():
    host, guest = consoles = linked(latency=80)
    run_together(consoles, 60)
    now = guest._core.program.state.ticks
    guest.press(Button.A)
    guest.release(Button.A)
    run_together(consoles, 30)
    assert host.cart.presses == guest.cart.presses == [(now + 2, 1)]
    assert rollbacks(host) > 0
    assert host.cart.updates == host._core.program.state.ticks


def test_saves_are_written_once_and_only_for_what_really_happened(tmp_path):
    host, guest = consoles = [console_on_disk(Log, tmp_path / name) for name in "ab"]
    host.link(guest, latency=100)
    run_together(consoles, 60)
    now = guest._core.program.state.ticks
    guest.press(Button.B)
    guest.release(Button.B)
    run_together(consoles, 40)
    for name in "ab":
        table = console_on_disk(Log, tmp_path / name)._core.program.scores.table()
        assert [score.points for score in table] == [now + 2]
    assert rollbacks(host) == 2


def test_it_runs_at_most_eight_ticks_ahead_then_says_that_it_waits():
    host, _ = consoles = linked()
    run_together(consoles, 60)
    host.run(59)
    assert host._core.program.state.ticks - host.link_ticks == 8
    assert "Waiting" in host._core.status
    assert host.frame().any()  # the caption, over a black picture


def test_a_paused_peer_is_shown_as_paused_for_as_long_as_it_lasts():
    host, guest = consoles = linked(latency=30)
    run_together(consoles, 60)
    guest._core.do(Pause(True))
    run_together(consoles, 600)
    assert (host._core.status, host.link_ticks < 70) == ("The other player has paused", True)
    guest._core.do(Pause(False))
    run_together(consoles, 100)
    assert (host._core.status, host.world_hash(130)) == ("", guest.world_hash(130))


def test_quitting_ends_both():
    host, guest = consoles = linked(latency=100)
    run_together(consoles, 60)
    host.press(Button.SELECT)
    run_together(consoles, 100)
    assert host.finished
    assert (guest.finished, guest.state_hash()) == (True, host.state_hash())


def test_another_cart_or_version_is_named(tmp_path):
    def version(number):
        folder = tmp_path / number / "game"
        write_cart(folder / "__init__.py", "class Game(Cart, players=2): pass")
        (folder / "cart.toml").write_text(f"version = '{number}'")
        return folder

    for carts, messages in (
        ((Log, SUMO), ["runs sumo, not log", "runs log, not sumo"]),
        ((version("1.0"), version("1.1")), ["version 1.1, not 1.0", "version 1.0, not 1.1"]),
    ):
        consoles = [Console(cart) for cart in carts]
        consoles[0].link(consoles[1])
        run_together(consoles, 30)
        assert all(m in c._core.status for m, c in zip(messages, consoles, strict=True))
        assert consoles[0].link_ticks == 0


def test_an_absent_peer_and_a_stranger():
    host, stranger = linked()
    host.run(400)
    assert host._core.status == "Waiting for the other console"
    stranger._core.line.cable.send(b"GET / HTTP/1.1\r\n\r\n")
    host.run(200)
    assert "not this game" in host._core.status


def test_a_linked_run_replays_without_its_peer():
    host, guest = consoles = [Console(SUMO, settings={"autoplay": "on"}) for _ in range(2)]
    guest._core.record()
    host.link(guest, latency=60, loss=0.01)
    run_together(consoles, 300)
    playback = Playback(parse_replay(recording(guest._core)), guest._core.cartridge)
    list(playback.play())
    assert playback.first_difference is None
    assert playback.core.program.link_report.hashes[250].hex() == host.world_hash(250)


STARTS = [b"Di", b"Di\0\x08\0\x08", b"Dt", b"Dt\0\0", b"Pi", b"H\1", b"H", b"D", b""]
STARTS += [b"Do", b"Do\1", b"Do\1" + bytes(16), b"Dw\0\0\0\1", b"Dr"]


@given(st.lists(st.tuples(st.sampled_from(STARTS), st.binary(max_size=80), st.booleans())))
def test_any_bytes_from_a_peer_are_survived(packets):
    host, guest = consoles = linked()
    run_together(consoles, 20)
    game = host._core.program._automatic.rollback
    for start, rest, sound in packets:
        guest._core.line.cable.send(framed(start + rest) if sound else start + rest)
        host.run(2)
    assert max(len(game.local), len(game._remote), len(game._checkpoints)) < 128
