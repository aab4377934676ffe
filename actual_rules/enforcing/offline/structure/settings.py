"""Checks for a setting that a rule names. The repository's config files say where it is set."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Entry
from actual_rules.enforcing.offline.structure.layout import Layout, in_area
from actual_rules.enforcing.offline.structure.passage import Found, Passage
from actual_rules.enforcing.offline.structure.relations import NOT
from actual_rules.graph.file_roles import is_own
from actual_rules.model.errors import ParseError
from actual_rules.parsing.data.keys import DataNode, format_of, parse_data
from actual_rules.parsing.globs import escape

# By the glob for a sort of file: the words that rules have for it, and where its plain keys are.
_FILES = {
    "**/package.json": (r"package\.json", ""),
    "tsconfig*.json": (r"tsconfig", "compilerOptions."),
    "**/Cargo.toml": (r"Cargo\.toml", "**."),
    "**/pyproject.toml": (r"pyproject", "**."),
    "*.csproj": (r"csproj|project files?|individual projects?|(?:an?|each) project$", "**."),
    "*.props": (r"\.props\b", "**."),
}
_KEY = r"[A-Za-z][\w.-]*"
_PAIRS = [
    re.compile(rf"<(?P<key>{_KEY})>(?P<value>[^<]*)</[\w.-]+>"),
    re.compile(
        rf"""(?:\[(?P<table>{_KEY})\] )?"?(?P<key>{_KEY})"? ?[:=] ?"""
        r"""["']?(?P<value>[\w.<>=^~*-]+)["']?,?"""
    ),
    re.compile(rf"""[<"\[]?(?P<key>{_KEY})[>"\]]?(?P<value>)"""),
]
_OPPOSITES = {"true": "false", "false": "true", "enable": "disable"}
_TURNED = re.compile(
    rf"(?i)\b{NOT} (?:be )?(?:turn\w* (?:\S+ )?o(?:ff|n)|switch\w* off|(?:dis|en)abl|relax|loosen"
    r"|weaken|overrid|chang|lower|remov)"
    r"|\b(?:stays?|is|are|remains?|be|keep \S+) (?:on|off|(?:en|dis)abled)\b"
)
_BANS = re.compile(rf"(?i)\b(?:{NOT}|no|instead of|rather than|not)\b(?:[^,:.;`]|`[^`]*`)*$")
_SETS = re.compile(
    rf"(?i)\b(?:{NOT} (?:set|add|use|put|declare|specify|include)|no) (?:an? |the )?"
    r"(?:`[^`]+`,? (?:or )?)*$"
)
_EVERY = re.compile(
    r"(?i)\b(?:every|each|all|new) (?:[\w-]+ )?(?:packages?|crates?|projects?|members?|manifests?"
    r"|`[\w*.]+\.(?:json|toml)`|`[*.]*csproj`)"
)
_HAS = re.compile(
    r"(?i)\b(?:needs?|ha(?:s|ve)|declares?|sets?|includes?|specif\w+|defines?)\b[^.]*$"
)
_SET_ONCE = re.compile(
    r"(?i)\b(?:once|centrally|only|lives?|go(?:es)?|belongs?)\b.*Directory\.Build\.props"
)
_USUAL = 0.8
_MOST_FILES = 150
_MOST_LISTED = 6
_MOST_DEPTH = 4


class Setting(NamedTuple):
    file: str
    sort: str  # A key of `_FILES`.
    key: str  # In full.
    value: str | None


class Settings:
    """What the repository's manifests and compiler configs set."""

    def __init__(self, whole: Area) -> None:
        self._whole = whole

    @cached_property
    def by_name(self) -> dict[str, list[Setting]]:
        found = defaultdict(list)
        for sort in _FILES:
            for path in list(filter(is_own, self._whole.matching(sort)))[:_MOST_FILES]:
                try:
                    nodes = parse_data(format_of(path) or "", self._whole.repository.text_of(path))
                except ParseError:
                    continue
                for key, value in _flattened(nodes, ""):
                    found[key.rpartition(".")[2]].append(Setting(path, sort, key, value))
        return found


def setting_checks(passage: Passage) -> Iterator[Found]:
    whole = passage.layout.whole
    for sentence in passage.sentences:
        for span in re.finditer(r"`([^`]+)`", sentence):
            if not (pair := next(filter(None, (each.fullmatch(span[1]) for each in _PAIRS)), None)):
                continue
            key = ".".join(filter(None, (pair.groupdict().get("table"), pair["key"])))
            if key == "workspace":  # Alone, it is about dependencies.
                continue
            before = sentence[: span.start()]
            cues = (_TURNED.search(sentence), _EVERY.search(sentence), _SETS.search(before))
            if pair["value"] or any(cues) or _SET_ONCE.search(sentence):
                index = whole.repository.tree.shared(Settings, lambda: Settings(whole))
                named = index.by_name.get(key.rpartition(".")[2], ())
                settings = [each for each in named if f".{each.key}".endswith(f".{key}")]
                mention = _Mention(passage.area, sentence, before, key, pair["value"], settings)
                yield from map(Found, mention.entries())


