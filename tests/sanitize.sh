#!/bin/sh
# Runs the tests of the C kernels under AddressSanitizer and UndefinedBehaviorSanitizer.
# Arguments go to pytest. CFLAGS=-DVC_PLAIN_C checks the loops that other compilers get.
set -eu
cd "$(dirname "$0")/.."
PYTHON=${PYTHON:-python3}
CC=${CC:-cc}
SANITIZERS=address,undefined,float-cast-overflow

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM

# A copy of the package takes the sanitised extension, so the normal build is never touched.
cp -R console/vconsole "$scratch/vconsole"
rm -f "$scratch"/vconsole/native/_kernels.*.so
# Python's own flags include -fwrapv, which would hide signed overflow.
CC=$CC LDFLAGS="-fsanitize=$SANITIZERS" \
    CFLAGS="-g -fsanitize=$SANITIZERS -fno-sanitize-recover=all -fno-wrapv ${CFLAGS:-}" \
    "$PYTHON" -c '
import os, runpy, sys
os.chdir(sys.argv[1])
runpy.run_path("vconsole/native/build.py")["builder"]().compile()
' "$scratch"

runtime=$("$CC" -print-file-name=libasan.so)
if [ ! -f "$runtime" ]; then
    echo "$CC has no libasan.so; the sanitised tests need GCC on Linux" >&2
    exit 2
fi

set -- tests/console/blitter "$@"
if [ -d tests/console/hardware ]; then
    set -- tests/console/hardware "$@"
fi

# PYTHONMALLOC gives small objects guard zones too. --capture=sys lets a report reach the terminal.
LD_PRELOAD=$runtime ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=print_stacktrace=1 \
    PYTHONMALLOC=malloc PYTHONPATH=$scratch "$PYTHON" -c '
import pathlib, sys
import pytest
from vconsole.native import _kernels

loaded = pathlib.Path(_kernels.__file__)
sanitised = all(mark in loaded.read_bytes() for mark in (b"__asan_report", b"__ubsan_handle"))
if not (sanitised and loaded.is_relative_to(sys.argv[1])):
    sys.exit(f"{loaded} is not the sanitised build")
# vconsole holds a pytest plugin, so pytest would warn that it has been imported already.
quiet = ["-p", "no:cacheprovider", "-W", "ignore::pytest.PytestAssertRewriteWarning"]
sys.exit(pytest.main(["-q", "--capture=sys", *quiet, *sys.argv[2:]]))
' "$scratch" "$@"
