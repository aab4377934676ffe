"""Go's imports, across the modules of a repository."""

import re
from collections.abc import Iterator
from functools import cached_property

from actual_rules.graph.imports import (
    DOUBLE_QUOTED,
    EVERY_MEMBER,
    SINGLE_QUOTED,
    SLASH_COMMENT,
    WHOLE,
    Dependency,
    Import,
    Lines,
    Outline,
    blanked,
)
from actual_rules.graph.languages import Language, Resolver
from actual_rules.graph.paths import folder_of, joined, name_of, nearest, upwards

_NOT_CODE = re.compile(f"{SLASH_COMMENT}|{DOUBLE_QUOTED}|{SINGLE_QUOTED}|`[^`]*+`?")
_STATEMENT = re.compile(r'\bimport\b\s*+(\([^()]*+|[\w.]*+\s*+" *+")')
_SPEC = re.compile(r'(?:(\b\w++|\.)[ \t]*+)?"( ++)"')
# By custom a package is named after its path's last part, less a version and `go-`.
_PACKAGE_NAME = re.compile(r"(?:^|/)(?:go-)?(\w++)[^/]*+(?:/v\d++)?$")
_REPLACEMENT = re.compile(
    r'^[ \t]*+(?:replace[ \t]++)?"?([\w./~-]++)"?(?:[ \t]++v\S++)?[ \t]*+=>[ \t]*+"?(\.[^\s"]*+)',
    re.MULTILINE,
)


def _read(path: str, text: str) -> Outline:
    end = text.find(")", text.rfind("import"))
    code = blanked(text if end < 0 else text[: end + 20_000], _NOT_CODE)
    lines, imports = Lines(text), []
    for statement in _STATEMENT.finditer(code):
        for spec in _SPEC.finditer(code, *statement.span(1)):
            module = text[spec.start(2) : spec.end(2)]
            imports.append(Import(module, *lines.of(spec), _bindings(module, spec[1])))
    return Outline(imports)


def _bindings(module: str, alias: str | None) -> tuple[tuple[str, str], ...]:
    if alias:
        return {"_": (), ".": ((EVERY_MEMBER, ""),)}.get(alias, ((WHOLE, alias),))
    name = _PACKAGE_NAME.search(module)
    return ((WHOLE, name[1]),) if name else ()


class _Resolver(Resolver):
    """An import names a package, and so leads to each of its files that is not a test."""

    def resolve(self, path: str, imports: list[Import]) -> Iterator[Dependency]:
        for found in imports:
            place = self._folder(folder_of(path), found.module)
            files = () if place is None else self.sources.memo(self._package, place)
            is_missing = place is not None and not files
            yield Dependency(found, found.module, found.module, files, place or "", is_missing)

    def _folder(self, importer: str, module: str) -> str | None:
        if module.startswith("."):
            return joined(importer, module)
        known = self.sources.memo(self._modules_for, importer)
        prefix = next((each for each in upwards(module) if each in known), None)
        if prefix is None or (folder := known[prefix]) is None:
            return None
        return joined(folder, f".{module[len(prefix) :]}")

    def _package(self, folder: str) -> tuple[str, ...]:
        files = (f for f in self.sources.folders.get(folder, ()) if f.endswith(".go"))
        return tuple(f for f in files if not f.endswith("_test.go") and name_of(f)[0] not in "._")

    def _modules_for(self, folder: str) -> dict[str, str | None]:
        """Each module's path, and its folder unless it is fetched from elsewhere."""
        owners = (above for above in upwards(folder) if above in self._module_names)
        return self.sources.memo(self._modules_seen_from, next(owners, ""))

    def _modules_seen_from(self, owner: str) -> dict[str, str | None]:
        required = (name for each in self.sources.manifests_in(owner) for name in each.dependencies)
        modules: dict[str, str | None] = dict.fromkeys(required)
        # The repository's own modules are its architecture, whatever version a build would fetch.
        for folder in reversed(nearest(owner, self._module_names)):
            modules[self._module_names[folder]] = folder
        workspaces = (f"{above}/go.work".lstrip("/") for above in upwards(owner))
        for file in (f"{owner}/go.mod".lstrip("/"), *workspaces):
            for module, target in _REPLACEMENT.findall(self.sources.text(file)):
                modules[module] = joined(folder_of(file), target)
        modules.pop("", None)
        return modules

    @cached_property
    def _module_names(self) -> dict[str, str]:
        files = self.sources.named("go.mod")
        return {folder_of(file): self.sources.manifest(file).name or "" for file in files}


LANGUAGE = Language("go", "/", 'import "{}"', _read, _Resolver)
