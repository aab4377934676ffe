"""Pointing an amendment at its source again, after the source was renamed."""

import re
from collections.abc import Iterator

from actual_rules.index.rule_ids import words_of
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.parsing.amendment import parse_amendment
from actual_rules.parsing.data.yaml_entries import dump_yaml
from actual_rules.parsing.document import parse_document
from actual_rules.system.changes import Change
from actual_rules.system.files import decode

_SOURCE_KEY = re.compile(rb"(?im)^(amends|[ \t]+path):[^\r\n]*")


def plan_renames(rules: RuleSet) -> Iterator[Change]:
    """For each amendment whose source is gone, where one other source has most of its rules."""
    lost = rules.orphans
    sources = (
        [each for each in rules.documents if each.is_followed and not each.part] if lost else []
    )
    stated = {each.path: _statements(each) for each in sources}
    for path in lost if sources else ():
        before = rules.tree.read(path) or b""
        quoted = _quoted(parse_document(before, path), decode(before))
        holders = [name for name, its in stated.items() if 2 * len(quoted & its) > len(quoted)]
        if len(holders) == 1 and (key := _SOURCE_KEY.search(before)):
            value = dump_yaml([holders[0]]).removeprefix("-").rstrip().encode()
            yield Change(path, before, before[: key.end(1) + 1] + value + before[key.end() :])


def _statements(document: Document) -> set[str]:
    return {words_of(rule.statement) for rule in (*document.rules, *document.disabled)}


def _quoted(head: Document, text: str) -> set[str]:
    return {
        words_of(each.statement) for each in parse_amendment(head, text).quotes if not each.added
    }
