"""Pages and desktop consoles in the rooms of a real `vconsole serve`."""

import json
import subprocess
from contextlib import contextmanager

import pytest

from tests.browser.driving import wait_for_frame
from tests.support import COMMAND, SUMO

PROGRAM = "vconsole.app.shell.runner.core.program"
STEPS = f"{PROGRAM}.link_report.steps"
MINUTES = 240_000


@pytest.fixture(scope="module")
def site():
    command = [*COMMAND, "serve", "linewars", "boboli", SUMO, "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield next(line for line in server.stdout if line.startswith("Play at")).split()[-1]
        server.terminate()


@contextmanager
def desktop(site, cart, room, ticks):
    link = f"{site.replace('http', 'ws')}link/{room}"
    options = ["--headless", f"--ticks={ticks}", "--set=autoplay=on", "--machine=st"]
    command = [*COMMAND, "run", cart, "--link", link, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def goes_on(page, steps=60):
    page.wait_for_function(f"{STEPS} > {page.evaluate(STEPS) + steps}", timeout=MINUTES, polling=99)


def hide(page, hidden):
    page.evaluate(
        """value => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""",
        hidden,
    )


def test_a_page_and_a_desktop_play_boboli_to_the_same_world(open_page, site):
    room = "boboli-together-1"
    page = open_page(f"cart=boboli&ticks=900&set=autoplay=on#room={room}")
    with desktop(site, "boboli", room, 900) as other:
        page.wait_for_function("vconsole.report", timeout=MINUTES, polling=200)
        theirs = json.loads(other.communicate(timeout=60)[0])
    ours = page.evaluate("vconsole.report")
    assert (ours["link_ticks"], ours["world_hash"]) == (900, theirs["world_hash"])
    assert ("failed" in ours, other.returncode) == (False, 0)


def test_a_page_and_a_desktop_finish_a_linewars_duel(open_page, site):
    room, match = "linewars-together-1", f"{PROGRAM}.cart.duel?.match"
    page = open_page(f"cart=linewars&seed=3&set=autoplay=on#room={room}")
    with desktop(site, "linewars", room, 100_000):
        page.wait_for_function(f"{match}?.round > 1", timeout=MINUTES, polling=200)
        same = page.evaluate(f"[...{PROGRAM}.link_report.same.values()]")
    assert set(same) == {True}


def test_an_invited_friend_is_in_the_game_and_stays_through_hiding_and_reloads(open_page, site):
    host = open_page("cart=sumo")
    host.get_by_role("button", name="Invite").click()
    host.locator("#invitation").wait_for()
    link = host.input_value("#invitation")
    assert len(link.partition("#room=")[2]) >= 22
    guest = open_page(link.removeprefix(site))
    goes_on(guest, 200)

    hide(host, True)
    guest.wait_for_function("/paused/i.test(vconsole.app.shell.runner.core.status)")
    hide(host, False)
    goes_on(guest)

    for page, other in ((guest, host), (host, guest)):
        before = other.evaluate(STEPS)
        page.reload()
        wait_for_frame(page)
        goes_on(other)
        assert page.evaluate(STEPS) > before
    step = host.evaluate(STEPS) - 20
    hashes = [
        page.evaluate(f"{PROGRAM}.link_report.hashes.get({step}).hex()") for page in (host, guest)
    ]
    assert hashes[0] == hashes[1]

    third = open_page(link.removeprefix(site), wait=False)
    third.get_by_text("two players already").wait_for(timeout=MINUTES)
