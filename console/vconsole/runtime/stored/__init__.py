"""The stored formats, each read by its version."""
