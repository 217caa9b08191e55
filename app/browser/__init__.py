"""The only importer of js, pyodide and pyscript."""
