import pytest
from click.testing import CliRunner

from vconsole.cli import app


def test_no_summary_is_cut_short_in_80_columns():
    result = CliRunner().invoke(app, ["-h"], terminal_width=78)  # Click keeps a margin of 2
    listed = result.output.partition("Commands:\n")[2].splitlines()
    assert len(listed) == len(app.commands)
    assert [line for line in listed if line.endswith("...")] == []


@pytest.mark.parametrize("command", ["run", "duo", "fuzz", "pack"])
def test_help_says_what_a_cart_is(command):
    assert "CART is a .py file" in CliRunner().invoke(app, [command, "-h"]).output
