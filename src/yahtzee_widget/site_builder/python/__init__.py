"""The Python that the site ships: Pyodide, its library and the wheels."""
