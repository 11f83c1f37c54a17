"""Font files: BDF, and TrueType or OpenType at a size in pixels."""
