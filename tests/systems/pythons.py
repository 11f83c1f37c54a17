"""Pythons from conda-forge, for this system or another, with a wheel from dist/ installed."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.support import ROOT

SYSTEMS = {  # conda's name: the wheel's tag, and uv's name
    "linux-64": ("manylinux_2_17_x86_64", "x86_64-manylinux_2_28"),
    "linux-aarch64": ("manylinux_2_17_aarch64", "aarch64-manylinux_2_28"),
    "win-64": ("win_amd64", "windows"),
}
# numpy needs Python's own C library, and Wine 8's XInput crashes when SDL unloads it.
DLLS = "ucrtbase=n,b;mscoree,mshtml,xinput1_3,xinput1_4,xinput9_1_0="
WINE = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": DLLS, "LANG": "C.UTF-8"}
# A Raspberry Pi 4. On qemu 7's default processor, which has SME, numpy's matrix products are wrong.
QEMU = ["qemu-aarch64", "-cpu", "cortex-a72", "-L", "/usr/aarch64-linux-gnu"]


def run(*command, **options):
    """Its output. Wine needs pipes or files on all three streams."""
    options = {"cwd": ROOT, "input": "", "timeout": 1800, **options}
    done = subprocess.run(
        [*map(str, command)], capture_output=True, encoding="utf-8", errors="replace", **options
    )
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr[-4000:]
    return done.stdout


@dataclass
class Python:
    command: list
    environment: dict

    def run(self, *arguments, **options):
        return run(*self.command, *arguments, env=os.environ | self.environment, **options)

    def run_tests(self, *arguments):
        """The project's own tests, against the installed wheel."""
        quick = "-m", "not (slow or browser)", "-p", "no:cacheprovider"
        assert " passed" in self.run("-m", "pytest", "-q", "--tb=short", *quick, *arguments)


def install(folder: Path, system, version, *more, extras="", lowest=False):
    wheel_tag, platform = SYSTEMS[system]
    (wheel,) = (ROOT / "dist").glob(f"*-{wheel_tag}.whl")
    create = "micromamba", "create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge"
    run(*create, "--prefix", folder, "--platform", system, f"python={version}")
    library = "Lib" if system == "win-64" else f"lib/python{version}"
    uv = (
        sys.executable,
        "-m",
        "uv",
        "pip",
        "install",
        "--target",
        folder / library / "site-packages",
    )
    uv += "--python-platform", platform, "--python-version", version, "--only-binary", ":all:"
    if lowest:
        run(*uv, "--resolution", "lowest-direct", "--requirements", ROOT / "pyproject.toml")
    run(*uv, wheel.as_posix() + extras, "pytest", *more)
    if system == "win-64":
        own = {"WINEPREFIX": str(folder / "wine"), "WINEPATH": f"Z:{folder}/Library/bin"}
        return Python(["wine", folder / "python.exe"], WINE | own)
    emulator = QEMU * (system == "linux-aarch64")
    return Python([*emulator, folder / "bin/python"], {})
