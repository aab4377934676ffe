"""The calls that the reference's Claude Code plugin makes."""
