"""Java's and Kotlin's packages, imports, and the types that a file names without importing."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from actual_rules.graph.declared import DeclaredNames
from actual_rules.graph.imports import (
    DOUBLE_QUOTED,
    EVERY_MEMBER,
    SINGLE_QUOTED,
    SLASH_COMMENT,
    TRIPLE_QUOTED,
    WHOLE,
    Declaration,
    Dependency,
    Import,
    Lines,
    Outline,
    at_depth,
    blanked,
)
from actual_rules.graph.languages import Language, Resolver, spelling
from actual_rules.graph.paths import nearest

if TYPE_CHECKING:
    from actual_rules.graph.sources import Sources

_NOT_JAVA = re.compile(f"{SLASH_COMMENT}|{TRIPLE_QUOTED}|{DOUBLE_QUOTED}|{SINGLE_QUOTED}")
# Kotlin's long strings have no escapes, and a name in backticks may be a sentence.
_NOT_KOTLIN = re.compile(
    rf'{SLASH_COMMENT}|"""[\s\S]*?(?:"{{3,}}|\Z)|{DOUBLE_QUOTED}|{SINGLE_QUOTED}|`\w++ [^`\n]*+`?'
)
_HEADER = re.compile(
    r"(?<![\w.`])(?P<keyword>package|import)\s++(?:static\s++)?"
    r"(?P<name>[\w`$]++(?:\s*+\.\s*+[\w`$]++)*+)(?P<all>\s*+\.\s*+\*)?"
    r"(?:[ \t]++as[ \t]++`?(?P<alias>\w++))?"
)
_DECLARED = re.compile(
    r"(?<![\w.:])(?:(?:class|interface|enum(?!\s++class\b)|record|object|typealias)\s++"
    r"(?P<type>[A-Z][\w$]*+)"
    r"|(?:fun(?!\s++interface\b)|va[lr])\s++(?:<[^\n(=]{1,200}?>\s++)?"
    r"(?:[\w.<>?*, ]{1,200}\.)?(?P<member>\w++))"
)
_TYPE_NAME = re.compile(r"(?<![\w.$])(?P<package>(?:[a-z]\w*+\.){2,20}+)?[A-Z][\w$]*+")
_TEST_SOURCE = re.compile(r"(?:^|/)src/(?:test|\w+Test)/")
_GENERATED = re.compile(r"\.(?:R|BuildConfig|\w+Kt)(?:\.|$)")  # Classes that a build adds.


def _read(path: str, text: str) -> Outline:
    is_kotlin = not path.lower().endswith(".java")
    code = blanked(text, _NOT_KOTLIN if is_kotlin else _NOT_JAVA)
    lines, imports, package, body = Lines(text), [], "", 0
    for match, depth in at_depth(code, _HEADER.finditer(code)):
        name = "".join(match["name"].replace("`", "").split())
        if depth:
            continue
        if match["keyword"] == "package":
            package = name
        else:
            local = match["alias"] or name.rpartition(".")[2]
            binding = (EVERY_MEMBER, "") if match["all"] else (WHOLE, local)
            imports.append(Import(name, *lines.of(match), (binding,), within=package))
        body = match.end()
    known = {local for each in imports for _, local in each.bindings}
    declared = []
    for match, depth in at_depth(code, _DECLARED.finditer(code)):
        known.add(match["type"])
        if not depth and (match["type"] or (is_kotlin and _starts_a_line(match))):
            name = match["type"] or match["member"]
            declared.append(Declaration(f"{package}.{name}".removeprefix(".")))
    if not (declared or is_kotlin):
        declared.append(Declaration(_name_by_path(path, package)))
    for match in _TYPE_NAME.finditer(code, body):
        if match[0] not in known:
            known.add(match[0])
            form = "path" if match["package"] else "mention"
            imports.append(Import(match[0], *lines.of(match), form=form, within=package))
    return Outline(imports, tuple(dict.fromkeys(declared)))


def _name_by_path(path: str, package: str) -> str:
    """A Java file whose class is yet to be written will be named so."""
    folder, _, name = path[: -len(".java")].rpartition("/")
    return f"{package or f'/{folder}'.rpartition('/java/')[2].replace('/', '.')}.{name}".strip(".")


def _starts_a_line(match: re.Match[str]) -> bool:
    """Tells a top-level function or property from a constructor's parameter."""
    before = match.string[max(0, match.start() - 200) : match.start()].rpartition("\n")[2]
    return not before[:1].isspace() and "(" not in before


class _Resolver(Resolver):
    """Files are found by the package that they declare, wherever they lie."""

    def __init__(self, sources: "Sources") -> None:
        super().__init__(sources)
        self._names = DeclaredNames(sources, sources.read_all(".java", ".kt"))

    def resolve(self, path: str, imports: list[Import]) -> Iterator[Dependency]:
        wildcards = [found for found in imports if (EVERY_MEMBER, "") in found.bindings]
        used = set()
        for found in imports:
            if found.form == "mention":
                for through in (None, *wildcards):
                    if dependency := self._mentioned(path, found, through):
                        used.add(through)
                        yield dependency
                        break
            elif found not in wildcards:
                yield self._imported(path, found)
        for found in wildcards:
            dependency = self._imported(path, found)
            if not dependency.files and found not in used:
                files = self._visible(path, self._names.files_in(found.module))
                dependency = dependency._replace(files=files)
            yield dependency._replace(is_missing=False)

    def _mentioned(self, path: str, found: Import, through: Import | None) -> Dependency | None:
        """A bare name, as a type of the file's own package or of one that it imports whole."""
        name = f"{through.module if through else found.within}.{found.module}".removeprefix(".")
        files = self._visible(path, self._names.files_of(name))
        if through:
            return Dependency(through, spelling(through, "."), name, files) if files else None
        return Dependency(found, name, name, files) if files else None

    def _imported(self, path: str, found: Import) -> Dependency:
        files = self._visible(path, self._names.innermost(found.module))
        package = re.split(r"\.[A-Z]", found.module)[0]
        # A repository may also hold a few classes in a library's package.
        is_near = package.split(".")[:2] == found.within.split(".")[:2] or not found.within
        is_ours = is_near and package != found.module and bool(self._names.files_in(package))
        is_missing = is_ours and not files and not _GENERATED.search(found.module)
        name = spelling(found, ".")
        return Dependency(found, name, name, files, is_missing=is_missing)

    def _visible(self, path: str, files: Sequence[str]) -> tuple[str, ...]:
        """Of files that declare one name, those of the nearest module. Only tests see tests."""
        if not _TEST_SOURCE.search(path):
            files = [file for file in files if not _TEST_SOURCE.search(file)]
        if len(files) < 2:
            return tuple(files)
        module = _module_of(nearest(path, files)[0])
        return tuple(file for file in files if _module_of(file) == module)


def _module_of(path: str) -> str:
    module, marker, _ = f"/{path}".partition("/src/")
    return module if marker else ""


LANGUAGE = Language("java", ".", "import {}.*;", _read, _Resolver)
