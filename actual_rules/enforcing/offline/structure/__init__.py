"""Reading rules about structure: which parts import which, and where things are kept."""
