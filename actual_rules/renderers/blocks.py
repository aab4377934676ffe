"""Documents to the text of managed blocks, through the templates and within a budget."""

import bisect
import posixpath
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.managed import END, SIGNATURE, START
from actual_rules.model.records import LEVEL_RANK, Decision, Document, Rule, Scope, group_decisions
from actual_rules.model.text import counted, shortened
from actual_rules.parsing.globs import unescape
from actual_rules.renderers.escaping import code, escape_markdown
from actual_rules.renderers.formatters import set_off
from actual_rules.renderers.merge import bytes_of
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import MEBIBYTE, decode
from actual_rules.templates import engine

TEMPLATE_NAMES = ("root.md.j2", "scoped.md.j2", "pointer.md.j2")
_MOST_LISTED_FROM_A_FOLDER = 10
_MAX_TITLE_CHARS = 160
_SHORTEST_LINE = 12


class RootBlock(NamedTuple):
    text: str
    rules_left_out: int
    decisions_left_out: int


class BlockRenderer:
    def __init__(self, overrides: dict[str, str], *, has_sources: bool) -> None:
        self._has_sources = has_sources
        self._overrides = overrides

    def root(
        self, documents: Sequence[Document], max_chars: int, max_bytes: int | None, *, scoped: bool
    ) -> RootBlock:
        """The repository-wide rules, then an index of all else, as far as they fit.

        Where the host has `scoped` files, the decisions in those come last in the index.
        """
        everywhere = _decisions([d for d in documents if d.scope.kind == "repository"])
        rules = [(n, rule) for n, each in enumerate(everywhere) for rule in _rules(each, _in_root)]
        order = {pair: position for position, pair in enumerate(rules)}
        sizes = Counter(number for number, _ in rules)

        def precedence(pair: tuple[int, Rule]) -> tuple[object, ...]:
            """A rule too long for any budget comes last, and another tool's long file nearly so."""
            number, rule = pair
            is_shared = everywhere[number].documents[0].is_followed
            shared = (rule.about != "code", sizes[number]) if is_shared else ()
            return len(rule.statement) > max_chars // 2, not rule.binding, shared

        rules.sort(key=precedence)
        index = _index_order(documents, scoped)
        most = min(len(rules) + len(index), max_chars // _SHORTEST_LINE)
        entries = [_index_entry(decision) for decision in index[:most]]

        def render(count: int) -> RootBlock:
            listed = entries[: max(count - len(rules), 0)]
            left_out = (max(len(rules) - count, 0), len(index) - len(listed))
            by_decision = groupby(sorted(rules[:count], key=order.__getitem__), key=itemgetter(0))
            text = self._block(
                "root.md.j2",
                decisions=[
                    _decision(everywhere[n], map(itemgetter(1), its)) for n, its in by_decision
                ],
                index=listed,
                rules_left_out=left_out[0],
                decisions_left_out=left_out[1],
            )
            return RootBlock(text, *left_out)

        def overflows(count: int) -> bool:
            text = render(count).text
            return len(text) > max_chars or (
                max_bytes is not None and _bytes_on_any_system(text) > max_bytes
            )

        if not overflows(most):
            return render(most)
        return render(bisect.bisect_left(range(1, most), True, key=overflows))

    def scoped(self, scope: Scope, documents: Sequence[Document]) -> str:
        """Every rule of the documents that share one declared scope."""
        return self._block(
            "scoped.md.j2",
            includes=[code(unescape(glob.shown)) for glob in scope.includes],
            excludes=[code(unescape(glob.shown)) for glob in scope.excludes],
            languages=list(scope.languages),
            decisions=[_decision(each, _rules(each)) for each in _decisions(documents)],
        )

    def pointer(self) -> str:
        """For a host that gets the root block from AGENTS.md."""
        return self._block("pointer.md.j2")

    def _block(self, template: str, **values: Any) -> str:
        values["has_sources"] = self._has_sources
        if template not in self._overrides:
            return self._marked(engine.render(template, **values))
        text = engine.render_override(template, self._overrides[template], values)
        if any(mark in text.lower() for mark in ("managed:actual-", "actual-ai:", "<!-- adr:")):
            raise ActualError(
                f"{engine.OVERRIDES_FOLDER}/{template} writes a managed marker",
                "Remove it: sync adds the markers itself.",
            )
        return self._marked(text)

    def _marked(self, text: str) -> str:
        origin = "the files named below" if self._has_sources else ".actual/rules/"
        comment = f"{SIGNATURE} from {origin}. Edit the rules there, then run `actual sync`. -->"
        return f"{START}\n{comment}\n{set_off(text.strip())}\n{END}"


def read_overrides(tree: WorkTree) -> dict[str, str]:
    overrides = {}
    for name in TEMPLATE_NAMES:
        path = f"{engine.OVERRIDES_FOLDER}/{name}"
        if (data := tree.read(path, MEBIBYTE)) is not None:
            try:
                overrides[name] = decode(data)
            except ParseError as error:
                raise error.in_file(path) from None
    return overrides


def unused_templates(tree: WorkTree) -> list[str]:
    """A notice for each file that was meant to replace a template, and has the wrong name."""
    known = ", ".join(TEMPLATE_NAMES)
    return [
        f"{engine.OVERRIDES_FOLDER}/{name} is not used; the templates are {known}"
        for name in tree.names_in(engine.OVERRIDES_FOLDER)
        if name not in TEMPLATE_NAMES and not name.startswith(".")
    ]


def _bytes_on_any_system(text: str) -> int:
    """With CRLF line ends, so that the same rules fit wherever they are checked out."""
    return len(bytes_of(text)) + text.count("\n")


def _decisions(documents: Sequence[Document]) -> list[Decision]:
    """Two branches can give one id to different decisions, and neither may hide the other."""
    return group_decisions(
        [d._replace(adr_id=f"{d.adr_id} {d.decision_title}") if d.adr_id else d for d in documents]
    )


def _in_root(document: Document, rule: Rule) -> bool:
    """A moved file's advice was in every agent's context, and stays there."""
    return rule.binding or document.moved_from is not None


def _rules(
    decision: Decision, wanted: Callable[[Document, Rule], bool] = lambda *_: True
) -> list[Rule]:
    """Binding rules first, and a statement that the decision repeats only once."""
    unique: dict[tuple[str, str], Rule] = {}
    for document in decision.documents:
        for rule in document.rules:
            if wanted(document, rule):
                unique.setdefault((rule.level, rule.statement), rule)
    return sorted(unique.values(), key=lambda rule: LEVEL_RANK[rule.level])


def _index_order(documents: Sequence[Document], scoped: bool) -> list[Decision]:
    """The decisions that the root block does not state in full, the most needed first."""
    others = [
        document
        for document in documents
        if document.scope.kind != "repository"
        or not all(_in_root(document, rule) for rule in document.rules)
        or not document.rules
    ]
    order = ["repository", *(["inferred", "declared"] if scoped else ["declared", "inferred"])]

    def rank(decision: Decision) -> tuple[bool, int]:
        first = decision.documents[0]
        return first.is_reference, order.index(first.scope.kind)

    return sorted(_decisions(_with_folders(others)), key=rank)


def _with_folders(documents: Sequence[Document]) -> list[Document]:
    """A folder of many records is one line, which a new record does not change."""

    def folder_of(each: Document) -> str | None:
        return posixpath.dirname(each.file) if each.is_followed and each.adr_id else None

    counts = Counter(map(folder_of, documents))
    listed = {}
    for each in documents:
        if (folder := folder_of(each)) and counts[folder] > _MOST_LISTED_FROM_A_FOLDER:
            title = f"The decision records in {folder}"
            each = Document(f"{folder}/", folder, title.replace(":", " "), "", Scope(), ())
        listed[each.path] = each
    return list(listed.values())


def _decision(decision: Decision, rules: Iterable[Rule]) -> dict[str, object]:
    return {
        "title": escape_markdown(decision.title),
        "sources": [code(file) for file in dict.fromkeys(d.file for d in decision.documents)],
        "is_followed": decision.documents[0].is_followed,
        "rules": [
            {
                "id": escape_markdown(rule.id),
                "level": rule.label,
                "statement": escape_markdown(rule.statement),
            }
            for rule in rules
        ],
    }


def _index_entry(decision: Decision) -> dict[str, object]:
    documents = decision.documents
    scopes = dict.fromkeys(
        each.scope.summary for each in documents if each.scope.kind == "declared"
    )
    files = list(dict.fromkeys(each.file for each in documents))
    several = counted(len(files), "document")
    if any(each.is_followed for each in documents):
        several = ", ".join(map(code, files[:_MOST_LISTED_FROM_A_FOLDER]))
    return {
        "title": escape_markdown(shortened(decision.title, _MAX_TITLE_CHARS)),
        "scope": code(shortened(", ".join(scopes), _MAX_TITLE_CHARS)) if scopes else None,
        "source": code(documents[0].file) if len(files) == 1 else several,
    }
