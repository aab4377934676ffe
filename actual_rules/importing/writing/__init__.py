"""Writing new rule documents."""
