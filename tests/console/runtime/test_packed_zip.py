import io
import struct
import zipfile
import zlib

import pytest

from vconsole.errors import ConsoleError
from vconsole.runtime.stored.archive import read_zip, write_zip
from vconsole.runtime.stored.names import check_name, folder_name


class Raw(zipfile.ZipInfo):
    """An entry whose name is these very bytes."""

    def __init__(self, name, flags=0, extra=b""):
        super().__init__("x")
        self.raw, self.extra, self.create_system = (name, flags), extra, 0

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.raw


def zipped(*entries):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for number, (entry, data) in enumerate(entries):
            entry.filename = str(number)
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def with_unicode_path(name, code_page):
    raw = name.encode(code_page)
    field = struct.pack("<BI", 1, zlib.crc32(raw)) + name.encode()
    return Raw(raw, extra=struct.pack("<HH", 0x7075, len(field)) + field)


def test_backslashes_part_folders():
    data = zipped(
        (Raw(b"game\\"), b""),
        (Raw(b"game\\empty\\"), b""),
        (Raw(b".\\game\\cart.py"), b"1"),
        (Raw("game\\art\\é.txt".encode(), 0x800), b"2"),
    )
    assert read_zip(data) == {"game/cart.py": b"1", "game/art/é.txt": b"2"}


def test_names_in_each_encoding():
    data = zipped(
        (Raw("größe".encode("cp437")), b""),
        (Raw("cafe\u0301".encode()), b""),
        (with_unicode_path("карта", "cp866"), b""),
        (with_unicode_path("表", "cp932"), b""),  # its second byte is a backslash
    )
    assert list(read_zip(data)) == ["größe", "café", "карта", "表"]


@pytest.mark.parametrize(
    "name", ["..\\x", "a\\..\\..\\x", "a/..\\x", "..\\", "\\x", "\\\\pc\\x", "C:\\x", "a\\nul.txt"]
)
def test_backslashes_lead_nowhere_else(name):
    with pytest.raises(ConsoleError, match="the name"):
        read_zip(zipped((Raw(name.encode()), b"")))


def test_a_file_cannot_be_there_under_both_separators():
    with pytest.raises(ConsoleError, match="twice"):
        read_zip(zipped((Raw(b"a\\b"), b"1"), (Raw(b"a/b"), b"2")))


PACKS = {
    "written": write_zip([("a.py", b"x = 1"), ("d/é", b""), ("z", write_zip([("b.py", b"")]))]),
    "by hand": zipped(
        (Raw(b"d\\"), b""), (with_unicode_path("d\\юг", "cp866"), b"1" * 40), (Raw(b"ab"), b"")
    ),
}


def damaged(data, values=None):
    for at, byte in enumerate(data):
        yield data[:at]
        for value in values or {0, 255, *b"/\\", *(byte ^ 1 << bit for bit in range(8))}:
            yield data[:at] + bytes([value]) + data[at + 1 :]


@pytest.mark.parametrize("kind", PACKS)
def test_damage_gives_an_error_or_every_file(kind):
    whole = read_zip(PACKS[kind])
    for data in damaged(PACKS[kind]):
        try:
            files = read_zip(data)
        except ConsoleError:
            continue
        assert files == whole


@pytest.mark.parametrize("name", ["con", "prn", "aux", "nul", "com1", "lpt9", "com²"])
def test_a_cart_named_as_a_windows_device_gets_another_folder(name):
    assert folder_name(name) == f"{name}_"
    check_name(folder_name(name))
    assert folder_name(f"{name}s") == f"{name}s"
