"""The coach at a table: hints, reviews and the chance to win."""
