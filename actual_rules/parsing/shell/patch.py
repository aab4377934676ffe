"""The files that one of Codex's `apply_patch` texts writes."""

_MARKERS = ("*** Add File:", "*** Update File:", "*** Move to:", "*** Delete File:")


def patched_files(text: str) -> list[str]:
    """The text may be a shell command that holds the patch."""
    if "*** Begin Patch" not in text:
        return []
    lines = (line for line in text.split("\n") if line.startswith(_MARKERS))
    return [line.partition(":")[2].strip() for line in lines]
