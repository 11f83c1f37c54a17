"""Finds a cart, and imports it."""
