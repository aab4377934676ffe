"""Syntax trees, and the patterns and qualified names that `code` and `name` checks find in them."""
