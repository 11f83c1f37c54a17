"""What went wrong in a cart, where, and what to do about it."""