class _Mention(NamedTuple):
    """A key in a rule, perhaps with a value, and the places that set it."""

    area: Area
    sentence: str
    before: str
    key: str
    value: str
    settings: Sequence[Setting]

    def entries(self) -> Iterator[Entry]:
        if self.value and _BANS.search(self.before) and not _TURNED.search(self.sentence):
            yield from self._never(self.value) if _SETS.search(self.before) else ()
        elif self.value:
            yield from self._kept([each for each in self.settings if each.value == self.value])
        elif _TURNED.search(self.sentence):
            switches = [each for each in self.settings if each.value in _OPPOSITES]
            values = [each.value for each in switches]
            usual = max(_OPPOSITES, key=values.count)
            yield from self._kept([each for each in switches if each.value == usual])
        elif _SETS.search(self.before):
            yield from self._never("") if self._named_sorts() else ()
        elif _SET_ONCE.search(self.sentence):
            if any(each.sort == "*.props" for each in self.settings):
                yield {"forbid": {"key": f"**.{self.key}"}, "paths": ["*.csproj"]}
        elif _HAS.search(self.before):
            yield from self._in_every(self.settings, {})

    def _named_sorts(self) -> list[str]:
        return [sort for sort, (words, _) in _FILES.items() if re.search(words, self.sentence)]

    def _never(self, value: str) -> Iterator[Entry]:
        known = {each.sort.replace("*.props", "*.csproj"): each.key for each in self.settings}
        sorts = self._named_sorts() or [each for each in known if self._is_telling()]
        for sort in sorts[:1] if not re.search(r"\.(?:json|toml|props|csproj)$", self.key) else ():
            options = {"key": known.get(sort) or _FILES[sort][1] + self.key}
            options |= {"value": f"(?i)^{re.escape(value)}$"} if value else {}
            yield {"forbid": options, "paths": [sort]}

    def _is_telling(self) -> bool:
        """A plain word such as `type` or `strict` may as well be a name in the code."""
        is_compound = not re.fullmatch(r"[a-z]+", self.key)
        is_config = any(each.sort != "**/package.json" for each in self.settings)
        return bool(
            (is_compound and is_config) or self._named_sorts() or _EVERY.search(self.sentence)
        )

    def _kept(self, agreeing: Sequence[Setting]) -> Iterator[Entry]:
        is_switch = bool(_TURNED.search(self.sentence))
        if not agreeing or not (self._is_telling() or is_switch):
            return
        _, sort, key, value = min(agreeing, key=lambda each: each.key.count("."))
        exactly = {"value": f"^{re.escape(value or '')}$"}
        if required := list(self._in_every(agreeing, exactly)):
            yield from required
        elif value in _OPPOSITES:
            paths = ["*.{csproj,props}" if sort in ("*.csproj", "*.props") else sort]
            yield {"forbid": {"key": key, "value": f"(?i)^{_OPPOSITES[value]}$"}, "paths": paths}
        else:
            files = in_area((escape(e.file) for e in agreeing if e.key == key), self.area)
            if 0 < len(files) <= _MOST_LISTED:
                yield {"require": {"key": key} | exactly, "paths": files}

    def _in_every(self, agreeing: Sequence[Setting], value: Entry) -> Iterator[Entry]:
        """The members' manifests are meant. The workspace's own is of another sort."""
        if not (agreeing and _EVERY.search(self.sentence)):
            return
        _, sort, key, _ = min(agreeing, key=lambda each: each.key.count("."))
        having = {each.file for each in agreeing if each.key == key}
        members = {each.manifest for each in Layout.of(self.area).members}
        every = set(self.area.matching(sort)) - {sort.removeprefix("**/")}
        if sort != "**/package.json" and len(having & every) >= max(2, _USUAL * len(every)):
            top = [f"/{sort[3:]}"] if sort.startswith("**/") and not self.area.root else []
            yield {"require": {"key": key} | value, "paths": [sort]} | (
                {"except": top} if top else {}
            )
            return
        for top_folder in sorted(
            {posixpath.dirname(posixpath.dirname(each)) for each in having & members}
        ):
            glob = posixpath.join(escape(top_folder), "*", sort.removeprefix("**/"))
            for each in in_area([glob], self.area):
                files = self.area.matching(each)
                if len(having.intersection(files)) >= max(2, _USUAL * len(files)):
                    yield {"require": {"key": key} | value, "paths": [each]}


def _flattened(nodes: Sequence[DataNode], above: str) -> Iterator[tuple[str, str | None]]:
    """The names of packages and scripts are no settings."""
    for node in nodes:
        key = above if isinstance(node.key, int) else f"{above}.{node.key}".lstrip(".")
        if isinstance(node.key, str):
            yield key, node.text
        if key.count(".") < _MOST_DEPTH and not re.search(
            r"(?i)dependencies$|scripts$|ItemGroup$", key
        ):
            yield from _flattened(node.children, key)
