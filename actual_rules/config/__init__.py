"""The team's and the user's settings."""
