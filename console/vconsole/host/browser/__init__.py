"""The host in a web page: Python on Pyodide here, and its JavaScript in `page`."""
