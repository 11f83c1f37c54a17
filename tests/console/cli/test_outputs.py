import pytest
from click.testing import CliRunner

from tests.support import BOUNCE, FIXTURES, ROOT
from vconsole.cli import app

RUN = ["run", str(BOUNCE), "--headless", "--ticks", "1"]
COMMANDS = {
    "out.png": [*RUN, "--screenshot"],
    "out.vreplay": [*RUN, "--record"],
    "found.txt": ["fuzz", str(BOUNCE), "--seconds", "0", "--out"],
    "out.zip": ["pack", str(BOUNCE), "--out"],
    "out.pcx": ["convert", str(ROOT / "carts/xhess/assets/cover.png")],
}
OTHER_KINDS = [b"my notes\n", b"PK\3\4 a backup", (FIXTURES / "format-1/xhess.vsnap").read_bytes()]


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.parametrize("data", OTHER_KINDS, ids=["text", "zip", "snapshot"])
def test_a_file_of_another_kind_is_not_replaced(tmp_path, name, data):
    (path := tmp_path / name).write_bytes(data)
    result = CliRunner().invoke(app, [*COMMANDS[name], str(path)])
    assert (result.exit_code, path.read_bytes()) == (2, data)
    assert "would be lost" in result.stderr


@pytest.mark.parametrize("name", ["out.png", "out.vreplay", "out.pcx"])
def test_an_earlier_output_is_replaced(tmp_path, name):
    for _ in range(2):
        assert CliRunner().invoke(app, [*COMMANDS[name], str(tmp_path / name)]).exit_code == 0


def test_a_loop_of_links_is_a_plain_error(tmp_path):
    (path := tmp_path / "out.pcx").symlink_to(path)
    result = CliRunner().invoke(app, [*COMMANDS["out.pcx"], str(path)])
    assert (result.exit_code, "symbolic links" in result.stderr) == (2, True)
