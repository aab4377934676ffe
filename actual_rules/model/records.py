"""The records that the index stores and queries return.

A hook imports this module on every file an agent reads, so it uses the standard library only.
Pydantic validates these same types when a rule file is compiled. Paths are repository-relative
with `/` separators, the repository's top is `""`, and lines count from 1.
"""

import re
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

Level = Literal["MUST", "MUST_NOT", "SHOULD", "SHOULD_NOT", "MAY"]
# Code shows in a diff, commands in what an agent runs, and conduct in neither.
About = Literal["code", "commands", "conduct"]
ScopeKind = Literal["declared", "repository", "inferred"]

# Binding rules come first wherever rules are listed.
LEVEL_RANK = {"MUST": 0, "MUST_NOT": 0, "SHOULD": 1, "SHOULD_NOT": 1, "MAY": 2}
GOVERNING_STATUSES = ("accepted", "updated", "created-from-user", "created-from-suggestion")
INACTIVE_STATUSES = (
    *("draft", "suggested", "deferred", "rejected"),
    *("superseded", "deprecated", "archived-draft", "deleted"),
)


class Problem(NamedTuple):
    """Something wrong in a file. `kind` is a stable name such as `unknown_level`."""

    path: str
    line: int
    kind: str
    detail: str
    fix: str | None = None

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.detail}"


class Example(NamedTuple):
    """Code that a rule's author gave as keeping the rule, or as breaking it."""

    good: bool
    language: str | None
    code: str


class Rule(NamedTuple):
    id: str
    level: Level
    statement: str  # Stands alone: it has its list, its exceptions and the context that it needs.
    line: int
    about: About = "code"
    languages: tuple[str, ...] = ()  # Those that it is written for; none means any.
    headings: tuple[str, ...] = ()  # Those above it, outermost first.
    examples: tuple[Example, ...] = ()
    context_length: int = 0  # Of the heading or lead-in that was put in front of its own words.
    last_line: int = 0  # Where its text ends in a source; 0 in a rule document.
    is_sentence: bool = False  # Whether the words need no level to tell a demand from a ban.
    twin_digest: str = ""  # Of `twin_key`. The index stores it for long sources.

    @property
    def binding(self) -> bool:
        return LEVEL_RANK[self.level] == 0

    @property
    def keyword(self) -> str:
        """The level as a rule document spells it: `MUST NOT`."""
        return self.level.replace("_", " ")

    @property
    def label(self) -> str:
        """The level to put before the statement. It has no NOT if the words forbid already."""
        return self.level.removesuffix("_NOT") if self.is_sentence else self.keyword

    @property
    def wording(self) -> str:
        """The rule with its level, as agents, judges and people are told it."""
        return f"{self.label}: {self.statement}"

    @property
    def digest(self) -> str:
        """A check's `wording`: of the rule's own words, whatever their case and markup."""
        from hashlib import sha256

        words = " ".join(re.sub(r"[`*]", "", self.own_words).casefold().split()).rstrip(".")
        return sha256(words.encode()).hexdigest()[:8]

    @property
    def own_words(self) -> str:
        return self.statement[self.context_length :]

    def at_strength_of(self, level: Level) -> "Rule":
        """As binding as `level` is. A ban stays a ban, and a demand a demand."""
        is_ban = self.level.endswith("_NOT")
        if level == "MAY":
            return self._replace(level=level)
        if LEVEL_RANK[level] == 0:
            return self._replace(level="MUST_NOT" if is_ban else "MUST")
        return self._replace(level="SHOULD_NOT" if is_ban else "SHOULD")

    def at_level(self, level: Level) -> "Rule":
        """With a new level. One that lacks NOT never turns a ban into a demand."""
        return self._replace(level=level) if level.endswith("_NOT") else self.at_strength_of(level)

    def as_data(self) -> dict[str, object]:
        fields = ("id", "level", "statement", "line", "about", "languages", "headings")
        examples = [example._asdict() for example in self.examples]
        return {name: getattr(self, name) for name in fields} | {"examples": examples}


