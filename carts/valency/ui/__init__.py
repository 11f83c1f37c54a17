"""Menus, dialogs, strings, the screen's layout, and the state of the level being played."""
