"""Runs a game for a player, with real saves, snapshots, rewind, recording and a cable."""

from .launch import Launch, parse_settings
from .runner import LiveRunner

__all__ = ["Launch", "LiveRunner", "parse_settings"]
