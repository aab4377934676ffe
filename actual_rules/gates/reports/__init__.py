"""A gate's report: building it, wording it and logging it."""
