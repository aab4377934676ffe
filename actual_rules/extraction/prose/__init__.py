"""Finding rules in free-form Markdown."""
