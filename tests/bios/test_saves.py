import errno
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vbios import Record, Score
from vbios.saves import SAVE, Saves
from vbios.scores import Scores
from vconsole import ConsoleError, StateError
from vconsole.hardware.storage import MemoryDrive
from vconsole.host.disk import FolderDrive, cart_folder

PRELUDE = """
import sys
from pathlib import Path
from vbios.saves import Saves
from vbios.scores import Scores
from vconsole.host.disk import FolderDrive
saves = Saves(FolderDrive(Path(sys.argv[1])), sys.exit)
"""


class Hero(Record):
    name: str = ""
    bag: dict[tuple[int, int], str] = {}


@pytest.fixture
def notices():
    return []


@pytest.fixture
def reopen(home, notices):
    return lambda: Saves(FolderDrive(home), notices.append)


def test_values_last_from_run_to_run(reopen, notices):
    hero = Hero("Zoë", {(1, 2): "key"})
    saves = reopen()
    saves.store("slot-1", hero)
    saves.store("party", [hero], list[Hero])
    saves.store("gone", 1)
    saves.delete("gone")
    for each in (saves, reopen()):
        assert (each.load("slot-1", Hero), each.load("party", list[Hero])) == (hero, [hero])
        assert (each.load("gone", int), each.names()) == (None, ["party", "slot-1"])
    assert notices == []


def test_the_folder_is_under_vconsole_home(home):
    assert cart_folder("linewars") == home / "carts" / "linewars"


@pytest.mark.parametrize("name", ["", "../x", "A", "_settings", "x" * 41, "a\n"])
def test_a_wrong_name_is_refused(reopen, name):
    with pytest.raises(ConsoleError, match="a save's name"):
        reopen().store(name, 1)


def test_limits(reopen):
    with pytest.raises(ConsoleError, match="limited to 1 MB"):
        reopen().store("big", bytes(1 << 20))
    with pytest.raises(StateError, match="set"):
        reopen().store("bag", {1})
    saves = Saves(MemoryDrive(), print)
    for number in range(256):
        saves.store(str(number), 0)
    with pytest.raises(ConsoleError, match="at most 256"):
        saves.store("more", 0)


@pytest.mark.parametrize("first", ["load", "store"])
@pytest.mark.parametrize("bad", [b"", b"junk", SAVE.pack(b"\x01")[:-3], bytes(2 << 20)], ids=len)
def test_an_unreadable_file_is_set_aside(reopen, home, notices, bad, first):
    home.mkdir()
    for _ in range(2):
        (home / "slot.vsave").write_bytes(bad)
        saves = reopen()
        if first == "load":
            assert saves.load("slot", int) is None
        saves.store("slot", 5)
    assert reopen().load("slot", int) == 5
    assert [path.read_bytes() for path in home.glob("*.unreadable")] == [bad, bad]
    assert len(notices) == 2
    assert "slot.unreadable" in notices[0]


def test_a_file_of_another_type_is_set_aside_too(reopen, home):
    reopen().store("slot", "text")
    assert reopen().load("slot", Hero) is None
    assert len(list(home.glob("*.unreadable"))) == 1


@given(st.binary(max_size=40))
def test_arbitrary_contents_never_raise(junk):
    for data in (junk, SAVE.pack(junk)):
        saves = Saves(MemoryDrive({"_scores-main": data}), lambda _: None)
        assert Scores(saves, {}).submit(1) == 0


def test_a_full_disk_leaves_the_old_file_and_the_game_running(reopen, home, notices, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    saves = reopen()
    saves.store("slot", 1)
    monkeypatch.setattr(os, "fsync", full)
    saves.store("slot", 2)
    assert (saves.load("slot", int), reopen().load("slot", int)) == (2, 1)
    assert notices == ["Could not save slot: No space left on device"]
    assert list(home.glob(".*.tmp")) == []


def test_a_kill_at_any_moment_leaves_a_whole_file(reopen, home, notices):
    script = (
        PRELUDE + "for n in range(10**9):\n saves.store('slot', [n] * 50000)\n print(flush=True)"
    )
    for delay in range(5):
        with subprocess.Popen(
            [sys.executable, "-c", script, home], stdout=subprocess.PIPE
        ) as writer:
            writer.stdout.readline()
            time.sleep(0.003 * delay)
            writer.kill()
        slot = reopen().load("slot", list[int])
        assert slot == [slot[0]] * 50000
    assert notices == []


def test_two_consoles_at_once_lose_nothing(reopen, home):
    script = (
        PRELUDE
        + "input()\nfor n in range(60): Scores(saves, {}).submit(n, sys.argv[2], table=str(n // 5))"
    )
    writers = [
        subprocess.Popen([sys.executable, "-c", script, home, name], stdin=subprocess.PIPE)
        for name in "ab"
    ]
    time.sleep(0.5)
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.close()
    assert [writer.wait(60) for writer in writers] == [0, 0]
    kept = [score for n in range(12) for score in Scores(reopen(), {}).table(str(n))]
    assert sorted((s.points, s.name) for s in kept) == [(n, x) for n in range(60) for x in "ab"]


def test_scores_rank_and_practice_never_displaces_a_fair_score(reopen):
    scores = Scores(reopen(), {})
    assert [scores.submit(points, "A") for points in (5, 7, 5, *range(20, 27))] == [0, 0, 2] + [
        0
    ] * 7
    assert scores.submit(5) is None
    scores._practice = True
    assert scores.submit(999, "B", "wave 9") == 10
    assert not scores.practice
    table = Scores(reopen(), {}).table()
    assert [score.points for score in table[:10]] == [*range(26, 19, -1), 7, 5, 5]
    assert table[10:] == [Score(999, "B", "wave 9", practice=True)]
    assert [scores.submit(n, table="golf", lowest=True) for n in (70, 72, 68)] == [0, 1, 0]
    scores.erase()
    assert (scores.table(), len(scores.table("golf"))) == ([], 3)


def test_the_computer_players_scores_are_not_kept(reopen):
    assert Scores(reopen(), {"autoplay": "on"}).submit(1) is None
    assert Scores(reopen(), {}).table() == []


def test_a_value_that_this_run_never_saw_is_kept_aside_once(reopen, home):
    one, other = reopen(), reopen()
    for value in range(3):
        one.store("wins", 10 + value)
        other.store("wins", value)
    assert reopen().load("wins", int) == 2
    (home / "wins.replaced").rename(home / "wins.vsave")
    assert (reopen().load("wins", int), len(list(home.glob("*.replaced")))) == (10, 1)


def test_a_file_that_cannot_be_opened_hides_no_other(reopen, home, monkeypatch):
    def guarded(path, *arguments):
        if path.name == "locked.vsave":
            raise PermissionError
        return plain_open(path, *arguments)

    for name in ("locked", "runs"):
        reopen().store(name, 5)
    plain_open = Path.open
    monkeypatch.setattr(Path, "open", guarded)
    assert [reopen().load(name, int) for name in ("runs", "locked")] == [5, None]
    assert (home / "locked.unreadable").exists()
