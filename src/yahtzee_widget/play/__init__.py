"""The play page's side of the table, run by Pyodide in a worker: text in, text out."""
