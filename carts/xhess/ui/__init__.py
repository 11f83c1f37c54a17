"""Menus, dialogs, texts, and the state of the game being played."""
