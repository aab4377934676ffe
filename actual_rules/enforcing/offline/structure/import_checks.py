"""The checks that keep some code from importing a thing, or its manifest from declaring it."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from actual_rules.enforcing.drafts import Entry
from actual_rules.enforcing.offline.clauses import code_in
from actual_rules.enforcing.offline.structure.layout import Layout, Member, in_area, one_of
from actual_rules.enforcing.offline.structure.libraries import BUILT_IN
from actual_rules.enforcing.offline.structure.nouns import Thing, written_places
from actual_rules.enforcing.offline.structure.passage import Passage, Subject
from actual_rules.graph.languages import language_of
from actual_rules.parsing.globs import escape

# A reading is borne out if at most this share of the files that it limits go against it.
MOST_AGAINST = 0.1
_MOST_LISTED = 10
_MOST_TRIED = 40
# By language: the manifest, the key of a dependency, and its value.
MANIFESTS = {
    "typescript": ("**/package.json", "*ependencies.{}", ""),
    "rust": ("**/Cargo.toml", "**.dependencies.{}", ""),
    "python": ("**/pyproject.toml", "project.dependencies", r"(?i)^{}(?:[^\w-]|$)"),
    "csharp": ("*.{csproj,props}", "**.PackageReference.Include", r"(?i)^{}(?:\.|$)"),
}
_OWN_FILES = "**/*.{ts,tsx,js,jsx,mjs,vue,svelte,rs,cs}"


def declaring(names: Sequence[str], language: str) -> Entry:
    """The options of a `key` check that finds some dependencies in a language's manifest."""
    _, key, value = MANIFESTS[language]
    if language == "rust":
        names = [each for name in names for each in (name, name.replace("_", "-"))]
    spelt = [re.escape(name).replace("\\-", "-").replace("\\*", ".*") for name in names]
    if language == "python":
        spelt = [re.sub("[-_]", "[-_]", each) for each in spelt]
    either = spelt[0] if len(spelt) == 1 else f"(?:{'|'.join(spelt)})"
    return {"key": key.format(one_of(names))} | ({"value": value.format(either)} if value else {})


def patterns_for(places: Iterable[str], layout: Layout) -> list[str]:
    """A crate is imported by its name, which leads nowhere until a manifest declares it."""
    patterns = []
    for glob in places:
        crates = [each for each in layout.members_in([glob]) if each.language == "rust"]
        folder = glob.removesuffix("/**")
        patterns += [each.name.replace("-", "_") for each in crates]
        if not crates or any(not each.endswith(".rs") for each in layout.files([glob])):
            patterns.append(folder if "/" in folder else glob)
    return [each for each in patterns if each.removesuffix(".rs") not in set(patterns) - {each}]


