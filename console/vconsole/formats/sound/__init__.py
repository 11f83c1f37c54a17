"""Samples and music from files: bytes in, and what a chip is to play out."""
