"""Insights: the mistakes that a person makes across their stored games, and practice on them."""
