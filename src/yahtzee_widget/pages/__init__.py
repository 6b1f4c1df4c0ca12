"""The Python behind the site's pages: every feature, served by one Pyodide worker."""
