"""`learn/`: a page for each notebook."""
