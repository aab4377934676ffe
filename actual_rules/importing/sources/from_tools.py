"""Other tools' rule files and context files, to drafts."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.importing.draft import Draft
from actual_rules.importing.extraction.context import list_level
from actual_rules.importing.extraction.rules import Extractor, Found
from actual_rules.importing.extraction.wording import masked
from actual_rules.importing.naming import fitted, slugify
from actual_rules.importing.sources import globs
from actual_rules.importing.sources.conversion import (
    Conversion,
    Remark,
    distinct_rules,
    lead_of,
    notes_of,
)
from actual_rules.importing.sources.files import Place
from actual_rules.parsing.front_matter import ToolFile, parse_tool_file
from actual_rules.parsing.markdown import (
    Node,
    Section,
    paragraphs_in,
    parse_markdown,
    plain,
    sections_of,
)
from actual_rules.parsing.own_text import OwnText

MAX_PLAIN_FILE = 500
INCLUDE = re.compile(r"^@[\w.~/-]+[ \t]*$", re.MULTILINE)

_FILE_NAME_TITLE = re.compile(r"(?i)(?:agents|claude|gemini)(?:\.md)?$")
_TRUE = ("true", "yes", "on")


class Tool(NamedTuple):
    keys: tuple[str, ...] = ()  # The header keys that hold its globs.
    dialect: globs.Dialect = globs.anchored
    loads_unscoped: bool = True  # Whether a file with no globs is always in the agent's context.
    always_key: str = ""
    ignores_case: bool = False


TOOLS = {
    "cursor": Tool(("globs",), globs.cursor, loads_unscoped=False, always_key="alwaysapply"),
    "claude": Tool(("paths",), globs.claude, ignores_case=True),
    "copilot": Tool(("applyto",), loads_unscoped=False),
    "context": Tool(),
    "markdown": Tool(("paths", "globs", "applyto"), loads_unscoped=False),
}


def from_tool_file(
    source: OwnText, path: str, place: Place, files: Sequence[str]
) -> Iterator[Conversion]:
    """One conversion for the file's own text, and one for each of the reference CLI's sections."""
    file = parse_tool_file(source.text)
    paths, remarks = scope_of(file, TOOLS[place.kind], place.folder, files)
    base = Draft(_title(file, path, place), (), file.text("description"), place.folder, paths)
    if INCLUDE.sub("", file.body).strip() and (nodes := parse_markdown(file.body)):
        draft = _drafted(base, file.body, nodes)
        yield Conversion(place.kind, draft, slugs_for(place), [*remarks, *_includes(nodes)])
    for name, adr in source.adrs.items():
        if nodes := parse_markdown(adr.text):
            draft = _drafted(base._replace(title=name, lead="", adr_id=name), adr.text, nodes)
            slugs = [slugify(draft.title), slugify(f"{place.folder} {draft.title}")]
            yield Conversion("managed", draft, slugs, (), name)


def scope_of(
    file: ToolFile, tool: Tool, root: str, files: Sequence[str]
) -> tuple[tuple[str, ...], list[Remark]]:
    """The paths that the file governs in its own tool, and the header's entries that are lost."""
    used = ("description", "name", "title", tool.always_key, *tool.keys)
    remarks = [
        Remark(entry.line, f"header key `{key}` has no equivalent")
        for key, entry in file.entries.items()
        if key not in used and entry.text
    ]
    entry = next((file.entries[key] for key in tool.keys if key in file.entries), None)
    patterns = entry.patterns if entry else []
    if file.text(tool.always_key).lower() in _TRUE:
        if entry and set(patterns) - {"*", "**", "**/*"}:
            remarks.append(Remark(entry.line, "`alwaysApply` overrides these globs, as in Cursor"))
        return ("**",), remarks
    if not entry or not patterns:
        return ("**",) if tool.loads_unscoped else (), remarks
    paths, faults = globs.translate_all(patterns, tool.dialect, entry.line)
    remarks += [Remark(fault.line, f"left out of the scope: {fault.message}") for fault in faults]
    if tool.ignores_case:
        paths += [other for path in paths for other in globs.other_spellings(path, root, files)]
    return tuple(dict.fromkeys(paths)), remarks


def slugs_for(place: Place) -> list[str]:
    """The file's name, then that with its folders, then with its tool."""
    name = place.name.lower() if place.kind == "context" else place.name
    whole = f"{place.folder}/{name}"
    wanted = [name.rpartition("/")[2], name, whole, f"{place.kind}/{whole}"]
    safe = (re.sub(r"[^\w.-]+", "-", slug).strip(".-") for slug in wanted)
    slugs = [fitted(re.sub(r"-\.", "-", slug)) for slug in safe]
    return slugs[2:3] if place.kind == "context" else [s for s in slugs if s.lower() != "readme"]


def _drafted(base: Draft, body: str, nodes: Sequence[Node]) -> Draft:
    """`base` has the scope, the description as its lead, and the title to use if none is found."""
    headings = [node for node in nodes if node.kind == "heading"]
    top = _title_heading(nodes, headings)
    title = plain(top.text) if top else ""
    title = title if title and not _FILE_NAME_TITLE.match(title) else base.title
    sections = sections_of([node for node in nodes if node is not top])
    found = _rules_in(sections, title)
    ruled = {each.line for each in found}
    opening = [n for n in sections[0].blocks[:1] if n.kind == "paragraph" and n.line not in ruled]
    taken = [*(each.replaces for each in found), range(top.line, top.end + 1) if top else range(0)]
    return base._replace(
        title=title,
        lead=lead_of([base.lead, *(INCLUDE.sub("", plain(node.text)) for node in opening)]),
        rules=distinct_rules(found),
        notes=notes_of(body, taken, (heading.line for heading in headings)),
    )


def _rules_in(sections: Sequence[Section], title: str) -> list[Found]:
    """A rule file of a few plain sentences, such as `Money is in cents.`, means them as rules."""
    found = [each for section in sections for each in Extractor(title).in_section(section)]
    prose = [node for section in sections for node in paragraphs_in(section.blocks)]
    if found or sum(len(node.text) for node in prose) > MAX_PLAIN_FILE:
        return found
    extractor = Extractor(title, obliges=lambda text: not text.endswith(":"))
    return [each for section in sections for each in extractor.in_section(section)]


def _title_heading(nodes: Sequence[Node], headings: Sequence[Node]) -> Node | None:
    """The first heading, if it stands over the whole file."""
    if not headings:
        return None
    first, *rest = headings
    is_alone = all(heading.level > first.level for heading in rest)
    signs = (first.level == 1, is_alone, first is nodes[0])
    return first if sum(signs) > 1 and not list_level(plain(first.text)) else None


def _title(file: ToolFile, path: str, place: Place) -> str:
    if place.kind == "context":
        return f"Guidelines for {place.folder or 'the repository'}"
    words = re.sub(r"[-_/ ]+", " ", place.name).strip() or path
    return file.text("title") or file.text("name") or words[0].upper() + words[1:]


def _includes(nodes: Sequence[Node]) -> Iterator[Remark]:
    for paragraph in paragraphs_in(nodes):
        for found in re.finditer(r"(?:^|\s)(@[\w.~/-]+\.mdc?)\b", masked(paragraph.text)):
            detail = f"`{found[1]}` is not followed; name that file to import it too"
            yield Remark(paragraph.line, detail)
