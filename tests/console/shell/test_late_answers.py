"""A host name that is found after the player has gone on to something else."""

import threading
from concurrent.futures import wait
from unittest import mock

import pytest

from vconsole.hardware.input.events import KeyEvent
from vconsole.host.desktop.host import Desktop
from vconsole.runtime.link import loop
from vconsole.shell.shell import Shell


def answered_after(action, monkeypatch):
    found, closed, cable = threading.Event(), threading.Event(), loop()[1]
    cable.close = closed.set
    opening = mock.Mock(side_effect=lambda _: found.wait(20) and cable)
    monkeypatch.setattr("vconsole.host.desktop.host.open_cable", opening)
    shell = Shell(Desktop(), [])
    shell.play("linewars", "tcp://127.0.0.1:1990?latency=70")
    answer = shell._connecting[2]._cable
    action(shell)
    front = shell.front
    found.set()
    wait([answer])
    shell.tick()
    return shell, front, closed


@pytest.mark.parametrize(
    "action",
    [
        lambda shell: shell.play("xhess"),
        lambda shell: shell.play("no such cart"),
        lambda shell: shell.feed(KeyEvent("down", True)),
        Shell.open_menu,
        Shell.show_boot_menu,
        Shell.close,
    ],
)
def test_it_replaces_nothing_and_its_cable_is_closed(action, monkeypatch):
    shell, front, closed = answered_after(action, monkeypatch)
    assert shell.front is front
    assert closed.wait(20)


def test_a_player_who_has_waited_gets_the_game_with_the_faults_asked_for(monkeypatch):
    shell, _, closed = answered_after(lambda s: s.feed(KeyEvent("return", False)), monkeypatch)
    assert (shell.runner.title, shell.runner._faults.latency) == ("LineWars", 70)
    assert not closed.is_set()
