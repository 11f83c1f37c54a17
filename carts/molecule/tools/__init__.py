"""Makes the cover."""
