"""Extracting from text, with no repository."""

from actual_rules.extraction.source import extract


def document_of(text, path=".claude/rules/w.md"):
    (found,) = extract(text.encode(), path)
    return found.document


def rules_of(text):
    return document_of(f"# Widgets\n\n{text}").rules


def stated(rules):
    return [f"{rule.keyword}: {rule.statement}" for rule in rules]
