"""Files from outside: bytes in, values out."""
