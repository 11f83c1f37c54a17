"""Everything that LineWars draws. Nothing here changes state, so floats are welcome."""
