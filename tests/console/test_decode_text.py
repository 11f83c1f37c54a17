import codecs

import pytest

from vconsole.errors import ConsoleError
from vconsole.files import decode_text

WESTERN = [
    "",
    "name = José",
    "Un été à la forêt, près du château\n",
    "Größe = 3\n",
    "name = Søren\nprice = £5 or €6\n",
    "¡Mañana, señor!\n",
    "It\u2019s “fine” \u2013 really…\n",
    "§§§§\n§..§\n",
    "\x1b[1mbold\x0c\x01\n",
]
CYRILLIC = ["name = Иван\n", 'title = "Привет, мир"\n', "Київ", "Добре дошли в играта\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", [*WESTERN, *CYRILLIC, "é", "象棋 ♞ 🎲", "\u011a\u1a1a"])
def test_unicode(text, encoding):
    assert decode_text(text.encode(encoding), "f") == text


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_BE, "utf-32-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
    ],
)
def test_either_byte_order(mark, encoding):
    text = "name = José\nlevel = 3\n"
    assert decode_text(mark + text.encode(encoding), "f") == text


@pytest.mark.parametrize(("texts", "encoding"), [(WESTERN, "cp1252"), (CYRILLIC, "cp1251")])
def test_windows_code_pages(texts, encoding):
    assert [decode_text(text.encode(encoding), "f") for text in texts] == texts


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late(encoding):
    text = "plain words\n" * 30_000 + "café"
    assert decode_text(text.encode(encoding), "f") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("end", ["", "\x1a", "\x1a\r\n", "\x1a" * 100])
def test_ctrl_z_loses_nothing(encoding, end):
    data = f"café\r\n\x1atwo\rthree\n{end}".encode(encoding)
    assert decode_text(data, "f") == "café\ntwo\nthree\n"


@pytest.mark.parametrize(
    "data", [b"\0\1\2", b"long enough to hide one NUL in it\0", bytes(range(256)), b"\xff\xfea"]
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(ConsoleError, match="f: not a text file"):
        decode_text(data, "f")
