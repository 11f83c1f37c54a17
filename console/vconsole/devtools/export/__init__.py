"""Makes a static web site of carts."""
