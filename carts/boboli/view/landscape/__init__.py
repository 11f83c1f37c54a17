"""Turns a map into pictures, a square of tiles at a time."""
