"""A game on screen: the controller that turns actions into moves, and a game into traits."""
