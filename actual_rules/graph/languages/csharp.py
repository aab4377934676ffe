"""C#'s namespaces, `using` directives, the types that a file names, and project references."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from actual_rules.graph.declared import DeclaredNames
from actual_rules.graph.imports import (
    DOUBLE_QUOTED,
    EVERY_MEMBER,
    SINGLE_QUOTED,
    SLASH_COMMENT,
    WHOLE,
    Blocks,
    Declaration,
    Dependency,
    Import,
    Lines,
    Outline,
    at_depth,
    blanked,
)
from actual_rules.graph.languages import Language, Resolver, spelling
from actual_rules.graph.paths import folder_of, joined, name_of, upwards

if TYPE_CHECKING:
    from actual_rules.graph.sources import Sources

_NOT_CODE = re.compile(
    rf'{SLASH_COMMENT}|#.*|("{{3,}}+)[\s\S]*?(?:\1|\Z)|@\$?"(?:[^"]++|"")*+"?'
    f"|{DOUBLE_QUOTED}|{SINGLE_QUOTED}"
)
_USING = re.compile(
    r"\b(?P<global>global\s++)?using\s++(?:static\s++)?(?:(?P<alias>\w++)\s*+=\s*+)?"
    r"(?:global::)?(?P<name>[\w.]++)\s*+(?:;|(?(alias)<|;))"
)
_FILE_NAMESPACE = re.compile(r"namespace\s++([\w.]++)\s*+;")
_BLOCK_NAMESPACE = re.compile(r"namespace\s++([\w.]++)\s*+\{")
_DECLARED = re.compile(
    r"\b(?:namespace\s++[\w.]++\s*+(?P<block>\{)"
    r"|(?:class|struct|interface|enum|record|delegate\s++[\w.<>?\[\]]++)\s++(?P<type>[A-Z]\w*+))"
)
# What is declared or assigned under a name, which a type elsewhere may happen to share.
_MEMBER = re.compile(
    r"\b([A-Z]\w*+)\s*+(?:\{\s*+(?:get|set|init)\b|=(?!=))"
    r"|[\w>?\]](?<!\bnew)(?<!\bis)(?<!\bas) ([A-Z]\w*+)[(;,)]"
)
_NOT_TYPES = re.compile(r"enum\s[^{};]{1,200}+\{[^{}]*+|namespace\s++[\w.]++")
_NAME = re.compile(
    r"(?<![\w.])(?P<new>new\s++)?(?P<name>[A-Z]\w*+(?:\.[A-Z]\w*+){0,12}+)"
    r"(?=(?P<declares>[?\[\]>]*+ (?!is\b|as\b|switch\b|with\b)\w|>|<[A-Za-z])|(?P<call>\()|)"
)
_XML_COMMENT = re.compile(r"<!--[\s\S]*?(?:-->|\Z)")
_PROJECT_ITEM = re.compile(
    r"""<(ProjectReference|Using)\s(?:[^<>]*?\s)?Include\s*+=\s*+["']([^"'<>]++)""", re.IGNORECASE
)
_PROJECT = ".csproj"
_THIS_FOLDER = "$(MSBuildThisFileDirectory)"
_PLATFORM = ("System", "Microsoft")  # Projects add their extension methods to these.


def _read(path: str, text: str) -> Outline:
    if path.lower().endswith(_PROJECT):
        items = list(_project_items(text))
        return Outline(items, tuple(_shared(items)))
    code = blanked(text, _NOT_CODE)
    lines, imports, namespace_at = Lines(text), [], _namespaces(code)
    usings = list(_USING.finditer(code))
    for using in usings:
        within = namespace_at(using.start())
        binding = (WHOLE, using["alias"]) if using["alias"] else (EVERY_MEMBER, "")
        form = "global" if using["global"] else "statement"
        imports.append(Import(using["name"], *lines.of(using), (binding,), False, form, within))
    known = {local for each in imports for _, local in each.bindings}
    declared, top = list(_shared(imports)), 0
    for match, depth in at_depth(code, _DECLARED.finditer(code)):
        top = depth + 1 if match["block"] else min(top, depth)
        known.add(match["type"])
        if match["type"] and depth == top:
            name = f"{namespace_at(match.start())}.{match['type']}"
            declared.append(Declaration(name.removeprefix(".")))
    imports += (
        Import(match["name"], *lines.of(match), form="mention", within=namespace_at(match.start()))
        for match in _mentions(code, usings, known)
    )
    return Outline(imports, tuple(dict.fromkeys(declared)))


def _shared(imports: list[Import]) -> Iterator[Declaration]:
    """A global `using` concerns other files, so it is declared too, as `A.B.*`."""
    for found in imports:
        if found.form == "global" and (EVERY_MEMBER, "") in found.bindings:
            yield Declaration(spelling(found, "."))


def _namespaces(code: str) -> Callable[[int], str]:
    """Gives the namespace at an offset."""
    if whole_file := _FILE_NAMESPACE.search(code):
        return lambda offset: whole_file[1] if offset > whole_file.start() else ""
    return Blocks(code, _BLOCK_NAMESPACE, ".").at


def _mentions(
    code: str, usings: list[re.Match[str]], declared: set[str]
) -> Iterator[re.Match[str]]:
    """The first use of each name that may be a type of another file."""
    members = {first or second for first, second in _MEMBER.findall(code)}
    skipped = [match.span() for match in (*usings, *_NOT_TYPES.finditer(code))]
    skipped.sort(reverse=True)
    seen = set()
    for match in _NAME.finditer(code):
        while skipped and skipped[-1][1] <= match.start():
            skipped.pop()
        name, first = match["name"], match["name"].partition(".")[0]
        if name in seen or first in declared or (skipped and skipped[-1][0] <= match.start()):
            continue
        is_call = match["call"] and name == first and code[match.start() - 1] != "["
        if match["new"] or match["declares"] or not (is_call or first in members):
            seen.add(name)
            yield match


