"""The files that match a check but are not its rule's concern, such as a helper that it names."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from actual_rules.checks.test_code import is_test_file
from actual_rules.enforcing.area import PROSE_ENDINGS, Area
from actual_rules.enforcing.drafts import Draft
from actual_rules.graph.file_roles import is_marked_generated, is_own, is_product
from actual_rules.index.coverage import with_ancestors
from actual_rules.system.repository import folders_above

_MOST_FILES_READ = 300
_MOST_HELPERS = 3
_LEAST_EXEMPT_FILES, _EXEMPT_SHARE = 5, 0.8
_PROVIDER = re.compile(r"(?i)\b(?:use|from|through|via) (?:the )?`([^`\s]*/[^`\s]*)`")
_DEFINITION = (
    r"(?m)^[^\n#/*]*\b(?:def|function|fn|func|fun|class|struct"
    r"|const|let|var|macro_rules!)\s+\*?(?:{})\b"
)


def excused_files(
    failing: Sequence[str], draft: Draft, area: Area
) -> Iterator[tuple[str, str | None]]:
    """Files that are not the rule's concern, each with a glob for it, or `None` if it is a test."""
    texts = {path: area.repository.text_of(path) for path in failing[:_MOST_FILES_READ]}
    helpers = [path for path in texts if _is_helper(path, texts[path], draft.alternatives)]
    excused = helpers if len(helpers) <= _MOST_HELPERS else []
    excused += [path for path in texts if is_marked_generated(texts[path][:1000].encode())]
    found: dict[str, str | None] = {path: area.glob_for(path) for path in excused}
    for folder in (*_exempt_folders(failing, area), *_providing_folders(draft, area)):
        found |= {path: area.glob_for(folder) for path in failing if path.startswith(f"{folder}/")}
    groups = {p: _group_of(p, area) for p in failing if p not in helpers and p not in found}
    counts = Counter(groups.values())
    is_for_tests = (
        re.search(r"(?i)\b(?:test|specs?\b)", draft.target.rule.statement) or area.holds_only_tests
    )
    for path, group in groups.items():
        # Tests and scripts are left out only where the product keeps the rule and they do not.
        is_habit = counts[group] > max(2, counts[""]) and not is_for_tests
        if group != "" and (is_habit or not is_own(path)):
            found[path] = group
    yield from found.items()


def _exempt_folders(failing: Sequence[str], area: Area) -> list[str]:
    """Small parts of the area where nearly every file matches, which nobody does by mistake."""
    if len(failing) < _LEAST_EXEMPT_FILES:
        return []
    endings = {posixpath.splitext(path)[1].lower() for path in failing}
    files = [path for ending in endings for path in area.by_ending.get(ending, ())]
    sizes = with_ancestors(path.rpartition("/")[0] for path in files)
    matches = Counter(folder for path in failing for folder in folders_above(path))
    return [
        folder
        for folder in sorted(matches, key=len, reverse=True)
        if matches[folder] >= max(_LEAST_EXEMPT_FILES, _EXEMPT_SHARE * sizes[folder])
        and sizes[folder] < (1 - _EXEMPT_SHARE) * len(files)
        and area.glob_for(folder)
    ]


def _providing_folders(draft: Draft, area: Area) -> Iterator[str]:
    """Those that a rule says to import from, by their path or through a package's name."""
    for written in set(_PROVIDER.findall(draft.target.rule.statement)) & set(draft.alternatives):
        package = "/".join(written.split("/")[:2])
        is_alias = re.match(r"[@~#]+/", written)
        folders = area.locate(written) or ([] if is_alias else area.locate(package))
        yield from filter(area.glob_for, folders if len(folders) == 1 else ())


def _group_of(path: str, area: Area) -> str | None:
    """A glob for the copied or supporting code that a file is part of. Nothing for the product."""
    if is_own(path) and is_test_file(path):
        return None
    if is_own(path) and path.endswith(PROSE_ENDINGS):
        return ""
    for folder in folders_above(path):
        name, inside = posixpath.basename(folder), f"{folder}/file"
        if name.startswith("."):
            break
        if len(folder) > len(area.root) and not (is_own(inside) and is_product(inside)):
            return f"**/{name}/**"
    return ""


def _is_helper(path: str, text: str, alternatives: Sequence[str]) -> bool:
    """Whether a file provides what the rule says to use, which may well wrap what it bans."""
    folder, name = posixpath.split(posixpath.splitext(path)[0])
    stem = _plain(posixpath.basename(folder) if name in ("index", "mod", "__init__") else name)
    heads = [re.split(r"[(<\[ ]", each.lstrip("@<.#["))[0] for each in alternatives]
    names = {part for head in heads for part in re.split(r"[./:]+", head) if len(part) > 2}
    if any(path.endswith(head) for head in heads if "." in head) or stem in map(_plain, names):
        return True
    code = [
        re.escape(each)
        for each in names
        if not each.isalpha() or not each.islower() or f"{each}(" in "".join(alternatives)
        if each in text  # The expression takes long.
    ]
    return bool(code) and re.search(_DEFINITION.format("|".join(code)), text) is not None


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()
