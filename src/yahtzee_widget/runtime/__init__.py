"""The same controllers for a page with no notebook, run by Pyodide in a worker."""
