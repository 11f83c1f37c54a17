"""Tiled and LDtk maps."""
