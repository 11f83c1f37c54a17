import errno
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import ROOT, full_disk, kernel_on
from vbios import Cart, Record, Score
from vconsole import ConsoleError, StateError
from vconsole.host.desktop.disk import FolderDrive
from vconsole.runtime.contract.drive import MemoryDrive
from vconsole.runtime.stored.envelope import SAVE, Save

PRELUDE = f"""
import sys
from pathlib import Path
sys.path.append({str(ROOT)!r})
from tests.support import FolderDrive, kernel_on
kernel = kernel_on(FolderDrive(Path(sys.argv[1])), [])
saves = kernel.saves
"""


class Hero(Record):
    name: str = ""
    bag: dict[tuple[int, int], str] = {}


@pytest.fixture
def notices():
    return []


@pytest.fixture
def boot(home, notices):
    return lambda cart=Cart: kernel_on(FolderDrive(home), notices, cart)


@pytest.fixture
def reopen(boot):
    return lambda: boot().saves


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


@pytest.mark.parametrize("name", ["", "../x", "A", "_settings", "x" * 41, "a\n"])
def test_a_wrong_name_is_refused(reopen, name):
    with pytest.raises(ConsoleError, match="a save's name"):
        reopen().store(name, 1)


def test_limits(reopen):
    with pytest.raises(ConsoleError, match="limited to 1 MB"):
        reopen().store("big", bytes(1 << 20))
    with pytest.raises(StateError, match="set"):
        reopen().store("bag", [{1}])
    saves = kernel_on(MemoryDrive(), []).saves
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
    assert [path.read_bytes() for path in home.glob("*.unreadable")] == [bad]
    assert len(notices) == 2
    assert "slot.unreadable" in notices[0]


def test_a_file_of_another_type_is_left_and_then_kept_aside(reopen, home):
    reopen().store("slot", "text")
    original, saves = (home / "slot.vsave").read_bytes(), reopen()
    assert (saves.load("slot", Hero), saves.load("slot", str)) == (None, "text")
    saves.store("slot", Hero())
    assert (home / "slot.replaced").read_bytes() == original


@given(st.binary(max_size=40))
def test_arbitrary_contents_never_raise(junk):
    for data in (junk, SAVE.pack(junk), SAVE.pack(Save(junk))):
        assert kernel_on(MemoryDrive({"_scores-main": data}), []).scores.submit(1) == 0


def test_a_full_disk_leaves_the_old_file_and_the_cart_is_told(reopen, home, notices):
    saves = reopen()
    assert saves.store("slot", 1)
    with full_disk():
        assert [saves.store("slot", n) for n in (2, 3)] == [False, False]
        assert not saves.update("slot", int, lambda old: old + 1)
    assert (saves.load("slot", int), reopen().load("slot", int)) == (4, 1)
    assert notices == ["Could not save slot: No space left on device"] * 3
    assert saves.store("slot", 5)
    assert {path.name for path in home.iterdir()} - {".lock"} == {"slot.vsave"}


def test_a_file_that_windows_has_busy_is_tried_again(reopen, monkeypatch):
    def busy(path, target):
        monkeypatch.undo()
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "replace", busy)
    assert reopen().store("slot", 1)
    assert reopen().load("slot", int) == 1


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
        assert not list(home.glob(".*.tmp"))
    assert notices == []


