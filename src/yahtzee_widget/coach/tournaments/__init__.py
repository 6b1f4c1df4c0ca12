"""Tournaments: many people's bots on the same dice, where no bot's fault stops the others."""
