"""A rule file's bytes, to a `Document`."""

import hashlib
import posixpath
import re
from collections.abc import Callable
from functools import cache

from actual_rules.model.errors import ParseError
from actual_rules.model.records import Document, Problem, Rule
from actual_rules.model.text import one_line
from actual_rules.parsing.body.sections import Body, parse_body
from actual_rules.parsing.front_matter import split_front_matter
from actual_rules.system.files import decode

# By a header's text and first line, the document that it makes with no body.
Heads = dict[tuple[str, int], Document]

# Read as prose, a header's status and scope would be lost.
_STRAY_HEADER = re.compile(
    r"^metadata:[ \t]*\n\s+(?:actual|scope):|^amends:", re.MULTILINE | re.IGNORECASE
)


def parse_document(
    data: bytes, path: str, package: str = "", heads: Heads | None = None
) -> Document:
    """Read the file at `path`, whose rules folder belongs to the folder `package`.

    Raises `ParseError` when the file must govern nothing. `heads` remembers this file's headers:
    an edit that leaves the header alone then imports neither pydantic nor YAML.
    """
    text = decode(data)
    if not text.strip():
        raise ParseError("empty", 1, "the file is empty")
    front = split_front_matter(text)
    if front.header is None and (stray := _STRAY_HEADER.search(text.partition("\n##")[0])):
        line = text.count("\n", 0, stray.start()) + 1
        fix = "Put the header at the top of the file, between two lines that hold only `---`."
        raise ParseError("malformed_frontmatter", line, "the header is not set off by `---`", fix)
    heads = {} if heads is None else heads
    header = (front.header or "", front.header_line)
    is_new = header not in heads
    if is_new:
        heads[header] = _head(*header, path, package)
    if heads[header].amends:
        return heads[header]
    body = parse_body(front.body)
    rules = _rule_validator()(body.rules) if is_new else tuple(body.rules)
    document = _with_body(heads[header], body, rules, hashlib.sha256(data).hexdigest())
    if document.active and not document.is_reference and not document.rules:
        for typo in (each for each in document.warnings if each.detail.endswith("`amends`?")):
            raise ParseError("misspelt_key", typo.line, typo.detail)
        raise _why_no_rules(body)
    return document


def _head(header: str, first_line: int, path: str, package: str) -> Document:
    from actual_rules.parsing.header import parse_header
    from actual_rules.parsing.scope import parse_scope

    parsed = parse_header(header, first_line)
    scope = parse_scope(parsed, package)
    slug = posixpath.splitext(posixpath.basename(path))[0]
    if parsed.header.amends:  # Its source has a slug and a title, unless the header gives others.
        slug = one_line(parsed.header.name or "")
    actual = parsed.header.metadata.actual
    return Document(
        path=path,
        slug=slug,
        title=one_line(parsed.header.description or ("" if parsed.header.amends else slug)),
        lead="",
        scope=scope,
        rules=(),
        warnings=tuple(as_problem(warning, path) for warning in parsed.warnings),
        status=actual.status,
        adr_id=actual.adr_id,
        candidate_group_id=actual.candidate_group_id,
        is_reference=actual.kind == "reference",
        source_path=actual.source.path,
        source_digest=actual.source.digest,
        moved_from=actual.moved_from,
        amends=parsed.header.amends,
        header_lines=tuple(
            (".".join(map(str, location)), line)
            for location, line in parsed.yaml.lines.items()
            if len(location) > 2 and isinstance(location[-1], str)
        ),
    )


def _with_body(head: Document, body: Body, rules: tuple[Rule, ...], digest: str) -> Document:
    faults, checks = list(body.warnings), head.checks
    if body.checks:
        from actual_rules.parsing.checks import parse_checks

        checks = parse_checks(body.checks, {rule.id for rule in rules}, head.scope.root, faults)
    warnings = [*head.warnings, *(as_problem(fault, head.path) for fault in faults)]
    return head._replace(
        title=body.title or head.title,
        lead=body.lead,
        rules=rules,
        checks=checks,
        verify=tuple(body.verify),
        warnings=tuple(sorted(warnings, key=lambda warning: warning.line)),
        accept_when=tuple(body.accept_when),
        enforcement=body.enforcement,
        digest=digest,
    )


@cache
def _rule_validator() -> Callable[[list[Rule]], tuple[Rule, ...]]:
    from pydantic import TypeAdapter

    return TypeAdapter(tuple[Rule, ...]).validate_python


def as_problem(error: ParseError, path: str) -> Problem:
    return Problem(path, error.line, error.kind, error.message, error.fix)


def _why_no_rules(body: Body) -> ParseError:
    for warning in body.warnings:
        if warning.kind == "unterminated_fence":
            return warning
    if body.rules_line is None:
        fix = "Put the rules under a `### Rules` heading, or move the file out of the rules folder."
        return ParseError("missing_rules_section", 1, "there is no Rules section", fix)
    for warning in body.warnings:
        if warning.line > body.rules_line:
            return ParseError("no_rules", warning.line, f"no valid rule; {warning}", warning.fix)
    fix = "Add one, such as `- **R-AREA-001** MUST: statement`."
    return ParseError("no_rules", body.rules_line, "the Rules section holds no rule", fix)
