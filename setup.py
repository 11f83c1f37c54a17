"""What pyproject.toml cannot say: the cffi module, and packages found under three roots."""

import os
import platform
import runpy
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

ROOTS = {"vconsole": "console/vconsole", "vbios": "bios/vbios", "vcarts": "carts"}
MAKERS = ["*.tools", "*.tools.*"]
BUILD = "console/vconsole/native/build.py"
COMPILER = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
# The C is GNU C, which MSVC does not take. pip fetches zig, so nobody has to install a compiler.
USES_ZIG = sys.platform == "win32" or not shutil.which(COMPILER)


class BuildWithZig(build_ext):
    def build_extension(self, extension: Extension) -> None:
        processor = "aarch64" if platform.machine().lower() in ("arm64", "aarch64") else "x86_64"
        system = {"win32": "-windows-gnu", "darwin": "-macos"}.get(sys.platform)
        library = runpy.run_path(BUILD)["build_with_zig"](
            processor + system if system else "native"
        )
        (path := Path(self.get_ext_fullpath(extension.name))).parent.mkdir(
            parents=True, exist_ok=True
        )
        path.write_bytes(library)


setup(
    package_dir=ROOTS,
    packages=[
        *ROOTS,
        *(
            f"{name}.{child}"
            for name, root in ROOTS.items()
            for child in find_packages(root, exclude=MAKERS)
        ),
    ],
    cffi_modules=[f"{BUILD}:builder"],
    cmdclass={"build_ext": BuildWithZig} if USES_ZIG else {},
    setup_requires=["ziglang==0.17.1"] if USES_ZIG else [],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
