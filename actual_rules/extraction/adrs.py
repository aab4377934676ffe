"""Architecture decision records, to documents; and which of them supersede which."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from actual_rules.extraction.places import Place, is_adr_path
from actual_rules.extraction.prose.context import Context
from actual_rules.extraction.prose.statements import is_example, level_in, stands_alone
from actual_rules.extraction.prose.wording import masked, sentences
from actual_rules.extraction.result import Extracted, finder_for, new_document, slugs_for
from actual_rules.model.records import Document, Level, Problem
from actual_rules.model.text import one_line, shortened
from actual_rules.parsing.adr.record import CHOICE, Adr
from actual_rules.parsing.front_matter import split_front_matter
from actual_rules.parsing.markdown import Node, paragraphs_in, plain

_COMMITMENT = re.compile(
    r"\bwe(?: will|'ll| are going to)\b|\bwill (?:not |only )?be \w+ed\b"
    r"|^(?:each|every|all) (?!of\b)|^we (?:only |now )?(?:use|keep|store|write|follow|require)\b",
    re.IGNORECASE,
)
# These bring in what was weighed, or why; neither is the decision.
_ARGUMENT = re.compile(
    r"\W*(?:good|bad|neutral), because|\W*(?:because|rationale|reasons?|why|pros|cons|rejected"
    r"|alternatives?|option \w+|(?:in|out of) scope|exceptions?)\b"
    r"|.*\b(?:because|reasons?|rationale|options|alternatives|benefits|advantages)\b[^.]{0,40}:$"
    r"|.*\bbecause$|in the context of ",
    re.IGNORECASE,
)
_NOT_DECIDED = re.compile(
    r"\b(?:could|might|would|considered|rejected|revisit|re-visit|in (?:the )?future|later date"
    r"|probably|perhaps|maybe)\b",
    re.IGNORECASE,
)
# A heading within the decision, over what was put off or turned down.
_LEFT_OPEN = re.compile(
    r"\b(?:not (?:being |yet )?(?:considered|decided|planned)|out of scope|non-goals?"
    r"|open (?:questions|issues)|future (?:work|considerations|enhancements|improvements))\b",
    re.IGNORECASE,
)


def is_record(adr: Adr) -> bool:
    """A file among the records is one if it has a number or a status, whatever its headings."""
    is_filed = adr.stated_status or number_of(adr.id)[:1].isdigit()
    return adr.has_record_shape or bool(is_filed and is_adr_path(adr.path))


def from_adr(adr: Adr, text: str) -> Extracted:
    folder, name = posixpath.split(posixpath.splitext(adr.path)[0])
    finder = finder_for(adr.path, Place("adr", "", name), _decided)
    for section in adr.decision_sections:
        if any(_LEFT_OPEN.search(masked(each.text)) for each in section.headings):
            continue
        blocks = list(_without_arguments(section.blocks))
        finder.read(section._replace(blocks=blocks), Context(adr.title, "neutral", order="SHOULD"))
    lead = _lead(adr, is_spelt_out=bool(finder.spelt_out))
    document = new_document(adr.path, adr.title, lead, finder.spelt_out or finder.rules)
    document = document._replace(
        status=adr.status or "suggested", adr_id=adr.id, warnings=tuple(_warnings(adr))
    )
    document, paths = _with_header(document, text)
    slugs = slugs_for(Place("adr", folder, name))
    return Extracted("adr", document, slugs, "", paths, adr.body, adr.supersedes)


def superseded(
    records: Iterable[tuple[str, str | None, str | None, Sequence[str]]],
) -> dict[str, tuple[str, ...]]:
    """The paths that supersede each record. A record is its path, id, status and what it names.

    Only a record that is or was in force ends another.
    """
    records = list(records)
    by_name: dict[str, list[str]] = defaultdict(list)
    for path, adr_id, _, _ in records:
        numbered = posixpath.join(posixpath.dirname(path), number_of(adr_id or ""))
        for name in {path, posixpath.splitext(path)[0], numbered}:
            by_name[name].append(path)
    successors: dict[str, dict[str, None]] = defaultdict(dict)
    for path, _, status, names in records:
        for name in names if status in ("accepted", "superseded", "deprecated") else ():
            spellings = (name, posixpath.basename(name), number_of(name))
            places = (posixpath.join(posixpath.dirname(path), each) for each in spellings)
            found = (by_name.get(posixpath.normpath(place), []) for place in places)
            # A number that two records share names neither for certain.
            if (old := next((each[0] for each in found if len(each) == 1), path)) != path:
                successors[old][path] = None
    return {path: tuple(newer) for path, newer in successors.items()}


def number_of(name: str) -> str:
    """`ADR-0012` and `12` are the same id."""
    return re.sub(r"^(?:[a-z]{2,5}[ _-]?)?#?0*(?=\d+$)", "", name.lower())


def _with_header(document: Document, text: str) -> tuple[Document, tuple[str, ...]]:
    """The reference CLI's own records carry a rule document's header. Also gives its paths."""
    front = split_front_matter(text)
    if not re.search(r"^metadata:\s+(?:actual|scope):", front.header or "", re.MULTILINE):
        return document, ()
    # These load pydantic, which a hook should not pay for on other records.
    from actual_rules.parsing.header import parse_header
    from actual_rules.parsing.scope import parse_scope

    header = re.sub(r"(?m)^(\s+status:) propos\w+", r"\1 suggested", front.header or "")
    parsed = parse_header(header, front.header_line)
    declared = parsed.header.metadata
    document = document._replace(
        scope=parse_scope(parsed, ""),
        status=declared.actual.status or document.status,
        adr_id=declared.actual.adr_id or document.adr_id,
        candidate_group_id=declared.actual.candidate_group_id,
    )
    return document, tuple(declared.scope.paths)


def _without_arguments(blocks: Sequence[Node]) -> Iterator[Node]:
    """Drops the chosen option with its reasons, and every list of reasons or of options."""
    skips_list = False
    for block in blocks:
        if block.kind == "list" and skips_list:
            continue
        text = plain(block.text) if block.kind == "paragraph" else ""
        is_choice, argues = CHOICE.match(text), _ARGUMENT.match(text)
        skips_list = bool(is_choice or argues)
        if is_choice:
            later = [each for each in sentences(text)[1:] if not _ARGUMENT.match(each)]
            skips_list = bool(_ARGUMENT.match(text)) or text.endswith(":")
            yield block._replace(text=" ".join(later))
        elif block.children:
            yield block._replace(children=list(_without_arguments(block.children)))
        elif not argues:
            yield block


def _decided(text: str, context: Context, is_bullet: bool) -> Level | None:
    """A record tells what the team will do. It binds only where it says `must` or `never`."""
    if not text or _NOT_DECIDED.search(masked(sentences(text)[0])):
        return None
    if level := level_in(text, context, is_bullet and context.role != "guidance"):
        return level
    commits = _COMMITMENT.search(masked(text)) and stands_alone(text) and not is_example(text)
    return "SHOULD" if commits and context.role in ("rules", "guidance", "neutral") else None


def _lead(adr: Adr, *, is_spelt_out: bool) -> Iterator[str]:
    """What was decided."""
    blocks = [block for section in adr.decision_sections for block in section.blocks]
    if adr.choice:
        yield f"Decided: {adr.choice.text}"
    elif not is_spelt_out or (blocks and blocks[0].kind == "paragraph"):
        yield next((plain(node.text) for node in paragraphs_in(blocks)), "")
    if adr.superseded_by:
        yield f"Superseded by {', '.join(adr.superseded_by)}"


def _warnings(adr: Adr) -> Iterator[Problem]:
    if adr.status is None and adr.stated_status:
        words = shortened(one_line(adr.stated_status.text), 40)
        detail = f"status `{words}` is not known, so the record is taken as not yet in force"
        yield Problem(adr.path, adr.stated_status.line, "unread_status", detail)
    if adr.in_force and not adr.decision:
        detail = "there is no Decision section, so nothing here is a rule"
        yield Problem(adr.path, 1, "unread_text", detail)
