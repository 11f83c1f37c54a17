"""What the player sees. Nothing here changes the world."""
