"""Translates `editing/` for the page in `web/`, which runs it under Pyodide."""
