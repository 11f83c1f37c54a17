"""An automatically linked game outlasts outages, restarts, desyncs and the end of the day."""

import random
import zlib

import pytest

from tests.bios.link.outage import cut
from tests.support import FIXTURES, SUMO, console_on_disk, run_together, tap
from vbios import Button, Cart, Local, Number
from vbios.link.transfer import MAX_BYTES, Incoming, Outgoing, TransferError
from vconsole import Console
from vconsole.host.desktop.disk import FolderDrive
from vconsole.runtime.core import Core
from vconsole.runtime.link import Faults, loop
from vconsole.runtime.loading.loader import load_cart
from vconsole.runtime.playback import Playback, recording
from vconsole.runtime.stored.replay import parse_replay, read_replay

BAD = {"latency": 100, "loss": 0.005, "flip": 0.005}


class Walk(Cart, players=2, settings={"stride": Number(1, low=1, high=9)}):
    places: list[int] = [0, 0]
    presses: int = 0
    luck: int = 0
    me: Local[int] = 0

    def on_machine(self, system):
        self.me = system.player

    def update(self, system):
        self.luck = system.random.bits()
        for player, pad in enumerate(system.pads):
            self.places[player] += pad.held(Button.RIGHT) * system.settings["stride"]
            self.presses += pad.pressed(Button.RIGHT)
        if system.confirmed:
            system.saves.store("places", self.places, list[int])


class Names(Cart, players=2):
    names: list[str] = ["", ""]
    both: str = ""

    def update(self, system):
        self.both += system.keyboard.text
        for player, keyboard in enumerate(system.keyboards):
            if keyboard.pressed("backspace", repeat=True):
                self.names[player] = self.names[player][:-1]
            self.names[player] += keyboard.text + "!" * keyboard.pressed("return")


def linked(cart=Walk, folder=None, ticks=100, **faults):
    consoles = [console_on_disk(cart, folder / n) if folder else Console(cart) for n in "01"]
    consoles[0].link(consoles[1], **faults)
    run_together(consoles, ticks)
    return consoles


def replace(consoles, side, console, **faults):
    cable, consoles[side] = consoles[side]._core.line.cable, console
    console._core.plug(cable, Faults(**faults), nonce=b"started again")


def agreed(consoles):
    tick = min(console.link_ticks for console in consoles)
    assert consoles[0].world_hash(tick) == consoles[1].world_hash(tick)
    assert [console._core.status for console in consoles] == ["", ""]
    return tick


def rollback(console):
    return console._core.program._automatic.rollback


@pytest.mark.parametrize("carrier", [True, False])
def test_it_waits_out_an_outage_and_goes_on(carrier):
    consoles = linked(latency=30)
    before = agreed(consoles)
    with cut(consoles, carrier):
        run_together(consoles, 700)
        assert all("Waiting" in console._core.status for console in consoles)
    run_together(consoles, 100)
    assert before + 50 < agreed(consoles) < before + 120


@pytest.mark.parametrize("side", [0, 1])
def test_an_end_that_starts_again_is_sent_the_world(side, tmp_path):
    consoles = linked(folder=tmp_path, ticks=0, latency=30)
    consoles[1 - side].press(Button.RIGHT)
    run_together(consoles, 300)
    replace(consoles, side, console_on_disk(Walk, tmp_path / str(side), stride=5), latency=30)
    run_together(consoles, 100)
    assert 320 < agreed(consoles) < 400
    cart = consoles[side].cart
    assert (320 < cart.places[1 - side] < 400, cart.presses, cart.me) == (True, 1, side)


def test_the_right_console_of_a_duo_comes_back_although_it_stores_nothing(tmp_path):
    def right():
        drive, console = FolderDrive(tmp_path), Console(Walk)
        drive.writable, console._core = False, Core(load_cart(Walk), "vga", drive=drive)
        return console

    consoles = [console_on_disk(Walk, tmp_path), right()]
    consoles[0].link(consoles[1])
    run_together(consoles, 100)
    replace(consoles, 1, right())
    run_together(consoles, 60)
    assert agreed(consoles) > 100


def test_a_stranger_is_sent_nothing(tmp_path):
    consoles = linked(folder=tmp_path)
    replace(consoles, 1, Console(Walk))
    run_together(consoles, 100)
    assert (consoles[1].link_ticks, consoles[1].cart.luck) == (0, 0)
    assert "in progress" in consoles[1]._core.status


def meet(folder, names, snapshots=(None, None)):
    consoles = [console_on_disk(Walk, folder / name) for name in names]
    for console, snapshot in zip(consoles, snapshots, strict=True):
        if snapshot:
            console.restore(snapshot)
    for console, cable in zip(consoles, loop(), strict=True):
        console._core.plug(cable, Faults(), nonce=repr((cable.host, names, snapshots)).encode())
    run_together(consoles, 100)
    return consoles


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize("continued", [(0,), (1,), (0, 1)])
def test_a_game_is_taken_up_after_games_with_others(continued, swapped, tmp_path):
    first = meet(tmp_path, "ab")
    kept = [first[side].snapshot() if side in continued else None for side in (0, 1)]
    for others in ("ac", "db", "ca"):
        assert agreed(meet(tmp_path, others)) < 100
    order = -1 if swapped else 1
    assert agreed(meet(tmp_path, "ab"[::order], kept[::order])) > 150


def test_the_partner_of_another_game_is_a_stranger_to_this_one(tmp_path):
    ours, theirs = meet(tmp_path, "ab")[0].snapshot(), meet(tmp_path, "ac")[1].snapshot()
    _, guest = meet(tmp_path, "ac", (ours, None))
    assert (guest.link_ticks, "in progress" in guest._core.status) == (0, True)
    both = meet(tmp_path, "ac", (ours, theirs))
    assert ["in another game" in console._core.status for console in both] == [True, True]


