"""Asks for the hints that are missing, and turns a writer's answers into a change to the file."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import yaml
from pydantic import BaseModel, Field

from actual_rules.index.coverage import FileIndex
from actual_rules.index.ruleset import HINTS_FILE, RuleSet
from actual_rules.model.errors import ParseError
from actual_rules.model.records import LEVEL_RANK, Document
from actual_rules.model.text import one_line, shortened
from actual_rules.parsing.globs import compile_globs, split_patterns
from actual_rules.selectors.hints.reading import (
    MAX_BYTES,
    MAX_PATHS,
    MAX_WORDS,
    Hint,
    Hints,
    key_of,
    parse_hints,
)
from actual_rules.selectors.lexical.content_index import ContentIndex, searchable
from actual_rules.selectors.lexical.words import Bag
from actual_rules.system.changes import Change
from actual_rules.system.files import decode
from actual_rules.system.repository import folders_above
from actual_rules.templates.engine import render

_RULES_SHOWN = 12
_SCOPES_SHOWN = 3
_FILES_SHOWN = 15
_FOLDERS_SHOWN = 150
_TEXT_CHARS = 300
_WORD_CHARS = 60
_EMPTY_FILE = "version: 1\ndecisions:\n"


class HintRequest(BaseModel):
    """A decision that needs a hint, as its writer is shown it."""

    decision: str
    root: str  # The folder to which the decision is confined, if any.
    scope: list[str]  # What its documents say in prose of where they apply.
    rules: list[str]
    similar_files: list[str]  # Those whose text is most like the decision's.


class HintAnswer(BaseModel):
    decision: str = Field(description="The decision's title, exactly as it was given.")
    paths: list[str] = Field(description="Globs for the files that it governs.")
    words: list[str] = Field(description="About 25 words or short phrases that signal it.")


class HintAnswers(BaseModel):
    hints: list[HintAnswer]


class PlannedHints(NamedTuple):
    change: Change
    written: tuple[str, ...]  # The decisions' titles.
    faults: tuple[str, ...]  # What was left out of the answers and why, in words for their writer.


def hint_instructions() -> str:
    return render("hints.md.j2")


def hint_requests(rules: RuleSet) -> list[HintRequest]:
    """The decisions with inferred scope that have no hint, or one whose paths have all gone."""
    hints, files = _current(rules)[1], FileIndex(rules.files)
    lacking = [
        documents
        for documents in _decisions(rules).values()
        if any(_needs_writing(hints.of(document), files) for document in documents)
    ]
    if not lacking:
        return []
    contents = ContentIndex(rules)
    sources = {document.file for document in rules.documents}
    return [_request(documents, contents, sources) for documents in lacking]


def folder_outline(rules: RuleSet) -> dict[str, int]:
    """The repository's largest folders, each with its number of files."""
    sizes = Counter(chain.from_iterable(map(folders_above, searchable(rules.files))))
    return {f"{folder}/": size for folder, size in sorted(sizes.most_common(_FOLDERS_SHOWN))}


def plan_hints(rules: RuleSet, answers: Iterable[HintAnswer]) -> PlannedHints:
    """Add or replace the answered decisions' entries. All else stays as it was typed."""
    before = _current(rules)[0]
    decisions, files = _decisions(rules), FileIndex(rules.files)
    entries: dict[str, HintAnswer] = {}
    faults: list[str] = []
    for answer in answers:
        key = key_of(answer.decision)
        if key not in decisions:
            faults.append(f"no decision with inferred scope is called `{_shown(answer.decision)}`")
            continue
        title = decisions[key][0].decision_title or decisions[key][0].slug
        wrong = {path: fault for path in answer.paths if (fault := _path_fault(path, files))}
        faults += [f"{title}: `{_shown(path)}` {fault}" for path, fault in wrong.items()]
        paths = [path.strip() for path in answer.paths if path not in wrong]
        if words := _words(answer.words):
            paths = list(dict.fromkeys(paths))[:MAX_PATHS]
            entries[key] = HintAnswer(decision=title, paths=paths, words=words)
        else:
            faults.append(f"{title}: it has no words")
    after = _with_entries(before, entries) if entries else before
    written = tuple(entry.decision for entry in entries.values())
    return PlannedHints(Change(HINTS_FILE, before, after), written, tuple(faults))


def _current(rules: RuleSet) -> tuple[bytes | None, Hints]:
    """A file that cannot be read is an error here, since writing would lose what it holds."""
    data = rules.tree.read(HINTS_FILE, MAX_BYTES)
    try:
        return data, parse_hints(data or b"")
    except ParseError as error:
        raise error.in_file(HINTS_FILE) from None


def _decisions(rules: RuleSet) -> dict[str, list[Document]]:
    groups: dict[str, list[Document]] = {}
    for document in rules.active:
        if document.scope.kind == "inferred":
            groups.setdefault(key_of(document.decision_title or document.slug), []).append(document)
    return groups


