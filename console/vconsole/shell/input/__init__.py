"""What the shell makes of keys and gamepads, on any host."""
