"""Putting our hooks in each agent's settings, and examining a set-up."""
