"""The real computer: its window, keyboard, disk and clock."""
