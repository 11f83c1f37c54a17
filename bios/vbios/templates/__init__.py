"""The carts that `vconsole new` copies, which are also the examples of whole games."""
