"""The same API with no server, on Pyodide in a browser. web/standalone is its other half."""
