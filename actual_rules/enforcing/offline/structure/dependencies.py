"""Checks for how manifests declare their dependencies. Today's manifests must bear each out."""

import re
from collections.abc import Iterator

from actual_rules.enforcing.drafts import Entry
from actual_rules.enforcing.offline.clauses import code_in, masked
from actual_rules.enforcing.offline.structure.import_checks import MANIFESTS, declaring
from actual_rules.enforcing.offline.structure.layout import one_of
from actual_rules.enforcing.offline.structure.nouns import things_in
from actual_rules.enforcing.offline.structure.passage import Found, Passage
from actual_rules.enforcing.offline.structure.relations import NOT, group
from actual_rules.graph.manifests import Manifest

_ABOUT = re.compile(r"(?i)dependenc|version|package|workspace|manifest|install|\bdeps\b|\.toml")
_OF_OTHER_THINGS = re.compile(r"(?i)action|docker|image|\bapi\b|helm|terraform|provider|\bnode\b")
_PINNED = re.compile(
    r"(?i)\bpin(?:ned)?\b.{0,30}\b(?:dependenc|package|version|exact)|\b(?:dependenc|version)\w*"
    r"\b.{0,20}\b(?:pinned|exact)\b|\bexact versions"
    r"|\b(?:no|never|avoid|not)\b.{0,20}"
    r"(?:\b(?:carets?|tildes?|version ranges|floating versions)\b|`\^`)"
)
_UNPINNED = re.compile(
    rf"(?i)\b(?:{NOT}|no|not) (?:be |use )?(?:pin|exact)|unpinned|\bpins?\b.*\bonly"
)
_CENTRAL = re.compile(
    r"(?i)Directory\.Packages\.props|\bversions?\b.{0,30}\bcentral|\binherit\w*\b.{0,40}\bworkspace"
    rf"|\b(?:{NOT}|no)\b.{{0,20}}\bversions?\b.{{0,30}}\b(?:member|crate|project|csproj|PackageRef)"
    r"|\[workspace\.dependencies\]|\b(?:versions?|dependenc\w+)\b.{0,90}workspace ?= ?true"
    rf"|PackageReference\S* {NOT}\b.{{0,20}}\bVersion"
)
_WORKSPACE_PROTOCOL = re.compile(r"(?i)`workspace:[*^~]?`|\bworkspace:\*|\bworkspace protocol")
_TABLE = r"`?(?:an? )?(?:peer|dev)[ -]?dependenc(?:y|ies)"
_ELSEWHERE = [
    re.compile(each, re.IGNORECASE)
    for each in (
        r"(?:^|: )(?P<names>[^:]{1,80}?) (?:(?:must|should|always|is|are|be|stays?|go(?:es)?"
        rf"|belongs?|listed|declared|in|under|as) )+(?:an? )?{_TABLE}",
        rf"(?:^|: )(?:list|declare|put|add|keep) (?P<names>[^:]{{1,80}}?) "
        rf"(?:in|under|as|to) {_TABLE}",
    )
]
_DEV_GROUP = re.compile(
    r"(?i)\b(?:go(?:es)?|belongs?|add|put)\b.{0,60}\b(?:in|under|to) (?:the )?"
    r"(?:`?dev`? (?:dependency )?(?:group|extra)|`\[?dependency-groups)"
)
_DEV_TOOLS = ("pytest", "ruff", "mypy", "black", "pyright", "coverage", "pre-commit")
_NOT_ADDED = re.compile(
    rf"(?i)(?:^|: ){NOT} (?:(?:add|introduce) (?P<names>.{{1,80}}?) (?:as an? (?:\w+ )?dependency"
    r"|as dependencies|to (?:the |any )?(?:dependencies|`(?:package\.json|\w+\.toml)`))"
    r"|install (?P<installed>.{1,80}))$"
)
_TABLES = "{dependencies,dev-dependencies,build-dependencies}"
# By the manifests that they are for.
_RANGES = {
    "**/package.json": {"key": "{dependencies,devDependencies}.*", "value": r"^[\^~>]"},
    "**/pyproject.toml": {
        "key": "project.dependencies",
        "value": r"^[^=@;]*(?:[<>~!][^;]*)?(?:;|$)",
    },
    "*.{csproj,props}": {"key": "**.{PackageReference,PackageVersion}.Version", "value": r"[*,]"},
}
_SAMPLES = {
    "**/package.json": '{"dependencies": {"zod": "^4.0.0"}}',
    "**/pyproject.toml": "[project]\ndependencies = ['httpx>=1']",
    "*.{csproj,props}": '<Project><PackageReference Include="A" Version="1.*" /></Project>',
    "**/Cargo.toml": "[dependencies]\nserde = '1'",
}
_WORDS = {
    "**/package.json": r"package\.json|npm|`\^`|caret",
    "**/pyproject.toml": r"pyproject|python|`==`",
    "*.{csproj,props}": r"nuget|csproj|floating",
    "**/Cargo.toml": r"cargo|crate",
}
_VERSIONED = re.compile(r"""(?m)^([\w-]+) ?= ?(?:\{[^{}]{0,200}\bversion ?= ?)?["'][\^~=]?\d""")
_MOST_MEMBERS = 12
_MOST_SPARED = 40
_HABIT = 0.2


