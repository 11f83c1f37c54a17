"""Keyboard, mouse and two pads. They stay plugged in when the machine changes."""
