"""An architecture decision record, to a draft."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from actual_rules.importing.draft import Draft
from actual_rules.importing.extraction.passages import parse_explicit_rule
from actual_rules.importing.extraction.rules import Extractor, Found
from actual_rules.importing.extraction.wording import is_imperative, level_of, masked, sentences
from actual_rules.importing.sources.conversion import (
    Conversion,
    Remark,
    distinct_rules,
    lead_of,
    notes_of,
    with_header,
)
from actual_rules.importing.sources.files import Place
from actual_rules.importing.sources.from_tools import slugs_for
from actual_rules.model.header import Header
from actual_rules.model.text import one_line, shortened
from actual_rules.parsing.adr.record import CHOICE, Adr
from actual_rules.parsing.front_matter import split_front_matter
from actual_rules.parsing.header import parse_header
from actual_rules.parsing.markdown import Node, Section, paragraphs_in, plain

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


def from_adr(adr: Adr, text: str) -> Conversion:
    declared = _declared(text).metadata
    found = [each for section in adr.decision_sections for each in _rules_in(section, adr)]
    explicit = [each for each in found if each.is_spelt_out]
    draft = Draft(
        adr.title,
        distinct_rules(explicit or found),
        _lead(adr),
        declared.scope.root or "",
        tuple(declared.scope.paths),
        tuple(declared.scope.languages),
        declared.actual.status or adr.status or "suggested",
        declared.actual.adr_id or adr.id,
        declared.actual.candidate_group_id,
        notes=with_header(notes_of(adr.body, (), ()), split_front_matter(text).header),
    )
    folder, name = posixpath.split(posixpath.splitext(adr.path)[0])
    return Conversion("adr", draft, slugs_for(Place("adr", folder, name)), list(_remarks(adr)))


def _declared(text: str) -> Header:
    """The reference CLI's own records carry a rule document's header."""
    front = split_front_matter(text)
    if not re.search(r"^metadata:\s+(?:actual|scope):", front.header or "", re.MULTILINE):
        return Header()
    header = re.sub(r"(?m)^(\s+status:) propos\w+", r"\1 suggested", front.header or "")
    return parse_header(header, front.header_line).header


def _rules_in(section: Section, adr: Adr) -> list[Found]:
    blocks = list(_without_arguments(section.blocks))
    extractor = Extractor(adr.title, _obliges, takes_bullets=False)
    return extractor.in_section(section._replace(blocks=blocks))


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


def _obliges(text: str) -> bool:
    return any(
        level_of(sentence) or is_imperative(sentence) or _COMMITMENT.search(masked(sentence))
        for sentence in sentences(text)[:2]
        if not _NOT_DECIDED.search(masked(sentence))
    )


def _lead(adr: Adr) -> str:
    """What was decided, and where to read why."""
    blocks = (block for section in adr.decision_sections for block in section.blocks)
    opening = next((plain(node.text) for node in paragraphs_in(list(blocks))), "")
    if adr.choice:
        opening = f"Decided: {adr.choice.text}"
    parts = [
        "" if parse_explicit_rule(opening) else opening,
        f"Superseded by {', '.join(adr.superseded_by)}" if adr.superseded_by else "",
        f"Imported from `{adr.path}`",
    ]
    return lead_of(parts)


def _remarks(adr: Adr) -> Iterator[Remark]:
    if adr.status is None and adr.stated_status:
        words = shortened(one_line(adr.stated_status.text), 40)
        detail = f"status `{words}` is not known, so the record is taken as not yet in force"
        yield Remark(adr.stated_status.line, detail)
    if not adr.decision:
        yield Remark(1, "there is no Decision section, so nothing here is a rule")