def dependency_checks(passage: Passage) -> Iterator[Found]:
    text, area = passage.text, passage.area
    if not _ABOUT.search(text):
        return
    named = [glob for glob, words in _WORDS.items() if re.search(words, text, re.IGNORECASE)]
    manifests = [glob for glob in named or _WORDS if area.matching(glob)]
    if _PINNED.search(text) and not (_UNPINNED.search(text) or _OF_OTHER_THINGS.search(text)):
        for glob in (each for each in manifests if each in _RANGES):
            yield _found(_RANGES[glob], glob)
    if _CENTRAL.search(text):
        yield from _central(passage, manifests)
    if _WORKSPACE_PROTOCOL.search(text):
        names = [each.name for each in passage.layout.members if each.language == "typescript"]
        if len(names) > _MOST_MEMBERS:
            names = [each.partition("/")[0] + "/*" for each in names if "/" in each]
        if names:
            key = f"{{dependencies,devDependencies}}.{one_of(names)}"
            options = {"key": key, "value": r"^(?:[\^~*\d]|latest|file:|link:)"}
            yield Found({"forbid": options, "paths": ["**/package.json"]})
    for sentence in passage.sentences:
        yield from _misdeclared(passage, sentence[:300])


def _found(options: Entry, glob: str) -> Found:
    return Found({"forbid": options, "paths": [glob], "bad": _SAMPLES[glob]})


def _central(passage: Passage, manifests: list[str]) -> Iterator[Found]:
    repository = passage.area.repository
    if "*.{csproj,props}" in manifests and "Directory.Packages.props" in repository.by_name:
        found = _found({"key": "**.PackageReference.Version"}, "*.{csproj,props}")
        yield found._replace(entry=found.entry | {"paths": ["*.csproj"]})
    if "**/Cargo.toml" in manifests and "[workspace.dep" in repository.text_of("Cargo.toml"):
        options = {"key": f"{_TABLES}.{{*,*.version}}", "value": r"^[\^~=]?\d+(\.\d+)*$"}
        found = _found(options, "**/Cargo.toml")
        # Many workspaces let a crate that one member alone needs have its version there.
        if local := _versioned_in_members(passage):
            allow = [f"{_TABLES}.{one_of(local[:_MOST_SPARED])}{{,.version}}"]
            found = found._replace(entry=found.entry | {"allow": allow})
        yield found


def _versioned_in_members(passage: Passage) -> list[str]:
    """The crates that only members declare, if so many members do this that it is a habit."""
    repository = passage.area.repository
    shared = repository.manifests.get("Cargo.toml", Manifest()).dependencies
    crates = [each for each in passage.layout.members if each.language == "rust"]
    found = (set(_VERSIONED.findall(repository.text_of(each.manifest))) for each in crates)
    own = [
        names for each in found if (names := each - {*shared, "version", "rust-version", "edition"})
    ]
    return sorted(set().union(*own)) if len(own) > max(1, _HABIT * len(crates)) else []


def _misdeclared(passage: Passage, sentence: str) -> Iterator[Found]:
    """A package that is for another table, or for none."""
    area = passage.area
    if found := next(filter(None, (each.search(sentence) for each in _ELSEWHERE)), None):
        things = things_in(found["names"], area)
        names = [n for each in things for language, n in each.libraries if language == "typescript"]
        own = passage.layout.members_at(g for each in things if each.is_spelt for g in each.places)
        if names := [*names, *(each.name for each in own)]:
            key = f"dependencies.{one_of(names)}"
            # An application must install what its libraries only expect.
            others = [e.manifest for e in passage.layout.members if _is_application(e.folder)]
            spared = (
                ["/package.json", *others] if "peer" in found[0].lower() and not area.root else []
            )
            entry = {"forbid": {"key": key}, "paths": ["**/package.json"]}
            is_alone = len(area.matching("**/package.json")) == 1
            yield Found(entry | ({"except": spared} if spared and not is_alone else {}))
    if _DEV_GROUP.search(sentence) and area.matching("**/pyproject.toml"):
        tools = [
            each for each in code_in(sentence) if each != "dev" and area.repository.declares(each)
        ]
        tools += (
            _DEV_TOOLS
            if re.search(r"(?i)\b(?:dev\w*|test\w*)[ -](?:only |tool|dep)", sentence)
            else ()
        )
        if tools:
            yield Found({"forbid": declaring(tools, "python"), "paths": ["**/pyproject.toml"]})
    if found := _NOT_ADDED.search(sentence):
        words = group(found, "names", sentence) or group(found, "installed", sentence)
        names = [each for each in code_in(words) if re.fullmatch(r"@?[\w./-]+", each)]
        if re.fullmatch(r"(?:`§+`|[ ,]|or|and)+", masked(words)) and names:
            for language in area.among(MANIFESTS):
                file = MANIFESTS[language][0]
                if area.matching(file):
                    yield Found({"forbid": declaring(names, language), "paths": [file]})


def _is_application(folder: str) -> bool:
    return bool(re.search(r"(?:^|/)(?:apps?|demos?|examples?|docs|site|playground)(?:/|$)", folder))
