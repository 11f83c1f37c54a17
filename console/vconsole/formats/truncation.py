"""The error for a file that ends too soon."""

from ..errors import ConsoleError


def require_bytes(data: bytes, length: int, what: str) -> None:
    if len(data) < length:
        raise ConsoleError(f"truncated: {what} needs {length} bytes, and there are {len(data)}")
