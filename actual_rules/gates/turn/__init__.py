"""The gates inside an agent's session: turns, rounds and overrides."""
