"""Text and SVG, for wherever no widget runs."""
