"""Aseprite files, by the file specification published with the editor."""
