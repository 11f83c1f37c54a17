"""The serial protocol. The cart's README describes the bytes."""
