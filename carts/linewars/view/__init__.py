"""All drawing. Nothing here changes state, so it may use floats."""