def _project_items(text: str) -> Iterator[Import]:
    lines = Lines(text)
    for item in _PROJECT_ITEM.finditer(blanked(text, _XML_COMMENT)):
        if item[1].lower() == "using":
            yield Import(item[2], *lines.of(item), ((EVERY_MEMBER, ""),), form="global")
        else:
            yield Import(item[2].replace("\\", "/"), *lines.of(item))


class _Resolver(Resolver):
    """`using` names no file, so a file depends on the types that it names and can see."""

    def __init__(self, sources: "Sources") -> None:
        super().__init__(sources)
        self._paths = sources.read_all(".cs", _PROJECT)
        self._names = DeclaredNames(sources, self._paths)
        self._projects = {folder_of(p): p for p in self._paths if p.lower().endswith(_PROJECT)}

    def resolve(self, path: str, imports: list[Import]) -> Iterator[Dependency]:
        if path.lower().endswith(_PROJECT):
            yield from (self._project_item(path, found) for found in imports)
            return
        project = self._project_of(folder_of(path))
        usings = [found for found in imports if found.form != "mention"]
        opened: dict[str, Import | None] = dict.fromkeys(self._global_usings.get(project, ()))
        for found in usings:
            if (EVERY_MEMBER, "") in found.bindings:
                opened[self._full_name(found)] = found
        used = set()
        for found in imports:
            if found.form == "mention" and (dependency := self._mentioned(project, found, opened)):
                used.add(dependency.found)
                yield dependency
        yield from (self._using(project, found, found in used) for found in usings)

    def other_names(self, path: str, dependency: Dependency, *, loosely: bool) -> Iterator[str]:
        found = dependency.found
        if found.form != "mention" and (EVERY_MEMBER, "") in found.bindings:
            yield spelling(found, ".")

    def _mentioned(
        self, project: str | None, found: Import, opened: dict[str, Import | None]
    ) -> Dependency | None:
        first = found.module.partition(".")[0]
        if first not in self._names.parts:
            return None
        for namespace in (*_enclosing(found.within), *opened):
            name = f"{namespace}.{found.module}".removeprefix(".")
            files = self._names.innermost(name, len(namespace))
            if files := self._visible(project, files):
                using = opened.get(namespace)
                return Dependency(using or found, using.module if using else name, name, files)
        return None

    def _using(self, project: str | None, found: Import, is_used: bool) -> Dependency:
        name = self._full_name(found)
        files = self._names.innermost(name)
        # With no type of the namespace named, it is there for extension methods or for nothing.
        if not (files or is_used or name in _enclosing(found.within)):
            files = self._names.files_in(name)
        is_ours = name.partition(".")[0] not in _PLATFORM
        visible = self._visible(project, files) or (tuple(files) if is_ours else ())
        is_known = files or name in self._names.namespaces
        is_missing = is_ours and not is_known and self._is_in_a_project(name)
        return Dependency(found, found.module, name, visible, is_missing=is_missing)

    def _is_in_a_project(self, name: str) -> bool:
        return any(self._names.files_in(each) for each in _enclosing(name)[1:-1])

    def _full_name(self, using: Import) -> str:
        """Inside a namespace, a `using` may start from it or from one around it."""
        names = (f"{each}.{using.module}".removeprefix(".") for each in _enclosing(using.within))
        return next((name for name in names if name in self._names.namespaces), using.module)

    def _visible(self, project: str | None, files: Sequence[str]) -> tuple[str, ...]:
        if project is None or not files:
            return tuple(files)
        seen = self.sources.memo(self._referenced, project)
        return tuple(f for f in files if self.sources.memo(self._project_of, folder_of(f)) in seen)

    def _referenced(self, project: str) -> set[str | None]:
        """The project and all that it refers to. `None` stands for files that projects share."""
        reached = [project]
        for each in reached:
            items = (self._project_item(each, f) for f in self.sources.outline(each).imports)
            folders = {folder_of(file) for item in items for file in item.files}
            reached += {self._projects[f] for f in folders if f in self._projects} - {*reached}
        return {None, *reached}

    def _project_item(self, path: str, found: Import) -> Dependency:
        if found.form == "global":
            return Dependency(found, found.module, found.module)
        place = joined(folder_of(path), found.module.replace(_THIS_FOLDER, "")) or ""
        # Windows ignores letter case, and a build variable may stand for any folder.
        ending = name_of(place).lower() if "$(" in place else None
        files = tuple(
            each
            for each in self._paths
            if each.lower() == place.lower() or name_of(each).lower() == ending
        )
        name = name_of(found.module)[: -len(_PROJECT)]
        return Dependency(found, found.module, name, files[:1], place, is_missing=not files)

    def _project_of(self, folder: str) -> str | None:
        return next((self._projects[f] for f in upwards(folder) if f in self._projects), None)

    @cached_property
    def _global_usings(self) -> dict[str | None, list[str]]:
        usings = defaultdict(list)
        for path in self._paths:
            for name, _ in self.sources.declarations(path):
                if name.endswith(EVERY_MEMBER):
                    usings[self._project_of(folder_of(path))].append(name[:-2])
        return usings


def _enclosing(namespace: str) -> list[str]:
    """`A.B` gives itself, `A` and the global namespace."""
    return [each.replace("/", ".") for each in upwards(namespace.replace(".", "/"))]


LANGUAGE = Language("csharp", ".", "using {};", _read, _Resolver)
