"""A settings file: lines of `name = value`, with comments after # or ;."""

import re
from collections.abc import Iterator
from pathlib import Path

from vconsole.errors import ConsoleError
from vconsole.files import read_text

MAX_BYTES = 64 << 10
_QUOTED = re.compile(r"""(?:"([^"]*)"|'([^']*)'|“([^”]*)”)\s*(?:[#;].*)?""")


def read_settings(path: Path) -> Iterator[tuple[int, str, str]]:
    """The line number, name and value of each setting."""
    for number, line in enumerate(read_text(path, MAX_BYTES).split("\n"), 1):
        line = line.replace("\ufeff", "").strip()
        if not line or line[0] in "#;":
            continue
        parts = re.split(r"[=:]", line, maxsplit=1)
        if len(parts) != 2:
            raise ConsoleError(f"{path}, line {number}: expected `name = value`, not {line[:40]!r}")
        value = parts[1].strip()
        if quoted := _QUOTED.fullmatch(value):
            yield number, parts[0], "".join(filter(None, quoted.groups()))
        else:
            yield number, parts[0], re.split(r"\s[#;]", value, maxsplit=1)[0].strip()
