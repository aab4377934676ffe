"""Bans that name code which a change adds, in documents that were not selected for it.

A document with no declared scope is selected by its subject, which one line of code seldom shows.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from actual_rules.checks.comparing.revision import Revision
from actual_rules.index.folder import RulesFolder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document, Rule
from actual_rules.selectors.file_kinds import is_inert

# What a ban says after one of these words is the right way, not the wrong one.
_REMEDY = re.compile(r"[;\u2014(]|\.\s| - |, (?:use|prefer)\b|\b(?:instead|without|unless)\b")
_CODE_SPAN = re.compile(r"`([^`]+)`")
_PLAIN_WORD = re.compile(r"[A-Za-z][a-z]*")
_SHORTEST = 5


def named_bans(
    rules: RuleSet, revisions: Sequence[Revision]
) -> Iterator[tuple[Document, set[str], list[str]]]:
    """Each such document, with the ids of its bans and the files that add what they name."""
    folders = rules.folders_for([each.path for each in revisions])
    tables = (rules.derived("named-bans", [folder], partial(_table, folder)) for folder in folders)
    found: dict[str, dict[tuple[str, str], None]] = {}
    if bans := [ban for table in tables for ban in table.get("", "")]:
        for revision in (each for each in revisions if not is_inert(each.path)):
            lines = (line for hunk in revision.change.hunks for line in hunk.lines)
            added = "\n".join(line for line in lines if line[0] == "+")
            for path, rule_id, code in bans:
                if code in added and re.search(_whole(code), added):
                    found.setdefault(path, {})[rule_id, revision.path] = None
    for path, pairs in found.items():
        if document := rules.document(path):
            files = dict.fromkeys(file for _, file in pairs if document.scope.admits(file))
            yield document, {rule_id for rule_id, _ in pairs}, list(files)


def _table(folder: RulesFolder) -> dict[str, dict[str, object]]:
    bans = [
        (document.path, rule.id, code)
        for document in folder.documents()
        if document.active and not document.scope.includes and not document.is_reference
        for rule in document.rules
        for code in _banned_code(rule)
    ]
    return {"": {"": bans}}


def _banned_code(rule: Rule) -> list[str]:
    if not rule.level.endswith("_NOT") or rule.about != "code":
        return []
    words = rule.own_words
    prose = _CODE_SPAN.sub(lambda span: "`" * len(span[0]), words)
    end = remedy.start() if (remedy := _REMEDY.search(prose)) else len(words)
    spans = (span.removesuffix("()") for span in _CODE_SPAN.findall(words[:end]))
    return [span for span in spans if len(span) >= _SHORTEST and not _PLAIN_WORD.fullmatch(span)]


def _whole(code: str) -> str:
    """A pattern for the code that does not match inside a longer name."""
    return r"\b" * code[0].isalnum() + re.escape(code) + r"\b" * code[-1].isalnum()
