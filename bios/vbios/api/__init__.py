"""What a cart is handed: the system, its pads, the screen, and plain menus built on them."""
