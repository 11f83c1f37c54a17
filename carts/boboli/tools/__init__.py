"""The scripts that make `assets/art/` and the cover. The game never imports them."""
