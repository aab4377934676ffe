"""JSON, YAML, TOML and XML: reading them with line numbers, and editing them in place."""
