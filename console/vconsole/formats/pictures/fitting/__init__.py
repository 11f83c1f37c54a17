"""Puts a picture in a video mode: as it is where the mode can hold it, and else refitted."""
