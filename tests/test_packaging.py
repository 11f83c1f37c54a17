import shutil
import tomllib

import pytest

from tests.support import ROOT
from vconsole.runtime.loading.loader import bundled_carts, load_cart

ROOTS = {"vconsole": "console/vconsole", "vbios": "bios/vbios", "vcarts": "carts"}
BUILT = {".pyc", ".so", ".o", ".pyd"}


@pytest.mark.parametrize(("name", "root"), ROOTS.items(), ids=ROOTS)
def test_the_wheel_takes_every_file(name, root):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    data, taken = project["tool"]["setuptools"]["package-data"], set()
    for folder in (marker.parent for marker in (ROOT / root).rglob("__init__.py")):
        package = ".".join((name, *folder.relative_to(ROOT / root).parts))
        for pattern in ("*.py", *data["*"], *data.get(package, ())):
            taken.update(folder.glob(pattern))
    files = {path for path in (ROOT / root).rglob("*") if path.is_file() and path.name[0] != "."}
    files -= {*(ROOT / root).glob("*/tools/**/*")}
    assert {path for path in files - taken if path.suffix not in BUILT} == set()


@pytest.mark.parametrize("name", bundled_carts())
def test_a_cart_has_the_same_digest_without_its_tools(name, tmp_path):
    """The wheel has none, and must link with a checkout and play its replays."""
    shutil.copytree(ROOT / "carts" / name, tmp_path / name, ignore=shutil.ignore_patterns("tools"))
    assert load_cart(str(tmp_path / name)).digest == load_cart(name).digest
