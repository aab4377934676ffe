"""Diagnostics as a SARIF 2.1.0 log, which code scanning services read."""

import os
from collections.abc import Sequence
from urllib.parse import quote

from actual_rules import __version__
from actual_rules.cli import output
from actual_rules.cli.views.github import from_workspace
from actual_rules.model.diagnostics import Diagnostic
from actual_rules.model.text import shortened

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
# GitHub's limits. It refuses a log with more results.
_MAX_DESCRIPTION = 1024
_MAX_RESULTS = 25_000


def sarif_log(found: Sequence[Diagnostic], root: str) -> dict[str, object]:
    """The log of one run, ready for `output.as_json`."""
    diagnostics = from_workspace(found, root)
    if len(diagnostics) > _MAX_RESULTS:
        output.warning(
            f"GitHub takes {_MAX_RESULTS:,} results, of the {len(found):,} that there are"
        )
        diagnostics = sorted(diagnostics, key=lambda each: each.severity != "error")[:_MAX_RESULTS]
    examples = {diagnostic.code: diagnostic for diagnostic in reversed(diagnostics)}
    positions = {code: position for position, code in enumerate(sorted(examples))}
    driver = {
        "name": "actual",
        "semanticVersion": __version__,
        "rules": [_rule(examples[code]) for code in positions],
    }
    results = [_result(diagnostic, positions[diagnostic.code]) for diagnostic in diagnostics]
    return {
        "$schema": _SCHEMA,
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "results": results}],
    }


def _rule(example: Diagnostic) -> dict[str, object]:
    return {
        "id": example.code,
        "shortDescription": {"text": shortened(example.title, _MAX_DESCRIPTION)},
        "defaultConfiguration": {"level": example.severity},
    }


def _result(diagnostic: Diagnostic, rule_index: int) -> dict[str, object]:
    place = {
        "artifactLocation": {"uri": quote(os.fsencode(diagnostic.path)), "uriBaseId": "%SRCROOT%"},
        "region": {"startLine": max(diagnostic.line, 1)},
    }
    return {
        "ruleId": diagnostic.code,
        "ruleIndex": rule_index,
        "level": diagnostic.severity,
        "message": {"text": _literal(diagnostic.with_help)},
        "locations": [{"physicalLocation": place}],
    }


def _literal(text: str) -> str:
    """In a SARIF message `{0}` is a placeholder and `[text](target)` a link."""
    return text.replace("{", "{{").replace("}", "}}").replace("](", "] (")
