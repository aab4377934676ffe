"""A draft, to the text of a v2 rule document that reads back as the draft says."""

import re
from collections.abc import Mapping

from actual_rules.importing.writing.draft import DocumentDraft
from actual_rules.importing.writing.naming import id_prefix, with_ids
from actual_rules.model.errors import ParseError
from actual_rules.model.text import one_line, printable
from actual_rules.parsing.body.dialect import parse_blocks
from actual_rules.parsing.body.sections import parse_body
from actual_rules.parsing.data.yaml_entries import dump_checks, dump_yaml
from actual_rules.parsing.parts import SECTION_LEVEL
from actual_rules.templates.engine import render


def write_document(draft: DocumentDraft, slug: str) -> str:
    """Whatever a draft's text holds stays text. Its globs and checks are written as they are."""
    rules = with_ids([rule for rule in draft.rules if rule.statement.strip()], id_prefix(slug))
    draft = draft._replace(title=_line(draft.title) or slug, rules=rules)
    text = render(
        "document.md.j2",
        header=dump_yaml(_header(draft, slug)),
        heading=_heading(draft.title),
        lead=_paragraph(draft.lead),
        rules=[(rule.id, rule.level.replace("_", " "), _line(rule.statement)) for rule in rules],
        checks=draft.checks and fenced(dump_checks(draft.checks), "yaml"),
        verify=[fenced(_clean(block.body), block.lang or "") for block in draft.verify],
        accept_when=list(filter(None, map(_paragraph, draft.accept_when))),
        enforcement=re.sub(r"(?i)<(?=/?enforcement>)", "&lt;", _line(draft.enforcement or "")),
        notes=_as_notes(_clean(draft.notes).strip("\n")),
    )
    return text.encode(errors="replace").decode()


def _header(draft: DocumentDraft, slug: str) -> dict[str, object]:
    actual = {
        "adr_id": draft.adr_id,
        "candidate_group_id": draft.candidate_group_id,
        "status": draft.status,
        "kind": None if draft.rules else "reference",
        "moved_from": draft.moved_from,
    }
    scope = {"root": draft.root, "paths": list(draft.paths), "languages": list(draft.languages)}
    metadata = filled({"actual": filled(actual), "scope": filled(scope)})
    return filled({"version": 2, "name": slug, "description": draft.title, "metadata": metadata})


def filled(mapping: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in mapping.items() if value}


def _clean(text: str) -> str:
    return printable(re.sub(r"\r\n?", "\n", text))


def _line(text: str) -> str:
    return printable(one_line(text))


def _heading(title: str) -> str:
    """Nothing for a title such as `Rules`, which opens a section. The header then gives it."""
    heading = f"# {title} #" if title.endswith("#") else f"# {title}"
    return heading if parse_body(heading).title == title else ""


def _paragraph(text: str) -> str:
    line = _line(text)
    try:
        body = parse_body(line)
    except ParseError:
        return f"\\{line}"
    return line if body.lead == line and not body.warnings else f"\\{line}"


def fenced(code: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{_line(language).replace('`', '')}\n{code.rstrip()}\n{fence}"


def _as_notes(notes: str) -> str:
    """Markdown that stays inside its section. It is quoted if the parser would act on any of it."""
    try:
        nested = _nested(notes)
        body = parse_body(f"### Notes\n\n{nested}\n\n# End\n")
    except ParseError:
        pass
    else:
        acts = body.rules_line or body.checks or body.verify or body.accept_when or body.enforcement
        if body.title == "End" and not (acts or body.warnings):
            return nested
    return "\n".join(f"> {line}".rstrip() for line in notes.split("\n"))


def _nested(notes: str) -> str:
    """Push the headings below the level of the document's own sections."""
    lines = notes.split("\n")
    headings = [block for block in parse_blocks(notes) if block.kind == "heading"]
    shift = SECTION_LEVEL + 1 - min((block.level for block in headings), default=0)
    for block in headings:
        opens_section = parse_body(f"# {block.text}").title is None
        text = f"{block.text} (notes)" if opens_section else block.text
        lines[block.line - 1] = f"{'#' * min(block.level + shift, 6)} {text}"
    return "\n".join(lines)
