"""Architecture decision records, in the usual templates."""
