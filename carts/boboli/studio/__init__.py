"""The scripts that make the files in `art/`. The game itself never imports them."""
