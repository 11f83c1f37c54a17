import tomllib

import pytest

from tests.support import ROOT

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