class Importers:
    """The code that a rule limits."""

    def __init__(self, passage: Passage, subject: Subject, *, types: bool = True) -> None:
        self._passage, self._layout, self._types = passage, passage.layout, types
        self.places = passage.places_of(subject)
        self._subject = subject
        self._paths = [each for each in in_area(subject.places, passage.area) if each != "**"]

    @cached_property
    def _files(self) -> list[str]:
        return self._passage.files_of(self._subject)

    @cached_property
    def _members(self) -> list[Member]:
        return self._layout.members_in(self.places)

    @cached_property
    def _languages(self) -> list[str]:
        return _languages(self._files)

    def kept_from(self, thing: Thing, *, is_certain: bool = False) -> Iterator[Entry]:
        """Unless the reading `is_certain`, only what the code keeps away from today is banned."""
        wrappers = () if thing.is_spelt else self._layout.wrappers_of(thing.libraries)
        places = list(filter(self._can_import, (*thing.places, *wrappers)))
        if not thing.is_spelt:  # A folder of the same name among their own files is not meant.
            apart = [e for e in places if set(self._files).isdisjoint(self._layout.files([e]))]
            places = apart or places
        if places and (entry := self._kept_from_own(places, is_certain)):
            yield entry
            yield from self._undeclared(self._layout.members_in(places))
        for language in self._languages:
            names = [name for each, name in thing.libraries if each == language]
            if names := names if is_certain else self._unused(names):
                yield self._entry(one_of(names))
                yield from self._in_manifests([n for n in names if "::" not in n], language)

    def kept_from_the_rest(self, allowed: Sequence[Thing]) -> Iterator[Entry]:
        """The other packages, or else the folders beside their own."""
        spared = [*self.places, *(glob for each in allowed for glob in each.places)]
        if self._members:
            languages = {each.language for each in self._members}
            folders = [each.folder for each in self._layout.members if each.language in languages]
        else:
            parents = {posixpath.dirname(each[:-3]) for each in self.places if each[-3:] == "/**"}
            folders = [each for parent in parents for each in self._layout.subfolders(parent)]
        rest = list(filter(self._can_import, (f"{escape(each)}/**" for each in sorted(folders))))
        rest = [e for e in rest if not any(s.startswith(e[:-2]) or _holds(s, e) for s in spared)]
        patterns = patterns_for(rest, self._layout)
        start = re.sub(r"[^/_.-]*$", "", _common_start(patterns))
        if len(patterns) > _MOST_LISTED and start:
            allow = patterns_for(spared, self._layout)
            if self._share(f"{start}*", allow) <= MOST_AGAINST:
                yield self._entry(f"{start}*", allow) | {"tests": False}
        elif unused := self._unused(patterns[:_MOST_TRIED]):
            yield self._entry(one_of(unused)) | {"tests": False}
        yield from self._undeclared(self._layout.members_at(rest))

    def kept_from_libraries(self, allowed: Sequence[Thing]) -> Iterator[Entry]:
        for language in set(self._languages[:1]) & set(MANIFESTS):
            names = [name for t in allowed for each, name in t.libraries if each == language]
            pattern, allow = "*", [one_of([*BUILT_IN.get(language, ()), *names] or "*"), _OWN_FILES]
            if language == "python":  # Its standard library has too many modules to list.
                pattern, allow = one_of(self._declared_for_python() or ["pip"]), names
            if self._share(pattern, allow) <= MOST_AGAINST:
                yield self._entry(pattern, allow) | {"tests": False}
                yield from self._declaring_only(names, language)

    def _declaring_only(self, names: Sequence[str], language: str) -> Iterator[Entry]:
        """Development tools are no dependencies of the code."""
        for entry in self._in_manifests(["*"], language):
            if language in ("typescript", "rust"):
                own = [each.name for each in self._layout.members if each.language == language]
                spelt = [*names, *(each.replace("_", "-") for each in names), *own[:_MOST_TRIED]]
                entry["allow"] = [f"dependencies.{one_of(spelt)}"]
                yield entry | {"forbid": {"key": "dependencies.*"}}
            elif not names:
                yield entry | {"forbid": {"key": MANIFESTS[language][1], "value": "."}}

    def _declared_for_python(self) -> list[str]:
        own = {each.name for each in self._layout.members}
        manifests = self._layout.repository.manifests.items()
        declared = (m.dependencies for path, m in manifests if path.endswith(("t.toml", ".txt")))
        packages = {name.removeprefix("python-") for each in declared for name in set(each) - own}
        modules = {each.replace("-", "_") for each in packages} - {"python", "typing_extensions"}
        return sorted(each for each in modules if each not in self._layout.folders_by_word)

    def _kept_from_own(self, places: Sequence[str], is_certain: bool) -> Entry | None:
        area, theirs = self._passage.area, set(self._layout.files(places))
        inside = theirs.intersection(self._files)
        is_part = bool(inside) and len(inside) == len(self._files)  # They lie in what is banned.
        if is_part and (len(inside) == len(theirs) or not self.places):
            return None
        # What the rule names inside the banned part is the way in that it offers.
        named = (g for each in code_in(self._passage.text) for g in written_places(each, area))
        doors = [g for g in named if any(_holds(p, g) and p != g for p in places)]
        allow = patterns_for([*doors, *(self.places if is_part else ())], self._layout)
        pattern = one_of(patterns_for(places, self._layout))
        files = self._files if is_part else [each for each in self._files if each not in inside]
        if not is_certain and self._share(pattern, allow, files) > MOST_AGAINST:
            return None
        own = in_area(places, area) if inside and not is_part else []
        return self._entry(pattern, list(dict.fromkeys(allow))) | ({"except": own} if own else {})

    def _can_import(self, place: str) -> bool:
        theirs = _languages(self._layout.whole.matching(f"/{place}"))
        return not set(self._languages).isdisjoint(theirs)

    def _unused(self, patterns: Sequence[str]) -> list[str]:
        most = MOST_AGAINST if len(patterns) == 1 else MOST_AGAINST / 3
        return [each for each in patterns if self._share(each) <= most]

    def _share(self, pattern: str, allow: Sequence[str] = (), files: Sequence[str] = ()) -> float:
        return self._layout.share_importing(files or self._files, pattern, allow, types=self._types)

    def _entry(self, pattern: str, allow: Sequence[str] = ()) -> Entry:
        options: Entry = {"import": pattern} | ({} if self._types else {"types": False})
        limits = {"paths": self._paths, "allow": list(allow)}
        return {"forbid": options} | {key: value for key, value in limits.items() if value}

    def _undeclared(self, members: Sequence[Member]) -> Iterator[Entry]:
        """A C# project's references are imports already, and need no check of their own."""
        for language in ("typescript", "rust", "python"):
            names = [each.name for each in members if each.language == language]
            yield from self._in_manifests(names[:_MOST_TRIED], language)

    def _in_manifests(self, names: Sequence[str], language: str) -> Iterator[Entry]:
        manifests = (escape(each.manifest) for each in self._members if each.language == language)
        if names and self._types and (paths := in_area(manifests, self._passage.area)):
            options = declaring(names, language)
            # Tests and build tools may need what the code itself must not.
            options["key"] = options["key"].replace(
                "*ependencies", "{dependencies,peerDependencies}"
            )
            yield {"forbid": options, "paths": paths}


def _languages(files: Iterable[str]) -> list[str]:
    """The commonest first. All the kinds of script import the same libraries."""
    names = Counter(each.name for each in map(language_of, files) if each)
    return [name.replace("javascript", "typescript") for name, _ in names.most_common()]


def _common_start(names: Sequence[str]) -> str:
    letters = takewhile(lambda each: len(set(each)) == 1, zip(*names, strict=False))
    return "".join(each[0] for each in letters)


def _holds(outer: str, inner: str) -> bool:
    return outer == inner or (outer.endswith("/**") and inner.startswith(outer[:-2]))
