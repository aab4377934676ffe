"""What two documents must not share: a slug, an ADR id, a rule."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from actual_rules.briefing.statements import fingerprint
from actual_rules.index.coverage import FileIndex
from actual_rules.index.ruleset import RuleSet
from actual_rules.linting.cache import documents_sharing
from actual_rules.model.records import Document, Problem, Rule, Scope
from actual_rules.model.text import shortened

_REPLACED_STATUSES = ("superseded", "archived-draft", "deleted")
_NUMBER_LABEL = re.compile(r"^\W*(?:ADR\W*)?\d+\W*", re.IGNORECASE)

_Place = tuple[Document, Rule]


def duplicates(rules: RuleSet) -> Iterator[Problem]:
    documents = documents_sharing(rules, "duplicates", _keys)
    yield from _slugs(documents)
    yield from _adr_ids(documents)
    yield from _rules(
        [each for each in documents if each.active and not each.is_followed], FileIndex(rules.files)
    )


def _keys(document: Document) -> list[str]:
    """Documents with no key in common need not be loaded and compared."""
    # Teams repeat a rule in each tool's file on purpose.
    statements = set() if document.is_followed else set(map(_statement, document.rules))
    return [f"/{_slug(document)}", *filter(None, [_adr_id(document)]), *statements]


def _slug(document: Document) -> str:
    return document.slug.casefold()


def _adr_id(document: Document) -> str | None:
    if not document.adr_id or document.status in _REPLACED_STATUSES:
        return None
    # Each folder of imported records numbers its own, and `0012` is `12`.
    log = posixpath.dirname(document.source_path or "")
    return f"{log}#" + re.sub(r"(?<![0-9a-z])0+(?=\d+$)", "", document.adr_id.casefold())


def _statement(rule: Rule) -> str:
    return fingerprint(Rule("", "MAY", rule.statement.replace("`", ""), 0))


def _sharing(
    documents: Sequence[Document], key: Callable[[Document], str | None]
) -> Iterable[list[Document]]:
    groups: dict[str | None, list[Document]] = {}
    for document in documents:
        groups.setdefault(key(document), []).append(document)
    return [group for shared, group in groups.items() if shared and len(group) > 1]


def _slugs(documents: Sequence[Document]) -> Iterator[Problem]:
    for first, *others in _sharing([each for each in documents if not each.part], _slug):
        for document in others:
            detail = f"{first.path} has the slug `{first.slug}` too, so their rule keys collide"
            yield Problem(document.file, 1, "duplicate_slug", detail)


def _adr_ids(documents: Sequence[Document]) -> Iterator[Problem]:
    for first, *others in _sharing(documents, _adr_id):
        for document in others:
            if not _are_one_decision(first, document):
                detail = f"{first.file} is another decision with the id `{first.adr_id}`"
                line = dict(document.header_lines).get("metadata.actual.adr_id", 1)
                kind = "shared_adr_number" if document.is_followed else "duplicate_adr_id"
                yield Problem(document.file, line, kind, detail)


def _are_one_decision(one: Document, other: Document) -> bool:
    if one.source_path and other.source_path:
        return one.source_path == other.source_path
    if one.candidate_group_id and one.candidate_group_id == other.candidate_group_id:
        return True
    return _subject(one) == _subject(other)


def _subject(document: Document) -> str:
    """The decision's title. In `ADR 12: Cache`, what precedes the colon is only its number."""
    unnumbered = document._replace(title=_NUMBER_LABEL.sub("", document.title))
    return unnumbered.decision_title.casefold()


def _rules(documents: Sequence[Document], files: FileIndex) -> Iterator[Problem]:
    places: dict[str, list[_Place]] = {}
    for document in documents:
        for statement, rule in {_statement(each): each for each in document.rules[::-1]}.items():
            places.setdefault(statement, []).append((document, rule))
    for copies in places.values():
        if len(copies) > 1:
            yield from _overlapping(copies, files)


def _overlapping(copies: Sequence[_Place], files: FileIndex) -> Iterator[Problem]:
    """The copies of one statement that can reach a file which an earlier copy does."""
    first, first_reach = copies[0], _reach(copies[0][0].scope, files)
    others: dict[str, _Place] = {}
    for place in copies[1:]:
        reach = _reach(place[0].scope, files)
        if not reach or not first_reach or not reach.isdisjoint(first_reach):
            yield _repeated(*place, *first)
        elif shared := others.keys() & reach:
            yield _repeated(*place, *others[min(shared)])
        else:
            others |= dict.fromkeys(reach, place)


def _reach(scope: Scope, files: FileIndex) -> frozenset[str] | None:
    """A declared scope's files, or its globs while it has none. Any other may reach any file."""
    if scope.kind != "declared":
        return None
    return files.covered(scope) or frozenset(glob.text for glob in scope.includes)


def _repeated(document: Document, rule: Rule, source: Document, original: Rule) -> Problem:
    detail = f"rule {rule.id} repeats {source.file}:{original.line}"
    if rule.level != original.level:
        detail += f", as {rule.keyword} instead of {original.keyword}"
    return Problem(
        document.file, rule.line, "duplicate_rule", f"{detail}: {shortened(rule.statement, 60)}"
    )
