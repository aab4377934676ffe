"""What a shell command or a patch reads and writes."""
