"""Telling the faults that a change adds from those that were there before."""
