"""Runs a cart on a machine."""
