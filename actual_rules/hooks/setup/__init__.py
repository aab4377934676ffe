"""Putting our hooks in each host's settings, and examining a set-up."""
