"""Controllers, which turn actions into moves and games into data to draw, for every host."""
