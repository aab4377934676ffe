"""Planning the writes of imported documents."""

from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.importing.linking import Origin, refreshed_copy, section_of
from actual_rules.importing.refresh import Refresh, link_line
from actual_rules.importing.sources.converter import Converter
from actual_rules.importing.sources.files import read_source
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Document
from actual_rules.parsing.document import as_problem, parse_document
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.files import MEBIBYTE, decode


class Copy(NamedTuple):
    change: Change
    document: Document  # As it will be.


def text_of(tree: WorkTree, document: Document) -> str:
    return decode(tree.read(document.path) or b"")


def plan_copy(rules: RuleSet, path: str, text: str) -> Copy:
    """The write of a rule document, which is first proved to load. Line ends stay as they are."""
    before = WorkTree(rules.root).read(path)
    data = text.replace("\n", "\r\n" if b"\r\n" in (before or b"") else "\n").encode()
    if len(data) > MEBIBYTE:
        raise ParseError("too_large", 1, "the document would be over 1 MiB", "Split the source.")
    folders = (each for each in rules.folders_for([path]) if path.startswith(f"{each.path}/"))
    document = parse_document(data, path, next((each.package for each in folders), ""))
    return Copy(Change(path, before, data), document)


def refresh_documents(rules: RuleSet, documents: Sequence[Document]) -> Refresh:
    tree = WorkTree(rules.root)
    converter = Converter(rules, (each.source_path or "" for each in documents))
    origins: dict[str, dict[str, Origin]] = {}
    copies, conflicts = [], []
    for document in documents:
        at_fault = source = document.source_path or ""
        try:
            if source not in origins:
                origins[source] = _origins(converter, tree, source)
            at_fault, text = document.path, text_of(tree, document)
            if not (origin := origins[source].get(section_of(text))):
                raise text_is_gone(document)
            copies.append(plan_copy(rules, document.path, refreshed_copy(origin, document, text)))
        except ParseError as error:
            conflicts.append(as_problem(error, at_fault))
    changed = [copy for copy in copies if copy.change.action != "keep"]
    changes = tuple(copy.change for copy in changed)
    return Refresh(changes, tuple(copy.document for copy in changed), tuple(conflicts))


def text_is_gone(document: Document) -> ParseError:
    source = document.source_path
    message = f"the text that this document copies is gone from {source}"
    fix = f"Delete the document, or keep it with `actual rules import --move {source}`."
    return ParseError("missing_source", link_line(document), message, fix)


def _origins(converter: Converter, tree: WorkTree, path: str) -> dict[str, Origin]:
    """What a source gives, by section."""
    source = read_source(tree, path)
    if not source:
        return {}
    return {
        each.section: Origin(path, source.digest, each) for each in converter.convert(path, source)
    }
