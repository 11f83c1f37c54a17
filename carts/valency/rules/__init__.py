"""The rules: everything but input, drawing and sound.

An atom is its index in `game.level.atoms`. Columns and rows run from 0 to 8, with row 0 at the
top, and are always those of the board as it is turned now. Shots rise from below row 8. Every
action takes effect at once, and does nothing once the game is over. Lower scores are better.
"""
