"""The Markdown below a rule document's header."""
