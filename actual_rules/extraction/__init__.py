"""Reads the rules in a team's own files: agent rule files, context files and decision records."""
