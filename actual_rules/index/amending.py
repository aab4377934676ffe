"""Applying what a team has changed about single rules: ids, levels, scopes, checks and `off`."""

from collections.abc import Iterator, Sequence

from actual_rules.index.rule_ids import find_quoted, words_of
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Check, Document, Problem, Rule, Scope
from actual_rules.model.text import shortened
from actual_rules.parsing.amendment import OPTIONS, Amendment, Quote
from actual_rules.parsing.document import as_problem
from actual_rules.parsing.globs import compile_globs, scope_from


def with_rule_options(document: Document) -> list[Document]:
    """A team's own document, whose rules may say `(off)` or `(paths: ...)` after their level."""
    rules, quotes = [], {}
    for rule in document.rules:
        if options := OPTIONS.match(rule.statement):
            quotes[rule.id] = Quote(rule.id, "", rule.line).with_options(options[0])
            rule = rule._replace(statement=rule.statement[options.end() :].lstrip(": "))
        rules.append(rule)
    return _split(document._replace(rules=tuple(rules)), quotes) if quotes else [document]


def amended(source: Document, amendments: Sequence[Amendment]) -> list[Document]:
    """The documents that a source's own makes with its amendments. The last of these wins."""
    for amendment in amendments:
        source = source._replace(
            scope=amendment.scope or source.scope,
            scope_amendment=amendment.path if amendment.scope else source.scope_amendment,
            status=amendment.status or source.status,
            title=amendment.title or source.title,
        )
    merger = _Merger(source)
    for amendment in amendments:
        merger.add(amendment)
    return merger.documents()


class _Merger:
    def __init__(self, source: Document) -> None:
        self._source = source
        self._quotes: dict[str, Quote] = {}  # By the id that the source's words give the rule.
        self._checks: list[Check] = []
        self._places: list[tuple[str, str, int]] = []
        self._warnings = list(source.warnings)
        self._added: list[Document] = []

    def add(self, amendment: Amendment) -> None:
        self._warnings += amendment.warnings
        self._places.append(("", amendment.path, 1))
        checks = self._checks_in(amendment)
        quotes = [quote for quote in amendment.quotes if not quote.added]
        found = find_quoted([quote[:2] for quote in quotes], self._source.rules)
        for quote, rule in zip(quotes, found, strict=True):
            self._warnings += self._mismatch(amendment.path, quote, rule)
            if rule:
                name = self._merge(rule, quote).id
                self._places.append((name, amendment.path, quote.line))
                self._checks += [c._replace(rule=name) for c in checks if c.rule == quote.id]
        if added := {quote.id: quote for quote in amendment.quotes if quote.added}:
            self._added += _split(self._own_rules(amendment.path, added, checks), added)

    def documents(self) -> list[Document]:
        document = self._source._replace(
            rules=tuple(map(self._as_amended, self._source.rules)),
            checks=(*self._source_checks(), *self._checks),
            warnings=tuple(self._warnings),
            amendments=tuple(self._places),
        )
        return [*_split(document, {each.id: each for each in self._quotes.values()}), *self._added]

    def _source_checks(self) -> Iterator[Check]:
        """Those that the source itself gives, unless an amendment gives the rule others."""
        replaced = {check.rule for check in self._checks}
        for check in self._source.checks:
            name = self._quotes[check.rule].id if check.rule in self._quotes else check.rule
            if name not in replaced:
                yield check._replace(rule=name)

    def _merge(self, rule: Rule, quote: Quote) -> Quote:
        earlier = self._quotes.get(rule.id, quote)
        self._quotes[rule.id] = quote._replace(
            id=earlier.id,
            level=quote.level or earlier.level,
            off=quote.off or earlier.off,
            paths=quote.paths or earlier.paths,
        )
        return self._quotes[rule.id]

    def _as_amended(self, rule: Rule) -> Rule:
        if quote := self._quotes.get(rule.id):
            return rule.at_level(quote.level or rule.level)._replace(id=quote.id)
        return rule

    def _checks_in(self, amendment: Amendment) -> tuple[Check, ...]:
        if not amendment.checks:
            return ()
        from actual_rules.parsing.checks import parse_checks

        faults: list[ParseError] = []
        ids = {quote.id for quote in amendment.quotes}
        checks = parse_checks(amendment.checks, ids, self._source.scope.root, faults)
        self._warnings += [as_problem(fault, amendment.path) for fault in faults]
        return checks

    def _own_rules(self, path: str, added: dict[str, Quote], checks: Sequence[Check]) -> Document:
        """The rules that only the amendment states."""
        rules = (Rule(q.id, q.level or "SHOULD", q.statement, q.line) for q in added.values())
        return self._source._replace(
            path=f"{path}#added",
            part="added",
            rules=tuple(rules),
            checks=tuple(check for check in checks if check.rule in added),
            warnings=(),
            is_reference=False,
            source_path=None,
            amendments=tuple((quote.id, path, quote.line) for quote in added.values()),
        )

    def _mismatch(self, path: str, quote: Quote, rule: Rule | None) -> Iterator[Problem]:
        source = self._source.file
        if not rule:
            detail = f"{source} no longer has rule {quote.id}: {shortened(quote.statement, 60)}"
            yield Problem(path, quote.line, "missing_rule", detail)
        elif quote.statement and _is_reworded(quote, rule):
            detail = f"rule {quote.id} was reworded at {source}:{rule.line}, and is still amended"
            fix = f"If that is right, run `actual rules amend {quote.id}` to quote the new words."
            yield Problem(path, quote.line, "stale_quote", detail, fix)


