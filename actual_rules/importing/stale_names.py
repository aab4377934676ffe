"""Paths, modules, scripts and symbols that a rule names and the repository no longer has.

A missing name is reported only when the rule tells agents to use it and it looks like the
repository's own, or git shows that it was.
Bans, examples and other projects' names are expected to be absent.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from actual_rules.importing.contents import Contents
from actual_rules.model.records import Document, Rule
from actual_rules.system.repository import FOREIGN_FOLDERS

MAX_HISTORIES = 8  # Rule files whose past is searched for symbols; each search reads two trees.

NameKind = Literal["path", "module", "script", "symbol"]

_SPAN = re.compile(r"`([^`]+)`")
# From here to the end of its sentence, a name is what to avoid, an example, or yet to be made.
_NOT_NEEDED = re.compile(
    r"\b(?:not|never|no|nor|avoid\w*|without|instead of|rather than|over|e\.g|i\.e"
    r"|like|such as|guess\w*|examples?"
    r"|creat\w+|generat\w+|writ(?:e|es|ten)|sav\w+|new|nam(?:e|ed|ing)|outputs?|emit\w*|produc\w+"
    r"|implement|ship|extract|if|remov\w+|delet\w+|old|legacy|former\w*|deprecated|renamed|replac\w+|pattern|format|persist\w*)\b|n't\b",
    re.IGNORECASE,
)
_QUOTED = re.compile(r'(`[^`]*`)|"[^"]*"')
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)\. |(?:;| -| ?\u2014) ?(?=use)")
_PLACEHOLDER = re.compile(
    r"(?i)(?:\b|_)(?:foo|bar|baz|x+|xyz|my|your|some|example|path/to)(?:\b|_|(?-i:[A-Z]))|YYYY|NNN"
)
_PATH = re.compile(
    r"(?:(?:bash|sh|python3?|node) )?(?:\./|/)?((?:[\w.-]+/)+(?:[\w.-]*\w)?)(?::\d+| -.*)?"
)
_ALIASED = re.compile(r"[@~]/(\w[\w./-]*)")
_DOTTED = re.compile(r"(?:from |import )?([a-z_]\w*(?:\.\w+)+)(?:\(\)| import .*)?")
_SCRIPT = re.compile(
    r"(?P<runner>(?:npm|pnpm|yarn|bun) run|make|just) (?P<name>\w[\w:-]*)(?: [^=]*)?"
)
_SYMBOL = re.compile(r"(?=\w*(?:[a-z][A-Z]|[a-z]_[a-z]))([A-Za-z_]\w{5,})(\(\))?")
_FILE_NAME = re.compile(r"\w[\w.-]*\.[a-z]{1,4}")
_ASKED_FOR = re.compile(
    r"(?i)\b(?:us(?:e|es|ing)|calls?|via|through|with|extends?|from|in|by|prefer)(?: \w+){0,2} $"
)
_OWN_BEFORE = re.compile(r"(?i)\b(?:our|shared|existing|project's|in-house)(?: \w+)? $")
_OWN_AFTER = re.compile(r" (?:helper|wrapper|utility|base class)\b")
_HOME = re.compile(r"(?: \w+)? \(?(?:from|(?:defined )?in) `[@~]?/?([\w.-]+[/.][\w./-]+)`")
# Headers come from an include path, and a tool's settings are often each developer's own.
_NOT_OURS = re.compile(r"\.h(?:pp)?$|^\.\w+/[^/]*\.json$")


class StaleName(NamedTuple):
    document: Document
    rule: Rule
    kind: NameKind
    name: str


class _Suspect(NamedTuple):
    kind: NameKind
    name: str
    looks_own: bool  # Otherwise only git's history can show that the repository had it.


def stale_names(
    root: str, files: Sequence[str], documents: Iterable[Document], *, history: bool = False
) -> list[StaleName]:
    """`history` also asks git what was once there. Without it, every clone gives one answer."""
    contents = Contents(root, files)
    suspects = [
        (StaleName(document, rule, suspect.kind, suspect.name), suspect.looks_own)
        for document in documents
        for rule in document.rules
        for span, sentence in needed_spans(rule)
        if (suspect := _suspect(span, sentence, document, contents))
        and (history or suspect.looks_own)
    ]
    paths = {each.name for each, _ in suspects if each.kind == "path"}
    searched = {each.name for each, _ in suspects if each.kind in ("symbol", "module")}
    excused = contents.ignored(paths)
    excused |= contents.mentioned(searched) if searched and contents.is_searchable else searched
    suspects = [pair for pair in suspects if pair[0].name not in excused]
    once_there = _in_history([each for each, looks_own in suspects if not looks_own], contents)
    return [each for each, looks_own in suspects if looks_own or each.name in once_there]


def _suspect(span: str, sentence: str, document: Document, contents: Contents) -> _Suspect | None:
    """The name in a code span, unless the list of files accounts for it."""
    if script := _SCRIPT.fullmatch(span):
        is_gone = contents.lacks_script(script["runner"], script["name"])
        return _Suspect("script", f"{script['runner']} {script['name']}", True) if is_gone else None
    if aliased := _ALIASED.fullmatch(span):
        is_gone = not contents.has(aliased[1]) and contents.has(aliased[1].partition("/")[0])
        return _Suspect("module", span, True) if is_gone else None
    if path := _PATH.fullmatch(span):
        return _suspect_path(path[1].rstrip("/"), document, contents)
    if (dotted := _DOTTED.fullmatch(span)) and contents.lacks_module(dotted[1]):
        return _Suspect("module", dotted[1], True)
    if symbol := _SYMBOL.fullmatch(span):
        is_own = _is_called_own(span, sentence, contents)
        is_asked_for = _ASKED_FOR.search(sentence.partition(f"`{span}`")[0][-40:])
        return _Suspect("symbol", symbol[1], is_own) if is_own or is_asked_for else None
    return _suspect_path(span, document, contents) if _FILE_NAME.fullmatch(span) else None


def _suspect_path(path: str, document: Document, contents: Contents) -> _Suspect | None:
    """A path looks like the repository's own if its first folder is there."""
    first, *rest = parts = path.split("/")
    folder = posixpath.dirname(document.file)
    if ".." in parts or not FOREIGN_FOLDERS.isdisjoint(parts) or _NOT_OURS.search(path):
        return None
    # A link is read from its file's folder, although many are written from the top.
    if contents.has(path) or contents.has(path.removeprefix(f"{folder}/")):
        return None
    starts = {"", document.scope.root, folder}
    if any(contents.may_exist(posixpath.join(start, path)) for start in starts):
        return None
    is_anchored = any(contents.is_folder(posixpath.join(start, first)) for start in starts)
    return _Suspect("path", path, bool(rest) and is_anchored)


