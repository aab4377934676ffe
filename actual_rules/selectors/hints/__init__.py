"""`.actual/hints.yaml`: likely paths and trigger words for decisions that declare no scope."""
