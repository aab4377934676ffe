"""Word search over documents."""
