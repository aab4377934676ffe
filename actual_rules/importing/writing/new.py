"""`rules new`: a rule document from a title, globs and rules."""

import posixpath
from collections.abc import Sequence

from actual_rules.extraction.result import slugify
from actual_rules.importing.writing.copies import Copy, plan_copy
from actual_rules.importing.writing.destination import Destination
from actual_rules.importing.writing.draft import DocumentDraft, DraftRule
from actual_rules.importing.writing.naming import highest_number, id_prefix, with_ids
from actual_rules.importing.writing.writer import write_document
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError, UsageError
from actual_rules.model.text import one_line
from actual_rules.parsing.body.rules import split_level
from actual_rules.parsing.globs import split_patterns
from actual_rules.system.changes import WorkTree


def new_document(
    rules: RuleSet, title: str, statements: Sequence[str], paths: Sequence[str] = ()
) -> Copy:
    """Write a document whose slug and rule ids no other has. A statement is `MUST: ...`."""
    if not title.strip():
        raise UsageError("the title is empty")
    path = Destination(rules).claim([slugify(title)])
    slug = posixpath.basename(path).removesuffix(".md")
    prefix = id_prefix(slug)
    used = (
        rule.id for each in rules.documents for rule in each.rules if rule.id.startswith(prefix)
    )
    drafted = with_ids([_rule(text) for text in statements], prefix, highest_number(used))
    globs = tuple(glob for written in paths for glob in split_patterns(written) or [""])
    try:
        copy = plan_copy(
            rules, path, write_document(DocumentDraft(title, drafted, paths=globs), slug)
        )
    except ParseError as error:
        raise UsageError(error.message, error.fix) from None
    WorkTree(rules.root).apply([copy.change])
    return copy


def _rule(text: str) -> DraftRule:
    leveled = split_level(one_line(text))
    if not leveled or not leveled[1]:
        fix = 'Write "MUST: statement", or open with MUST NOT, SHOULD, SHOULD NOT or MAY.'
        raise UsageError(f"rule `{one_line(text)}` needs a level and a statement", fix)
    return DraftRule(*leveled)
