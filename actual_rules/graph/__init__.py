"""The import graph: reading imports and resolving them to files."""
