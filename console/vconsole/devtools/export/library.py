"""The standard library, numpy and msgspec, without the large parts that the carts do not use."""

import io
import re
import zipfile
from collections.abc import Iterable

from .cache import Files
from .downloads import MSGSPEC, NUMPY

PACKAGES = "site-packages/"
BUILT_IN = """array atexit binascii builtins cmath errno faulthandler fcntl gc itertools marshal
    math mmap posix pyexpat select sys termios time unicodedata xxsubtype zlib""".split()  # noqa: SIM905
"""The public modules inside the page's Python, which have no file."""
RARE = """
    _aix_support _android_support _apple_support _ios_support _osx_support _markupbase _pydatetime
    _pyio _pyrepl antigravity asyncio.__main__ asyncio.proactor_events asyncio.tools
    asyncio.windows_events asyncio.windows_utils bdb cProfile cmd compileall concurrent.interpreters
    concurrent.futures.interpreter concurrent.futures.process configparser doctest email filecmp
    fileinput ftplib getopt html http imaplib importlib.metadata logging.config logging.handlers
    mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib
    profile pstats pyclbr pydoc pyodide.console pyodide.http rlcompleter smtplib socketserver
    sqlite3 stringprep encodings.idna symtable tabnanny tarfile trace unittest urllib.request
    urllib.robotparser wave webbrowser wsgiref xml xmlrpc zipapp zoneinfo
    numpy.fft numpy.linalg.lapack_lite numpy.polynomial numpy.random numpy.testing numpy.matlib
    argparse csv gettext json.tool statistics numpy._configtool numpy.lib.recfunctions
    numpy.ma.mrecords
""".split()  # noqa: SIM905
"""Left out unless a cart asks for them. No other module imports one of them as it loads."""
_NEVER = re.compile(
    r"numpy/(.*/)?(tests|f2py|_examples|_pyinstaller|include)/|numpy/.*_tests\.|numpy/conftest"
    r"|numpy/(_core/cversions|ma/testutils)\."
    r"|.*(/|\.(pyi|pyc|pxd|pc|ini|[cha]))$|.*\.dist-info/(?!licenses/|METADATA)"
)
# A pattern, since this Python may be too old to parse the page's.
_IMPORT = re.compile(rb"^[ \t]*(?:from ([\w.]+) )?import ([\w., ]+)", re.MULTILINE)


def whole_library(downloads: Files) -> Files:
    """By their paths in Python's own folder."""
    files: Files = {}
    for name, folder in (("python_stdlib.zip", ""), (NUMPY, PACKAGES), (MSGSPEC, PACKAGES)):
        with zipfile.ZipFile(io.BytesIO(downloads[name])) as archive:
            names = [each for each in archive.namelist() if not _NEVER.match(each)]
            files |= {folder + each: archive.read(each) for each in names}
    # numpy imports this only to give its C functions their docstrings, which the page leaves out.
    return files | {f"{PACKAGES}numpy/_core/_add_newdocs.py": b""}


def module_of(path: str) -> str:
    return path.removeprefix(PACKAGES).partition(".")[0].replace("/", ".").removesuffix(".__init__")


def trimmed(library: Files, wanted: Iterable[str]) -> Files:
    """Of the rare parts it has those that are `wanted`, and whatever those may import."""
    parts: dict[str, Files] = {}
    for path, data in library.items():
        parts.setdefault(_part_of(module_of(path)), {})[path] = data
    kept, waiting = parts.pop(""), list(wanted)
    while waiting:
        kept |= (files := parts.pop(_part_of(waiting.pop()), {}))
        for source in (data for path, data in files.items() if path.endswith(".py")):
            for package, names in _IMPORT.findall(source):
                firsts = (name.split()[0] for name in names.split(b",") if name.strip())
                waiting += [(package + b"." + name).decode().lstrip(".") for name in firsts]
    return kept


def _part_of(module: str) -> str:
    parts = module.split(".")
    names = (".".join(parts[:depth]) for depth in range(1, len(parts) + 1))
    return next((name for name in names if name in RARE), "")