class Glob(NamedTuple):
    """One brace-free pattern, anchored at the repository's top."""

    text: str  # Normal form: `**` is a whole segment, and `\` escapes literal `*?[]\`.
    regex: str
    prefix: str  # The leading segments that hold no wildcard.
    needle: str  # Text that every match contains; testing it first saves compiling `regex`.
    written: str  # The header's own entry, which braces may have made several globs of.
    line: int

    @property
    def shown(self) -> str:
        """As an author would write it, for whom a bare `*.py` means any depth."""
        is_top_only = not self.prefix and "/" not in self.text and self.text != "**"
        return f"/{self.text}" if is_top_only else self.text

    def matches(self, path: str) -> bool:
        return self.needle in path and re.fullmatch(self.regex, path) is not None

    def among(self, paths: Sequence[str]) -> list[str]:
        """Those that it matches, of any number of paths that start with its prefix."""
        if not (likely := [path for path in paths if self.needle in path]):
            return []
        # Globs that differ only in their folder then share one compiled pattern.
        rest = re.compile(self.regex.removeprefix(re.escape(self.prefix))).fullmatch
        start = len(self.prefix)
        return [path for path in likely if rest(path, start)]


class Scope(NamedTuple):
    kind: ScopeKind = "inferred"
    root: str = ""
    includes: tuple[Glob, ...] = ()
    excludes: tuple[Glob, ...] = ()
    languages: tuple[str, ...] = ()
    endings: tuple[str, ...] = ()  # How the languages' paths end: `.py`, `/dockerfile`.

    @property
    def summary(self) -> str:
        """The scope in a few words, for a listing."""
        if self.kind != "declared":
            return "repository-wide" if self.includes else "inferred"
        globs = [glob.shown for glob in self.includes]
        more = f" and {len(globs) - 2} more" if len(globs) > 2 else ""
        only = f" ({', '.join(self.languages)})" if self.languages else ""
        less = f" less {self.excludes[0].shown}" if self.excludes else ""
        less = f" less {len(self.excludes)} excludes" if self.excludes[1:] else less
        return (", ".join(globs[:2]) + more + only + less).replace("\\", "")

    def admits(self, path: str) -> bool:
        """Whether the root, the languages and the excludes leave the file in."""
        if self.root and not f"{path}/".startswith(f"{self.root}/"):
            return False
        if self.endings and not f"/{path}".lower().endswith(self.endings):
            return False
        return not any(glob.matches(path) for glob in self.excludes)

    def spans(self, other: "Scope") -> bool:
        """Whether it plainly covers all that `other` does.

        Tools disagree on whether `api/**` is anchored, so that counts for nothing here.
        """
        if self.kind != "declared" or other.kind != "declared":
            return self.kind in ("repository", other.kind)
        mine, others, my_excludes, other_excludes = (
            {glob.text.removeprefix("**/") for glob in globs}
            for globs in (self.includes, other.includes, self.excludes, other.excludes)
        )
        folders = tuple(text.removesuffix("**") for text in mine if text.endswith("**"))
        includes_all = all(text in mine or text.startswith(folders) for text in others)
        has_languages = not self.languages or self.languages == other.languages
        return includes_all and has_languages and my_excludes <= other_excludes

    def covers(self, path: str) -> bool:
        """Whether the header says that it governs the file. An inferred scope never does."""
        return any(glob.matches(path) for glob in self.includes) and self.admits(path)


class Check(NamedTuple):
    """What makes a rule decidable without a model."""

    rule: str
    mode: Literal["forbid", "require", "elsewhere"]
    kind: str  # The name of a module in `checks/kinds`.
    pattern: str  # The value of the kind's own key, in JSON unless it is text.
    language: str | None
    paths: tuple[Glob, ...]
    exceptions: tuple[Glob, ...]
    bad: str | None
    good: str | None
    line: int
    options_json: str = ""  # JSON keeps the record hashable.
    allow_json: tuple[str, ...] = ()
    tests: bool = True
    advisory: bool = False
    partial: bool = False
    wording: str | None = None  # The digest of the rule's words when the check was accepted.
    watches_all: bool = False  # Whether a change outside its scope can break it.
    key_lines: tuple[tuple[str, int], ...] = ()  # (`forbid.code.not`, its line), ...

    @property
    def options(self) -> dict[str, Any]:
        """What stands under `forbid` or `require`."""
        import json

        return json.loads(self.options_json) if self.options_json else {self.kind: self.pattern}

    @property
    def value(self) -> Any:
        return self.options[self.kind]

    def with_options(self, options: dict[str, Any]) -> "Check":
        import json

        value = options[self.kind]
        pattern = value if isinstance(value, str) else json.dumps(value)
        return self._replace(pattern=pattern, options_json=json.dumps(options))

    def allowed(self) -> "list[Check]":
        """Each pattern of `allow`, as a check of the same kind."""
        import json

        plain = self._replace(allow_json=(), tests=True)
        values = map(json.loads, self.allow_json)
        return [plain.with_options({**self.options, self.kind: value}) for value in values]

    def line_of(self, *key: str | int) -> int:
        """The line of a key of the entry, or of its `forbid` or `require`."""
        lines = dict(self.key_lines)
        parts = [*(() if key[:1] in ((), ("allow",)) else (self.mode,)), *map(str, key)]
        places = (".".join(parts[:length]) for length in range(len(parts), 0, -1))
        return next((lines[place] for place in places if place in lines), self.line)


