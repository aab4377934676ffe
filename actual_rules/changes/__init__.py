"""What changed: diffs, snapshots and the work of one turn."""
