"""Inks, sprites, and how inks are fitted to a video mode."""
