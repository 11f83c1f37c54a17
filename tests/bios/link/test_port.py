import pytest

from tests.support import run_together
from vbios import Cart, Local, Number
from vconsole import Console, ConsoleError

PAYLOAD = bytes(range(256)) * 16


class Pipe(Cart, settings={"baud": Number(9600, low=50, high=115_200)}):
    to_send: Local[bytes] = b""
    heard: Local[bytes] = b""

    def update(self, system):
        system.link.open(system.settings["baud"])
        self.to_send = self.to_send[system.link.write(self.to_send) :]
        self.heard += system.link.read()
        if system.keyboard.pressed("q"):
            system.quit()


def pair(baud, **faults):
    consoles = [Console(Pipe, machine, settings={"baud": baud}) for machine in ("vga", "st")]
    consoles[0].link(consoles[1], **faults)
    return consoles


@pytest.mark.parametrize("baud", [300, 9600, 115_200])
def test_the_line_carries_a_tenth_of_the_baud_rate_through_switches(baud):
    one, other = consoles = pair(baud)
    one.cart.to_send = data = PAYLOAD * 4
    for machine in ("aga", "cga", "tt"):
        run_together(consoles, 20)
        one.switch(machine)
        other.switch(machine)
    assert data.startswith(other.cart.heard)
    assert len(other.cart.heard) == pytest.approx(baud / 10, rel=0.05, abs=2)


@pytest.mark.parametrize("sender", [0, 1])
def test_latency_applies_each_way(sender):
    consoles = pair(9600, latency=100)
    consoles[sender].cart.to_send = b"x"
    run_together(consoles, 7)
    assert consoles[1 - sender].cart.heard == b""
    run_together(consoles, 2)
    assert consoles[1 - sender].cart.heard == b"x"


def heard_through(**faults):
    one, other = consoles = pair(115_200, **faults)
    one.cart.to_send = PAYLOAD
    run_together(consoles, 60)
    return other.cart.heard


def test_faults_are_seeded_and_as_frequent_as_asked():
    assert heard_through(jitter=200) == PAYLOAD
    assert len(heard_through(loss=0.1)) == pytest.approx(0.9 * len(PAYLOAD), rel=0.02)
    flipped = [(a ^ b).bit_count() for a, b in zip(heard_through(flip=0.1), PAYLOAD, strict=True)]
    assert (max(flipped), sum(flipped)) == (1, pytest.approx(410, rel=0.15))
    assert (
        heard_through(loss=0.1, seed=1)
        == heard_through(loss=0.1, seed=1)
        != heard_through(loss=0.1)
    )


def test_last_words_leave_before_the_cart_ends():
    one, other = consoles = pair(1200)
    one.cart.to_send = b"goodbye, and thanks"
    one.press("q")
    run_together(consoles, 30)
    assert (one.finished, other.cart.heard) == (True, b"goodbye, and thanks")


def test_wrong_links_are_refused():
    one, other = pair(9600)
    with pytest.raises(ConsoleError, match="not linked yet"):
        one.link(Console(Pipe))
    with pytest.raises(ConsoleError, match="loss must be from 0 to 1"):
        Console(Pipe).link(Console(Pipe), loss=5)
    with pytest.raises(ConsoleError, match="off while linked"):
        other.restore(other.snapshot())