def _is_called_own(span: str, sentence: str, contents: Contents) -> bool:
    """Whether the sentence calls the symbol the repository's, or names a file of it as its home."""
    before, _, after = sentence.partition(f"`{span}`")
    home = _HOME.match(after)
    if home and (contents.has(home[1]) or contents.has(home[1].replace(".", "/"))):
        return True
    return bool(
        _OWN_BEFORE.search(before[-40:]) or (before.endswith("the ") and _OWN_AFTER.match(after))
    )


def _in_history(suspects: Sequence[StaleName], contents: Contents) -> set[str]:
    found = contents.deleted({each.name for each in suspects if each.kind == "path"})
    symbols: dict[str, set[str]] = {}
    for each in suspects:
        if each.kind == "symbol":
            symbols.setdefault(each.document.file, set()).add(each.name)
    for file, names in list(symbols.items())[:MAX_HISTORIES]:
        found |= contents.mentioned_when_written(names, file)
    return found


def needed_spans(rule: Rule) -> Iterator[tuple[str, str]]:
    """The code spans that the rule tells agents to use, each with its sentence."""
    if "`" not in rule.statement:
        return
    is_ban = rule.level.endswith("NOT")
    for number, sentence in enumerate(_SENTENCE_END.split(_QUOTED.sub(r"\1", rule.own_words))):
        limit = _NOT_NEEDED.search(_SPAN.sub(lambda found: "#" * len(found[0]), sentence))
        if rule.level != "MAY" and not (is_ban and number == 0):
            for span in _SPAN.finditer(sentence, 0, limit.start() if limit else len(sentence)):
                if not _PLACEHOLDER.search(span[1]):
                    yield span[1], sentence