def test_two_consoles_at_once_lose_nothing(boot, home):
    script = (
        PRELUDE
        + "input()\nfor n in range(60): kernel.scores.submit(n, sys.argv[2], table=str(n // 5))"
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
    kept = [score for n in range(12) for score in boot().scores.table(str(n))]
    assert sorted((s.points, s.name) for s in kept) == [(n, x) for n in range(60) for x in "ab"]


def test_scores_rank_and_practice_never_displaces_a_fair_score(boot):
    kernel = boot()
    scores = kernel.scores
    assert [scores.submit(points, "A") for points in (5, 7, 5, *range(20, 27))] == [0, 0, 2] + [
        0
    ] * 7
    assert scores.submit(5) is None
    kernel.mark_practice()
    assert scores.submit(999, "B", "wave 9") == 10
    assert not scores.practice
    table = boot().scores.table()
    assert [score.points for score in table[:10]] == [*range(26, 19, -1), 7, 5, 5]
    assert table[10:] == [Score(999, "B", "wave 9", practice=True)]
    assert [scores.submit(n, table="golf", lowest=True) for n in (70, 72, 68)] == [0, 1, 0]
    scores.erase()
    assert (scores.table(), len(scores.table("golf"))) == ([], 3)


def test_the_computer_players_scores_are_not_kept(boot):
    class Played(Cart):
        def on_autoplay(self, system):
            return 0

    kernel = boot(Played)
    kernel.settings.store("autoplay", "on")
    assert (kernel.scores.submit(1), boot().scores.table()) == (None, [])


def test_every_value_that_a_run_never_saw_is_kept_aside(reopen, home):
    one, other = reopen(), reopen()
    for value in range(3):
        one.store("wins", 10 + value)
        other.store("wins", value)
    values = [reopen().load("wins", int)]
    for path in list(home.glob("*.replaced")):
        path.replace(home / "wins.vsave")
        values.append(reopen().load("wins", int))
    assert sorted(values) == [0, 1, 2, 10, 11, 12]


def test_update_keeps_what_another_console_stored(reopen, home):
    one, other = reopen(), reopen()
    one.update("found", list[str], lambda old: [*(old or []), "key"])
    other.update("found", list[str], lambda old: [*(old or []), "map"])
    assert (reopen().load("found", list[str]), [*home.glob("*.replaced")]) == (["key", "map"], [])


@pytest.mark.parametrize("when", ["start", "write"])
def test_a_failed_read_costs_no_save(boot, home, monkeypatch, when):
    def failing(path, *arguments):
        if path.name == "_scores-main.vsave":
            raise OSError(errno.EIO, "Input/output error")
        return plain_open(path, *arguments)

    kernel, plain_open = boot(), Path.open
    kernel.scores.submit(5)
    kernel.saves.store("runs", 1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing)
        kernel = boot() if when == "start" else kernel
        kernel.scores.submit(6)
    kernel.scores.submit(7)
    assert ([each.points for each in boot().scores.table()], kernel.saves.names()) == (
        [7, 5],
        ["runs"],
    )
    assert not list(home.glob("*.unreadable"))


class Coins(Cart, state_version=2):
    @classmethod
    def on_migrate_save(cls, name, value, version):
        return value * 100 if (name, version) == ("purse", 1) else value


def test_a_save_is_migrated_once(boot):
    boot().saves.store("purse", 3)
    saves = boot(Coins).saves
    saves.update("purse", int, lambda cents: cents + 1)
    assert (saves.load("purse", int), boot(Coins).saves.load("purse", int)) == (301, 301)


@pytest.mark.parametrize("newer", ["cart", "console"])
def test_a_newer_releases_save_is_left_where_it_is(boot, home, notices, newer):
    boot(Coins if newer == "cart" else Cart).saves.store("purse", 3)
    path = home / "purse.vsave"
    if newer == "console":
        path.write_bytes(path.read_bytes()[:13] + b"\x63" + path.read_bytes()[14:])
    original, saves = path.read_bytes(), boot().saves
    assert saves.load("purse", int) is None
    assert not any(
        [saves.store("purse", 1), saves.update("purse", int, lambda _: 2), saves.delete("purse")]
    )
    assert [each.read_bytes() for each in home.glob("purse*")] == [original]
    assert all("newer" in notice for notice in notices)


class Sword(Record):
    edge: int = 0
    name: str = ""


class Potion(Record):
    name: str = ""


class Knight(Record):
    name: str = ""
    gold: int = 0
    pack: list[Sword | Potion] = []


class Paladin(Record):
    name: str = ""
    pack: list[Sword] = []
    faith: int = 7


def test_a_changed_record_keeps_what_still_fits(reopen, home, notices):
    reopen().store("party", {"a": Knight("Zoë", 41, [Potion("x"), Sword(3)])}, dict[str, Knight])
    original, saves = (home / "party.vsave").read_bytes(), reopen()
    party = saves.load("party", dict[str, Paladin | None])
    assert party == {"a": Paladin("Zoë", [Sword(3)], 7)}
    assert notices == ["The save party was loaded without item 0, Knight.gold"]
    saves.store("party", party, dict[str, Paladin])
    assert (home / "party.replaced").read_bytes() == original


def test_a_record_with_other_fields_is_not_taken_for_a_renamed_one(reopen):
    reopen().store("slot", Knight("Zoë", 41))
    assert reopen().load("slot", Potion) is None
