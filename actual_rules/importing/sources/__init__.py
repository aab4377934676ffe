"""Other tools' rule files and ADRs, read as rule documents."""