def _is_reworded(quote: Quote, rule: Rule) -> bool:
    """A rule that has kept its id has at most had its heading changed."""
    quoted, own = words_of(quote.statement), words_of(rule.own_words)
    if quote.id == rule.id:
        return own not in quoted
    return quoted not in (own, words_of(rule.statement))


def _split(document: Document, quotes: dict[str, Quote]) -> list[Document]:
    """The document, then one more for each rule with a scope of its own.

    Whatever selects by a document's scope then needs to know nothing of a rule's.
    """
    off = {name for name, quote in quotes.items() if quote.off}
    scopes, warnings = {}, list(document.warnings)
    for name, quote in quotes.items():
        try:
            if quote.paths and not quote.off:
                scopes[name] = _scope(quote, document.scope)
        except ParseError as error:
            # Applied to the document's files, the rule would govern what its author ruled out.
            warnings.append(as_problem(error, document.file_of(name)))
            off.add(name)
    elsewhere = {*off, *scopes}
    rest = document._replace(
        rules=tuple(rule for rule in document.rules if rule.id not in elsewhere),
        checks=tuple(check for check in document.checks if check.rule not in elsewhere),
        disabled=tuple(rule for rule in document.rules if rule.id in off),
        warnings=tuple(warnings),
    )
    return [rest, *(_alone(document, name, scope) for name, scope in scopes.items())]


def _alone(document: Document, name: str, scope: Scope) -> Document:
    return document._replace(
        path=f"{document.path}#{name}",
        part=f"{document.part}#{name}" if document.part else name,
        scope=scope,
        scope_amendment=document.file_of(name),
        rules=tuple(rule for rule in document.rules if rule.id == name),
        checks=tuple(check for check in document.checks if check.rule == name),
        warnings=(),
        amendments=tuple(place for place in document.amendments if place[0] == name),
    )


def _scope(quote: Quote, outer: Scope) -> Scope:
    """Includes replace the document's scope. Excludes alone narrow it."""
    globs = [glob for path in quote.paths for glob in compile_globs(path, outer.root, quote.line)]
    includes = tuple(glob for glob in globs if not glob.written.startswith("!"))
    excludes = tuple(glob for glob in globs if glob.written.startswith("!"))
    if includes:
        return scope_from(outer.root, includes, excludes)
    excludes += outer.excludes
    return scope_from(outer.root, outer.includes, excludes, outer.languages, quote.line)
