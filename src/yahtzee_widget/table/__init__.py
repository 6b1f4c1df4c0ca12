"""A game as plain data to draw, and an intention as a move. Every host shares this."""
