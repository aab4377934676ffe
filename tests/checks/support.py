"""Running one check, written as an author would, on a change given as text."""

import json

from actual_rules.checks.check_set import CheckSet, scoped_checks
from actual_rules.checks.comparing.change import TreeChange
from actual_rules.checks.comparing.revision import Revision
from actual_rules.checks.runner import run_on_change
from actual_rules.checks.source import CheckError
from actual_rules.model.diffs import FileChange
from actual_rules.parsing.document import parse_document
from actual_rules.system.file_tree import DiskTree
from actual_rules.system.listing import list_files
from tests.support.repo import document


def checks_section(*entries):
    """Entries are for the rules R-1, R-2 and so on, unless they name another."""
    numbered = [{"rule": f"R-{number}", **entry} for number, entry in enumerate(entries, 1)]
    lines = "".join(f"- {json.dumps(entry)}\n" for entry in numbered)
    return f"\n### Checks\n\n```yaml\n{lines}```\n"


def parsed(entry, **scope):
    text = document("Title", "MUST: keep it", more=checks_section(entry), **scope)
    found = parse_document(text.encode(), ".actual/rules/doc.md")
    assert found.checks, found.warnings
    return found


def findings(entry, *changes, top=None, **scope):
    found = parsed(entry, **scope)
    revisions = [Revision(change) for change in changes]
    change = TreeChange(revisions, top and DiskTree(top, lambda: list_files(top)))
    (result,) = run_on_change(CheckSet(scoped_checks([found]), change))
    if result.error or result.unread:
        raise result.error or CheckError("; ".join(result.unread.values()))
    return list(result.findings)


def places(entry, *changes, **keywords):
    return [f"{each.path}:{each.line}" for each in findings(entry, *changes, **keywords)]


def new(path, text):
    return FileChange(None, path, None, text)


def edit(path, before, after):
    return FileChange(path, path, before, after)


def forbid(**matcher):
    return {"forbid": {key.rstrip("_"): value for key, value in matcher.items()}}


def require(**matcher):
    return {"require": forbid(**matcher)["forbid"]}
