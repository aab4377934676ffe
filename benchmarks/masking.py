"""The share of lines that the secret filter masks: `python -m benchmarks.masking REPOSITORY...`."""

import sys
from collections import Counter
from collections.abc import Iterator

from actual_rules.changes.contents import on_disk
from actual_rules.model.languages import languages_of
from actual_rules.system.changes import WorkTree
from actual_rules.system.listing import list_files
from actual_rules.system.secrets import looks_like_secret, masked

_DATA = {"json", "yaml", "xml", "toml", "markdown", "html"}


def source_lines(root: str) -> Iterator[tuple[str, str, str]]:
    """Each line of code that is not blank: its file, its text, and what a model would see."""
    tree = WorkTree(root)
    for path in list_files(root):
        file = on_disk(tree, path) if set(languages_of(path)) - _DATA else None
        if file and (text := file.after):
            lines = text.split("\n")
            is_withheld = looks_like_secret(path, text)
            shown = [""] * len(lines) if is_withheld else masked(text, path).split("\n")
            yield from ((path, a, b) for a, b in zip(lines, shown, strict=True) if a.strip())


def main() -> None:
    for root in sys.argv[1:]:
        changed = Counter(line != shown for _, line, shown in source_lines(root))
        share = changed[True] / max(changed.total(), 1)
        print(f"{root}: {changed[True]:,} of {changed.total():,} lines ({share:.3%})")


if __name__ == "__main__":
    main()