def _needs_writing(hint: Hint | None, files: FileIndex) -> bool:
    return not hint or (bool(hint.scope.includes) and not files.covered(hint.scope))


def _request(
    documents: Sequence[Document], contents: ContentIndex, sources: set[str]
) -> HintRequest:
    first = documents[0]
    leads = dict.fromkeys(one_line(each.lead) for each in documents if each.lead.strip())
    # Each document's first rule comes before any second one, so that every aspect is shown.
    ranked = sorted(
        (place, f"{rule.wording}")
        for each in documents
        for place, rule in enumerate(sorted(each.rules, key=lambda rule: LEVEL_RANK[rule.level]))
    )
    rules = list(dict.fromkeys(text for _, text in ranked))[:_RULES_SHOWN]
    similar = contents.search(Bag("\n".join([first.decision_title, *leads, *rules])), sources)
    return HintRequest(
        decision=first.decision_title or first.slug,
        root=first.scope.root,
        scope=[shortened(lead, _TEXT_CHARS) for lead in leads][:_SCOPES_SHOWN],
        rules=[shortened(rule, _TEXT_CHARS) for rule in rules],
        similar_files=list(filter(first.scope.admits, similar))[:_FILES_SHOWN],
    )


def _path_fault(path: str, files: FileIndex) -> str | None:
    try:
        globs = compile_globs(path)
    except ParseError as error:
        return f"is not valid: {error.message}"
    if len(split_patterns(path)) > 1:
        return "is several globs; give each by itself"
    return None if any(map(files.matching, globs)) else "matches no file"


def _words(given: Iterable[str]) -> list[str]:
    parts = (one_line(part) for word in given for part in word.split(","))
    kept = (word for word in parts if word.isprintable() and 0 < len(word) <= _WORD_CHARS)
    return list(dict.fromkeys(kept))[:MAX_WORDS]


def _shown(text: str) -> str:
    return shortened(one_line(text), 100)


def _with_entries(before: bytes | None, entries: dict[str, HintAnswer]) -> bytes:
    text = _in_block_style(decode(before or b""))
    lines = re.findall(r".*\n", text)
    section, decisions = _section(text)
    old = decisions.value if isinstance(decisions, yaml.MappingNode) else []
    indent = " " * (old[0][0].start_mark.column if old else section.start_mark.column + 2)
    end = _end_of(old[-1][1]) if old else section.start_mark.line + 1
    replaced = {key_of(title.value) for title, _ in old}
    lines[end:end] = [_entry(entries[key], indent) for key in entries if key not in replaced]
    for title, hint in reversed(old):
        if entry := entries.get(key_of(title.value)):
            lines[title.start_mark.line : _end_of(hint)] = [_entry(entry, indent)]
    after = "".join(lines).replace("\n", "\r\n" if b"\r\n" in (before or b"") else "\n").encode()
    try:
        parse_hints(after)
    except ParseError as error:  # Another entry refers to an anchor in a replaced one.
        raise error.in_file(HINTS_FILE) from None
    return after


def _in_block_style(text: str) -> str:
    """The text with a `decisions:` line under which entries can be added as lines."""
    text = text.rstrip("\n") + "\n" if text.strip() else ""
    root = yaml.compose(text, yaml.CBaseLoader)
    if not isinstance(root, yaml.MappingNode):
        return text + _EMPTY_FILE
    data = {key.lower(): value for key, value in yaml.load(text, yaml.CBaseLoader).items()}
    if "decisions" in data and not _is_inline(root) and not _is_inline(_section(text)[1]):
        return text
    decisions = data.get("decisions")
    if not isinstance(decisions, dict) or not decisions:
        return "".join(re.findall(r"(?m)^#.*\n", text)) + _EMPTY_FILE
    return yaml.safe_dump(
        {"version": 1, "decisions": decisions}, allow_unicode=True, sort_keys=False
    )


def _is_inline(node: yaml.Node) -> bool:
    return bool(node.flow_style if isinstance(node, yaml.CollectionNode) else node.value)


def _section(text: str) -> tuple[yaml.Node, yaml.Node]:
    root = yaml.compose(text, yaml.CBaseLoader)
    assert root, "the text has a `decisions:` line"
    return next((key, value) for key, value in root.value if key.value.lower() == "decisions")


def _end_of(node: yaml.Node) -> int:
    """The line after a value. A block's own end lies past the comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _end_of(last[1] if isinstance(last, tuple) else last)
    return int(node.end_mark.line + bool(node.end_mark.column))


def _entry(entry: HintAnswer, indent: str) -> str:
    title, paths, words = (
        json.dumps(value, ensure_ascii=False)
        for value in (entry.decision, entry.paths, entry.words)
    )
    return f"{indent}{title}:\n{indent}  paths: {paths}\n{indent}  words: {words}\n"
