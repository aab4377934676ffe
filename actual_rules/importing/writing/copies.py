"""Planning the write of a whole rule document."""

from typing import NamedTuple

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Document
from actual_rules.parsing.document import parse_document
from actual_rules.parsing.parts import Parts
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.files import MEBIBYTE, decode


class Copy(NamedTuple):
    change: Change
    document: Document  # As it will be.


def text_of(tree: WorkTree, document: Document) -> str:
    return decode(tree.read(document.file) or b"")


def plan_copy(rules: RuleSet, path: str, text: str) -> Copy:
    """The write of a rule document, which is first proved to load. Line ends stay as they are."""
    change = Change.of_text(path, rules.tree.read(path), text)
    if len(data := change.after or b"") > MEBIBYTE:
        raise ParseError("too_large", 1, "the document would be over 1 MiB", "Split the source.")
    folders = (each for each in rules.folders_for([path]) if path.startswith(f"{each.path}/"))
    return Copy(change, parse_document(data, path, next((each.package for each in folders), "")))


def unlinked(text: str) -> str:
    """A document that names a source, as one that has taken the source's place."""
    parts, link = Parts(text), ("metadata", "actual", "source")
    parts.set_value(("metadata", "actual", "moved_from"), parts.value(*link, "path"))
    parts.set_value(link, None)
    return parts.text()
