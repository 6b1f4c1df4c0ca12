"""The analysis board, which ranks every move in a position, and Insights into stored games."""
