"""Each game's setup and moves as plain data, which saves and links are made of."""
