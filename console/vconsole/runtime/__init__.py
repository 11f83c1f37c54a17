"""Loads a cart and runs it on a machine. It runs anything that fits `Program`."""
