"""The standard library, numpy and msgspec, without the large parts that the carts do not use."""

import io
import re
import zipfile

from .cache import Files
from .downloads import MSGSPEC, NUMPY

PACKAGES = "site-packages/"
_NEVER = re.compile(
    r"numpy/(.*/)?(tests|f2py|_examples|_pyinstaller|include|lib/.*\.ini)/|numpy/.*_tests\."
    r"|numpy/conftest|.*(/|\.(pyi|pyc|pxd|pc|ini|[cha]))$|.*\.dist-info/(?!licenses/|METADATA)"
)


def whole_library(downloads: Files) -> Files:
    """By their paths in Python's own folder."""
    files = {}
    for name, folder in (("python_stdlib.zip", ""), (NUMPY, PACKAGES), (MSGSPEC, PACKAGES)):
        with zipfile.ZipFile(io.BytesIO(downloads[name])) as archive:
            names = [each for each in archive.namelist() if not _NEVER.match(each)]
            files |= {folder + each: archive.read(each) for each in names}
    return files
