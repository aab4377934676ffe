"""Choosing the rules for a file or a plan."""
