"""Chooses the notebooks to publish, runs them, and turns their cells into HTML."""
