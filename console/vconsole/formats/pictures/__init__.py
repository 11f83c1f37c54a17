"""Picture files, and fitting a picture to a mode."""
