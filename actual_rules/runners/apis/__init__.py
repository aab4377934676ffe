"""The runners that call a provider's API, or a server that speaks it."""
