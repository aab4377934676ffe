"""Refusing an agent's command or write before it happens.

Hooks call this before every such tool, so it imports nothing until a repository has such a check.
"""

import os
import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import partial

from actual_rules.index.folder import RulesFolder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.diffs import FileChange
from actual_rules.model.packing import pack, unpack_document
from actual_rules.model.records import Document, Rule
from actual_rules.model.text import one_line, shortened
from actual_rules.system.cache import Tables

_KINDS = ("command", "path")
_QUOTED_CHARS = 240
_ENTERED = r"""\b(?:cd|pushd) +["']?([^\s"';&|)]+)"""

# A broken rule, and what broke it.
_Breach = tuple[Document, Rule, str]


def has_refusals(rules: RuleSet, command: str = "", folder: str = "") -> bool:
    """Whether any check could refuse a shell command or its writes. Nothing is parsed."""
    entered = [_place(rules.root, folder, each) for each in re.findall(_ENTERED, command)]
    folders = rules.folders_for(f"{place}/." for place in (folder, *entered))
    return any(_tables(rules, each).get("", "any") for each in folders)


def refuse_command(
    rules: RuleSet, command: str, folder: str = "", session_id: str | None = None
) -> str | None:
    """Why a shell command must not run, if so. `folder` is where it starts, from the top."""
    if not has_refusals(rules, command, folder):
        return None
    from actual_rules.parsing.shell.patterns import forbidden_commands
    from actual_rules.parsing.shell.script import Script

    commands = Script(command).commands
    places = {each.folder: _place(rules.root, folder, each.folder) for each in commands}
    breaches = []
    for document in _documents(rules, "command", [f"{place}/." for place in places.values()]):
        root = document.scope.root
        here = [c for c in commands if not root or f"{places[c.folder]}/".startswith(f"{root}/")]
        for rule, check in ((r, c) for r in document.rules for c in document.checks_of(r)):
            try:
                found = list(forbidden_commands(check, here))
            except ValueError:  # `validate` and the gates report a pattern that is not valid.
                continue
            breaches += [(document, rule, f"it runs `{check.pattern}`")] if found else []
    return _refusal("This command was not run", breaches, rules, session_id)


def refuse_write(
    rules: RuleSet, paths: Sequence[str], deleted: Sequence[str] = (), session_id: str | None = None
) -> str | None:
    """Why some repository-relative files must not be written or deleted, if so."""
    if not (documents := _documents(rules, "path", [*paths, *deleted])):
        return None
    from actual_rules.checks.comparing.revision import Revision
    from actual_rules.gates.applicable import ApplicableDocument
    from actual_rules.gates.checking import run_checks
    from actual_rules.gates.own_files import OwnFiles

    own = OwnFiles(rules)
    changes = [
        each for each in _changes(rules.root, paths, deleted) if not own.holds_rules(each.path)
    ]
    files = tuple(change.path for change in changes)
    applicable = [ApplicableDocument(document, (), files) for document in documents]
    checked = run_checks(rules.root, applicable, list(map(Revision, changes)), ())
    conflicts = (
        checked.conflict(document, rule) for document in documents for rule in document.rules
    )
    breaches = [
        (each.document, each.rule, f"{each.findings[0].path} {each.findings[0].reason}")
        for each in conflicts
        if each
    ]
    return _refusal("This change was not made", breaches, rules, session_id)


def _changes(root: str, written: Sequence[str], deleted: Sequence[str]) -> Iterator[FileChange]:
    """As the gate would see them: a file is new until it is committed."""
    from actual_rules.changes.contents import MAX_TEXT_BYTES, as_text
    from actual_rules.system.git import BlobReader, GitError, git

    try:
        listing = ("--literal-pathspecs", "ls-tree", "-r", "-z", "--name-only", "HEAD", "--")
        committed = set(os.fsdecode(git(root, *listing, *written, *deleted)).split("\0")[:-1])
    except GitError:  # There is no commit, or no git.
        committed = set()
    with BlobReader(root) as blobs:
        for path in written:
            # Only a committed exemption counts, so the text is taken to stay as it is.
            text = (
                as_text(blobs.read(f"HEAD:./{path}", MAX_TEXT_BYTES)) if path in committed else None
            )
            yield FileChange(path if path in committed else None, path, text, text)
    prefixes = tuple(f"{path.rstrip('/')}/" for path in deleted)
    yield from (
        FileChange(path, None) for path in sorted(committed) if f"{path}/".startswith(prefixes)
    )


def _place(root: str, start: str, folder: str) -> str:
    """Where a command runs, from the top. It stays at `start` if that is unknown or outside."""
    place = posixpath.normpath(posixpath.join(start, folder).removeprefix(f"{root}/"))
    return (
        start if "\0" in place or place.startswith(("/", "..")) else "" if place == "." else place
    )


def _refusal(
    opening: str, breaches: Sequence[_Breach], rules: RuleSet, session_id: str | None
) -> str | None:
    if breaches and session_id:
        from actual_rules.gates.turn.session import Session

        overridden = Session(rules, session_id).read().overrides
        breaches = [each for each in breaches if each[0].rule_key(each[1]) not in overridden]
    lines = [
        one_line(f'{rule.id}: {what}. Rule: "{shortened(rule.wording, _QUOTED_CHARS)}"')
        for _, rule, what in breaches
    ]
    closing = "Find a way that keeps the rule, or else ask the user."
    heading = f"{opening}, because it breaks the repository's rules."
    return "\n".join([heading, *dict.fromkeys(lines), closing]) if lines else None


def _documents(rules: RuleSet, kind: str, files: Sequence[str]) -> list[Document]:
    """The documents above these files, cut down to their blocking checks of one kind."""
    tables = (_tables(rules, folder) for folder in rules.folders_for(files))
    return [unpack_document(packed) for table in tables for packed in table.get("", kind)]


def _tables(rules: RuleSet, folder: RulesFolder) -> Tables:
    return rules.derived("refusals", [folder], partial(_table, folder))


def _table(folder: RulesFolder) -> dict[str, dict[str, object]]:
    governing = [each for each in folder.documents() if each.active and not each.is_reference]
    cut = {kind: [_blocking(each, kind) for each in governing if each.checks] for kind in _KINDS}
    packed = {kind: [pack(each) for each in cut[kind] if each.checks] for kind in _KINDS}
    return {"": {**packed, "any": any(packed.values())}}


def _blocking(document: Document, kind: str) -> Document:
    checks = [
        check
        for rule in document.rules
        for check in document.checks_of(rule)
        if rule.binding and not check.advisory and (check.mode, check.kind) == ("forbid", kind)
    ]
    rules = [rule for rule in document.rules if any(check.rule == rule.id for check in checks)]
    return Document(
        document.path, document.slug, "", "", document.scope, tuple(rules), tuple(checks)
    )
