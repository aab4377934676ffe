"""Finding rules in free-form prose."""
