"""What the kinds of check over the import graph have in common."""
