"""What an export worked out from a cart's file, because the page lacks the library for it."""

import hashlib
from pathlib import Path

_SITE_PACKAGES = Path(__file__).parents[1]


def prepared_name(data: bytes, kind: str) -> str:
    """Relative to site-packages."""
    return f"vconsole/prepared_files/{hashlib.sha256(data).hexdigest()}.{kind}"


def prepared(data: bytes, kind: str) -> bytes | None:
    try:
        return (_SITE_PACKAGES / prepared_name(data, kind)).read_bytes()
    except OSError:
        return None
