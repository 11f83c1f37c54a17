"""`make dist`: the sdist and a wheel for each system, in dist/, from this one machine."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from vconsole.devtools.export.downloads import CFFI_SOURCE, download
from vconsole.devtools.export.wasm import COMPILED, wheel_modules
from vconsole.native.build import build_with_zig

ROOT = Path(__file__).parents[1]
TARGETS = {
    "manylinux_2_17_x86_64": "x86_64-linux-gnu.2.17",
    "manylinux_2_17_aarch64": "aarch64-linux-gnu.2.17",
    "win_amd64": "x86_64-windows-gnu",
    "macosx_11_0_arm64": "aarch64-macos.11.0",
    "macosx_11_0_x86_64": "x86_64-macos.11.0",
}


def run(*command: str | Path) -> str:
    done = subprocess.run([sys.executable, "-m", *command], text=True, capture_output=True)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    return done.stdout


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        work, out = Path(name), Path(name, "dist")
        run("build", ROOT, "--outdir", out)  # the wheel is built from the sdist, and so proves it
        (local,) = out.glob("*.whl")
        run("wheel", "unpack", local, "--dest", work / "wheel")
        local.unlink()
        (tree,) = (work / "wheel").iterdir()
        (compiled := tree / "vconsole/devtools/export" / COMPILED.name).mkdir()
        for file, data in wheel_modules(download()[CFFI_SOURCE]).items():
            (compiled / file).write_bytes(data)
        (info,) = tree.glob("*.dist-info/WHEEL")
        untagged = info.read_text().partition("Tag:")[0]
        for platform, target in TARGETS.items():
            (old,) = tree.glob("vconsole/native/_kernels.*")
            old.unlink()
            library = "_kernels.pyd" if "windows" in target else "_kernels.abi3.so"
            old.with_name(library).write_bytes(build_with_zig(target))
            info.write_text(f"{untagged}Tag: cp311-abi3-{platform}\n")
            run("wheel", "pack", tree, "--dest-dir", out)
            (wheel,) = out.glob(f"*{platform}.whl")
            run("abi3audit", "--strict", wheel)
            if "linux" in target:
                said = run("auditwheel", "show", wheel)
                if not re.search(r'tag:\s+"manylinux_2_(5|12|17)_', said):
                    sys.exit(said)
        (ROOT / "dist").mkdir(exist_ok=True)
        for path in (ROOT / "dist").glob("vconsole-*"):
            path.unlink()
        for path in sorted(out.iterdir()):
            print(f"dist/{path.name}: {path.stat().st_size / 1e6:.1f} MB")
            shutil.move(path, ROOT / "dist")


if __name__ == "__main__":
    main()
