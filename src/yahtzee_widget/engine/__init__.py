"""The rules of the game. Nothing here needs more than the standard library."""
