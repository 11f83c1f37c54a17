"""Keeps Python's garbage collector from holding up the start, or a frame."""

import gc


def prepare_to_load() -> None:
    """Importing makes many objects and no garbage."""
    gc.set_threshold(300_000)


def prepare_to_play() -> None:
    """What is loaded by now is never looked at again, and the rest in quick batches."""
    gc.freeze()
    gc.set_threshold(2_000)
