import tomllib

import pytest

from vconsole.formats.toml import parse_toml
from vconsole.runtime.loading.manifest import read_manifest

LONG = "a." * 30_000 + "a"


@pytest.mark.parametrize(
    "text",
    [
        f"{LONG} = 1",
        f"[{LONG}]",
        f"[[{LONG}]]",
        f"x = {{{LONG} = 1}}",
        '"=" . ' * 10_000 + "a = 1",
        "'#'." * 10_000 + "a = 1",
        f'x = {{y = """a"""", {LONG} = "b"}}',
        f"x = {{y = '\\', {LONG} = 'b'}}",
        f'# """\n{LONG} = 1',
        "x = " + "{a = " * 10_000,
        "x = " + "[" * 60_000,
        "a." * 16 + "a = 1",
    ],
    ids=lambda text: text[:12],
)
def test_deep_nesting_is_refused(text):
    with pytest.raises(ValueError, match="the limit is 16 levels"):
        parse_toml(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "a." * 15 + "a = 1.5",
        "x = " + "[" * 16 + "]" * 16,
        "x = [" + "[1.5, 2.5], " * 99 + "]",
        *(f"x = {q}{'.[{' * 99}{q}  # {'.[' * 99}" for q in ("'", '"', "'''", '"""')),
        'x = """\\"""\n' + "." * 99 + '"""',
    ],
    ids=lambda text: text[:12],
)
def test_dots_and_brackets_that_nest_nothing_do_not_count(text):
    assert parse_toml(text) == tomllib.loads(text)


def test_a_manifest_with_a_long_dotted_key_is_refused(tmp_path):
    (path := tmp_path / "cart.toml").write_text("a." * 30_000 + "a = 1")
    with pytest.raises(ValueError, match="16"):
        read_manifest(path)
