"""Loads the manual in each language."""

from functools import cache

from vbios import load_text, manual_pages


@cache
def pages(language: str) -> tuple[str, ...]:
    return tuple(manual_pages(load_text("manual-fi.txt" if language == "fi" else "manual.txt")))
