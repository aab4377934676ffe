"""The compiled rule set: rules folders, cached and opened a few entries at a time."""
