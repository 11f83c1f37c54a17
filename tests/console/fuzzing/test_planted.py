import pytest

from tests.bench._planted import BUGS, CARTS, plant


@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.name)
def test_a_planted_bug_still_fits_its_cart(bug, tmp_path):
    source = (CARTS / bug.cart / bug.file).read_text(encoding="utf-8")
    assert source.count(bug.old) == 1
    edited = (plant(bug, tmp_path) / bug.file).read_text(encoding="utf-8")
    assert edited != source
    compile(edited, bug.file, "exec")
