"""Makes the levels and the cover. The levels need RDKit, which the game itself does not."""
