"""Picture files: one module a format, and `fitting` to put a picture in a video mode."""