@pytest.mark.parametrize("continued", [(0,), (1,), (0, 1)])
def test_the_furthest_world_is_taken_up_another_day(continued, tmp_path):
    consoles, snapshots = linked(folder=tmp_path, latency=50), {}
    for side in continued:
        run_together(consoles, 100)
        snapshots[side], last = consoles[side].snapshot(), consoles[side].link_ticks
    run_together(consoles, 30)
    later = [console_on_disk(Walk, tmp_path / name) for name in "01"]
    for side, snapshot in snapshots.items():
        later[side].restore(snapshot)
    assert later[side].state_hash() == consoles[0].world_hash(last)
    later[0].link(later[1])
    run_together(later, 60)
    assert last + 20 < agreed(later) < last + 60
    assert later[0].world_hash(last + 20) == consoles[0].world_hash(last + 20)


@pytest.mark.parametrize("by_snapshot", [False, True])
def test_the_guest_goes_on_alone_with_the_same_pad_and_spares_its_saves(by_snapshot, tmp_path):
    tap(console_on_disk(Walk, tmp_path / "1"), Button.A)
    own = (tmp_path / "1/places.vsave").read_bytes()
    _, guest = linked(folder=tmp_path, latency=100)
    confirmed = guest.world_hash()
    if by_snapshot:
        snapshot, guest = guest.snapshot(), console_on_disk(Walk, tmp_path / "1")
        guest.restore(snapshot)
    else:
        guest.unlink()
    assert guest.state_hash() == confirmed
    guest.press(Button.RIGHT | Button.A)
    guest.run(10)
    assert (guest.cart.places, guest.cart.me) == ([0, 10], 1)
    assert (tmp_path / "1/places.vsave").read_bytes() == own
    assert [*(tmp_path / "1").rglob("*linked*")]


@pytest.mark.parametrize("faults", [{}, BAD, {"latency": 300}])
def test_a_desync_is_named_at_both_ends_and_the_hosts_world_wins(faults):
    class Leaky(Cart, players=2):
        sound: int = 0
        x: int = 0

        def update(self, system):
            self.x += system.ticks == 99 and system.display.family == "pc"

    consoles, told = [Console(Leaky, "vga"), Console(Leaky, "st")], []
    consoles[0].link(consoles[1], **faults)
    run_together(consoles, 450)
    for console in consoles:
        console._core.notices.report(told.append)
    assert ["at tick 100, in self.x." in each for each in told] == [True, True]
    assert (agreed(consoles) > 200, consoles[1].cart.x) == (True, 1)


@pytest.mark.parametrize(("latency", "delay"), [(0, 2), (100, 2), (150, 3), (300, 12)])
def test_the_delay_follows_the_round_trip_and_keeps_full_speed(latency, delay):
    host, _ = consoles = linked(ticks=200, latency=latency)
    before = host.link_ticks
    run_together(consoles, 200)
    assert (host.link_ticks - before, rollback(host).delay) == (200, delay)


def test_typing_reaches_both_ends_in_order_and_replays():
    host, guest = consoles = [Console(Names), Console(Names)]
    guest._core.record()
    host.link(guest, **BAD)
    run_together(consoles, 100)
    host.type("Adx\ba Lovelace\n")
    guest.type("Zoë😀" * 5)
    run_together(consoles, 80)
    assert host.cart.names == guest.cart.names == ["Ada Lovelace!", "Zoë😀" * 5]
    assert sorted(guest.cart.both) == sorted("Adxa Lovelace" + "Zoë😀" * 5)
    playback = Playback(parse_replay(recording(guest._core)), guest._core.cartridge)
    list(playback.play())
    assert (playback.first_difference, playback.core.program.cart) == (None, guest.cart)


def test_a_cart_that_reads_no_text_is_not_rolled_back_for_it():
    host, guest = consoles = linked(latency=100)
    guest.type("hello\b")
    run_together(consoles, 40)
    assert rollback(host).rollbacks == 0


def test_a_world_that_does_not_fit_is_refused_and_changes_nothing(tmp_path):
    consoles = linked(folder=tmp_path)
    sender = consoles[0]._core.program._automatic
    sender._parts = sender._parts._replace(share=lambda: b"\x91" * 5000)
    replace(consoles, 1, console_on_disk(Walk, tmp_path / "1"))
    before = consoles[1].state_hash()
    run_together(consoles, 60)
    assert "cannot be handed over: damaged" in consoles[1]._core.status
    assert consoles[1].state_hash() == before


def test_a_transfer_has_limits():
    with pytest.raises(TransferError, match="limit"):
        Outgoing(random.Random(0).randbytes(1 << 20))
    with pytest.raises(TransferError, match="limit"):
        Incoming().take(b"w\0\0\xff\xffx")
    packed, incoming = zlib.compress(bytes(MAX_BYTES + 1)), Incoming()
    *first, last = (
        b"w" + (at // 48).to_bytes(2) + (-(-len(packed) // 48)).to_bytes(2) + packed[at : at + 48]
        for at in range(0, len(packed), 48)
    )
    assert not any(map(incoming.take, first))
    with pytest.raises(TransferError, match="limit"):
        incoming.take(last)


def test_a_stored_replay_of_protocol_2():
    """The host's, on a bad line of 200 ms, with an outage and a guest that was started again."""
    playback = Playback(read_replay(FIXTURES / "format-2/sumo-host.vreplay"), load_cart(SUMO))
    list(playback.play())
    guests = "c975adbb8e8b091d5b6edd2e56543fbf"
    ours = playback.core.program.link_report.hashes[490].hex()
    assert (playback.first_difference, ours) == (None, guests)
