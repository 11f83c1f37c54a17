"""Looks into a run: its fields at any tick, and the lines that changed them."""
