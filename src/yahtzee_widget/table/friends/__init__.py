"""A challenge to a friend, on the same dice."""
