"""Drafting checks with no model, from a rule's words and from the repository."""
