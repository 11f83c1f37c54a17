import pytest

from tests.support import full_disk, kernel_on
from vconsole.host.desktop.disk import FolderDrive


@pytest.fixture
def reopen(tmp_path):
    return lambda: kernel_on(FolderDrive(tmp_path), []).texts


def test_a_text_is_a_plain_file(reopen, tmp_path):
    reopen().store("Peli ä", "one\ntwo\n")
    assert (tmp_path / "Peli ä.txt").read_bytes() == b"one\ntwo\n"
    texts = reopen()
    assert (texts.names(), texts.load("peli Ä")) == (["Peli ä"], "one\ntwo\n")
    assert texts.load("other") is None
    texts.delete("Peli ä")
    assert not list(tmp_path.glob("*.txt"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them_are_read_and_replaced_in_place(reopen, tmp_path, encoding):
    (tmp_path / "GAME.TXT").write_bytes("ä\r\nb\r\n".encode(encoding))
    texts = reopen()
    assert texts.load("game") == "ä\nb\n"
    texts.store("game", "new")
    assert {path.name: path.read_text() for path in tmp_path.glob("[Gg]*")} == {"GAME.TXT": "new"}


@pytest.mark.parametrize("name", ["", "../up", "a/b", "a\\b", ".hidden", "nul", "x" * 41, "a\nb"])
def test_a_bad_name_is_refused(reopen, tmp_path, name):
    with pytest.raises(ValueError, match="name"):
        reopen().store(name, "text")
    assert not list(tmp_path.rglob("*.txt"))


@pytest.mark.parametrize(
    ("data", "cause"), [(b"\0\1", "not a text"), (b"a" * (2 << 20), "1 MB")], ids=["binary", "huge"]
)
def test_a_file_that_is_no_text_is_refused_and_left(reopen, tmp_path, data, cause):
    (tmp_path / "odd.txt").write_bytes(data)
    with pytest.raises(ValueError, match=cause):
        reopen().load("odd")
    assert (tmp_path / "odd.txt").read_bytes() == data


def test_a_file_edited_meanwhile_is_kept_aside(reopen, tmp_path):
    texts = reopen()
    (tmp_path / "game.txt").write_text("by hand")
    texts.store("game", "by the cart")
    assert (tmp_path / "game.txt.replaced").read_text() == "by hand"


def test_a_name_from_a_snapshot_cannot_leave_the_folder(tmp_path):
    notices = []
    kernel = kernel_on(FolderDrive(tmp_path / "cart"), notices)
    kernel.files.opened[f"{tmp_path}/out.txt"] = b""
    kernel.texts.store(f"{tmp_path}/out", "text")
    assert not (tmp_path / "out.txt").exists()
    assert "not the name of a file" in notices[0]


def test_a_store_that_may_not_replace_sees_a_file_made_since_the_start(reopen, tmp_path):
    texts = reopen()
    (tmp_path / "game.txt").write_text("by hand")
    with pytest.raises(FileExistsError):
        texts.store("game", "by the cart", replace=False)
    assert [path.read_text() for path in tmp_path.glob("game*")] == ["by hand"]


def test_a_file_that_was_not_written_is_not_listed(reopen):
    texts = reopen()
    with full_disk():
        assert not texts.store("game", "text")
    assert texts.names() == []