class CodeBlock(NamedTuple):
    lang: str | None
    body: str
    line: int  # Of the opening fence.


class Document(NamedTuple):
    """One rule file or followed source, or a part of one that has a scope of its own."""

    path: str  # No two documents share it. A part's is `FILE#part`; `file` is the file alone.
    slug: str
    title: str
    lead: str  # The prose before the first section.
    scope: Scope
    rules: tuple[Rule, ...]
    checks: tuple[Check, ...] = ()
    verify: tuple[CodeBlock, ...] = ()
    warnings: tuple[Problem, ...] = ()
    disabled: tuple[Rule, ...] = ()  # The rules that the team has switched off.
    accept_when: tuple[str, ...] = ()
    enforcement: str | None = None
    status: str | None = None
    adr_id: str | None = None
    candidate_group_id: str | None = None
    is_reference: bool = False  # Records a choice and obliges nobody, so it is never judged.
    source_path: str | None = None  # The source that it is read from, or was generated from.
    source_digest: str | None = None
    header_lines: tuple[tuple[str, int], ...] = ()  # (`metadata.scope.root`, its line), ...
    digest: str = ""  # Of the file's bytes.
    moved_from: str | None = None  # The file whose place this one took.
    part: str = ""
    amends: str | None = None  # Set only on the header of an amendment, which is no document.
    # The id, file and line of each amended rule. An empty id stands for an amendment as a whole.
    amendments: tuple[tuple[str, str, int], ...] = ()
    scope_amendment: str | None = None  # The one that its scope's lines are in.

    @property
    def file(self) -> str:
        """The file that the rules' lines are in."""
        return self.path.removesuffix(f"#{self.part}") if self.part else self.path

    @property
    def is_followed(self) -> bool:
        """Whether it is read in place from a team's CLAUDE.md, ADR or other source."""
        return self.source_path == self.file

    def file_of(self, rule_id: str) -> str:
        """The file that a rule's checks are in."""
        return next((file for name, file, _ in self.amendments[::-1] if name == rule_id), self.file)

    @property
    def active(self) -> bool:
        return self.status not in INACTIVE_STATUSES

    @property
    def shown_root(self) -> str | None:
        """The root as JSON gives it: `.` for a declared top, and none where none is declared."""
        declared = "metadata.scope.root" in dict(self.header_lines)
        return self.scope.root or ("." if declared else None)

    @property
    def decision_title(self) -> str:
        """The title up to its last colon that stands outside brackets and code."""
        head = self.title
        while head := head.rpartition(":")[0]:
            is_inside = any(head.count(left) > head.count(right) for left, right in ("()", "[]"))
            if not is_inside and head.count("`") % 2 == 0:
                break
        return head.strip() or self.title

    @property
    def decision_key(self) -> str:
        """What the documents of one decision share."""
        if self.candidate_group_id:
            return f"group:{self.candidate_group_id}"
        return f"id:{self.adr_id}" if self.adr_id else self.decision_title

    def checks_of(self, rule: Rule) -> list[Check]:
        return [check for check in self.checks if check.rule == rule.id]

    def rule_key(self, rule: Rule) -> str:
        """Ids repeat across documents, so a rule's identity includes its slug."""
        return f"{self.slug}::{rule.id}"


class Decision(NamedTuple):
    """One architectural decision, which generators often split over many documents."""

    key: str
    title: str
    documents: tuple[Document, ...]


def group_decisions(documents: "list[Document] | tuple[Document, ...]") -> list[Decision]:
    """Group documents by decision, in order of first appearance."""
    groups: dict[str, list[Document]] = {}
    for document in documents:
        groups.setdefault(document.decision_key, []).append(document)
    return [Decision(key, group[0].decision_title, tuple(group)) for key, group in groups.items()]
