"""The runners that start an agent's command-line client."""
