"""What a phrase such as "`src/db`", "the domain layer" or "React" stands for in a repository."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from actual_rules.enforcing.area import Area, endings_of
from actual_rules.enforcing.offline.clauses import code_in, masked
from actual_rules.enforcing.offline.structure.layout import Layout, in_area, plain
from actual_rules.enforcing.offline.structure.libraries import family, is_library, spelt_for
from actual_rules.graph.languages import language_of
from actual_rules.parsing.globs import escape

LANGUAGES = ("typescript", "python", "rust", "csharp")
_SEPARATOR = re.compile(
    r",? (?:or|and|nor|and/or|such as|like|including|e\.g\.,?) |, | ?/ ?| [+&] "
)
_ASIDE = re.compile(r" ?\(([^()]*)\)")
LEAD = re.compile(
    r"(?i)(?:(?:the|an?|any|all|every|each|our|its|their|new|either|both|anything|everything|code"
    r"|files?|modules?|types|classes|in|under|inside|within|from|on|of|to|into|direct|directly"
    r"|concrete|specific|raw|e\.g\.,?|i\.e\.,?|even|also|no|just|and|or) )*"
)
SORT = (
    r"code|layers?|packages?|modules?|crates?|projects?|assembl(?:y|ies)|namespaces?|folders?"
    r"|director(?:y|ies)|dirs?|files?|class(?:es)?|librar(?:y|ies)|tier|side|tree"
)
_TAIL = re.compile(
    rf"(?i)(?:[ -](?:{SORT}|types?|apis?|sdk|implementations?|concerns|details|logic|functions"
    r"|specific|only|level|imports?|dependenc(?:y|ies)|references?|calls?|access|usage|quer(?:y|ies)"
    r"|operations|itself|themselves|directly|either|etc\.?)){1,3}$"
)
# Words before a role that make it no narrower: a React component is a component.
_PLAIN_KIND = re.compile(
    r"(?i)react|vue|ui|api|route|http|request|rest|web|mvc|business|individual|cli|django|fastapi"
    r"|express|orm|database|db|legacy|old"
)
_CONTENTS = re.compile(r"entity|model|object|service|helper|utility|handler")
_SYNONYMS = (
    ("infrastructure", "infra"),
    ("database", "db"),
    ("repository", "repo"),
    ("utility", "util"),
    ("configuration", "config"),
    ("library", "lib"),
    ("route", "router"),
    ("application", "app"),
)
_NO_PART = re.compile(
    r"(?i)(?:it|they|this|these|we|you|other|code|file|module|project|test|source|src|type|index"
    r"|state|data|class|function|import|dependency|order|error|value|name)s?|package|crate"
)
_PLACEHOLDER = re.compile(r"<[\w -]+>|\{[\w-]+\}|(?<![^/])\[[\w-]+\](?![^/.])")
_MODULE = re.compile(r"@?[\w.*-]+(?:(?:/|::?)[\w.*-]+)*/?")
_BARE_PATH = re.compile(r"`[^`]*`|(?<![^ (])[\w.-]+/[\w./*-]*")
# Each folder of such a name is meant, and not only the topmost.
_EVERY_ONE = re.compile(r"(?i)\b(?:layers?|classes)$|^(?:domain|infrastructure)\b")
_MOST_WORDS = 4
_MOST_PLACES = 12
_MOST_ITEMS = 16


class Thing(NamedTuple):
    """Some of the repository's own code, or outside libraries, or both."""

    words: str
    places: tuple[str, ...] = ()  # Globs from the repository's top.
    libraries: tuple[tuple[str, str], ...] = ()  # Each is a language and a module.
    is_spelt: bool = False  # The rule gives its exact name.

    @property
    def is_known(self) -> bool:
        return bool(self.places or self.libraries)


def things_in(phrase: str, area: Area, *, are_imported: bool = False) -> list[Thing]:
    """One for each item of a list. With `are_imported`, a name that is unknown is a library's."""
    things = []
    phrase = _BARE_PATH.sub(lambda each: _marked(each[0], area), phrase)
    for item, aside in list(_items(phrase))[:_MOST_ITEMS]:
        inner = [_thing(each, area, are_imported) for each, _ in _items(aside)]
        known, head = [each for each in inner if each.is_known], _thing(item, area, are_imported)
        if not head.is_known and (code_in(item) or len(item.split()) > _MOST_WORDS):
            known = []
        # In "the UI (`web/src`)", the aside says exactly what is meant.
        is_exact = any(each.is_spelt and each.places for each in known) and not head.is_spelt
        things += known if is_exact or (known and not head.is_known) else [head, *known]
    return things


def places_in(phrase: str, area: Area) -> list[str]:
    """The globs for the own code that a phrase names, if every item of it names some."""
    things = things_in(phrase, area)
    is_whole = all(each.places for each in things)
    return [glob for each in things for glob in each.places] if is_whole else []


def written_places(written: str, area: Area) -> list[str]:
    """The globs for a path, a module, a namespace or a package as a rule spells it."""
    layout = Layout.of(area)
    written = _PLACEHOLDER.sub("*", written).removeprefix("crate::")
    name = written.replace("_", "-")
    if members := [m for m in layout.members if fnmatchcase(m.name.replace("_", "-"), name)]:
        return [glob for each in members for glob in _globs_for(each.folder, layout)]
    if " " in written or not re.search(r"\w", written):
        return []
    path = re.sub(r"(?:(?:/|\.|::)\*{1,2})+/?$|/$", "", written)
    if "*" in path or "{" in path:
        return _wildcard_places(re.sub(r"^(?:\./|[@~#]+/|/)", "", path), area)
    if (
        re.fullmatch(r"[\w-]+\.\w+", path)
        and path in layout.repository.by_name
        and language_of(path)
    ):
        return [f"**/{path}"]  # Each file of that name.
    if re.fullmatch(r"[\w-]+", path):
        nearest = (posixpath.join(area.root, path), path)
        exact = [each for each in nearest if each in layout.repository.folders][:1]
        return _as_globs(exact, layout) or _named(path, area, is_exact=True)
    found = _located(path, area) or _inside_member(path, layout)
    if not found and "/" not in path:
        found = _located(re.sub(r"\.|::", "/", path), area)
    if re.match(r"[@~#]+/", path):  # An alias leads to the top of a project.
        found = [e for e in found if e.count("/") == min(each.count("/") for each in found)]
    return _as_globs(found, layout)


def _marked(words: str, area: Area) -> str:
    """A slash is part of a path if that names something. In "ui/db" it may as well mean "or"."""
    is_name = words[0] != "`" and (
        written_places(words, area) or is_library(words, area.repository)
    )
    return f"`{words}`" if is_name else words


def _items(phrase: str) -> Iterator[tuple[str, str]]:
    """Each item of a list, with what stands in parentheses after it."""
    blanked = _ASIDE.sub(lambda each: "§" * len(each[0]), masked(phrase))
    start = 0
    for end in (*_SEPARATOR.finditer(re.sub(r"(?i)\bi/o\b", "i§o", blanked)), None):
        item = phrase[start : end.start() if end else None].strip()
        start = end.end() if end else 0
        if aside := _ASIDE.search(masked(item)):
            yield item[: aside.start()] + item[aside.end() :], item[slice(*aside.span(1))]
        elif item and not re.fullmatch(r"etc\.?|\.\.\.|…", item):
            yield item, ""


def _thing(item: str, area: Area, is_imported: bool) -> Thing:
    lead = LEAD.match(item)
    words = item[lead.end() if lead else 0 :]
    if not (spans := code_in(words)):
        return _in_prose(words, area, is_imported)._replace(words=item)
    before, _, after = re.split(r"(`[^`]+`)", words, maxsplit=1)
    # "Handlers in `app/views`" and "the core crate `shop-core`" both mean that place.
    is_named = re.fullmatch(rf"(?:[\w-]+ ){{0,3}}(?:in|under|inside|within|{SORT}) |", before)
    if not is_named or len(spans) > 1 or _TAIL.sub("", after.partition(": ")[0]).strip():
        return Thing(item)
    places, module = written_places(spans[0], area), spans[0]
    is_outside = bool(_MODULE.fullmatch(module)) and is_library(module, area.repository)
    if is_outside and not area.repository.declares(module):
        is_outside = not places  # An own `types` or `http` is nearer than Python's.
    if Layout.of(area).members_at(places) and not re.fullmatch(r"\w+", module):
        is_outside = False
    looks_so = re.fullmatch(r"@\w[\w./*-]*|[a-z][a-z\d_:*-]*|[A-Z]\w+(?:\.[A-Z*]\w*)+", module)
    if is_outside or (is_imported and looks_so and not places):
        own = [e for e in places if not re.search(r"\b(?:stubs|typings)/", e)]
        return Thing(item, tuple(own), _in_each_language(module), is_spelt=True)
    return Thing(item, tuple(places), is_spelt=bool(places))


def _in_prose(phrase: str, area: Area, is_imported: bool) -> Thing:
    """The longest start of the phrase that names something, if the rest only says its sort."""
    tail = _TAIL.search(phrase)
    shortest = tail.start() if tail else len(phrase)
    ends = [each.start() for each in re.finditer(r"[ -]|$", phrase) if each.start() >= shortest]
    is_layer = bool(_EVERY_ONE.search(phrase))
    if re.search(r"(?i) (?:package|crate|project)$", phrase):  # That is no part of its name.
        ends = ends[:-1]
    for words in (phrase[:end] for end in reversed(ends)):
        if not re.fullmatch(r"[\w./-]+(?: [\w.-]+){0,2}", words) or _NO_PART.fullmatch(words):
            continue
        libraries, package = _libraries(words, area), _package(words, area)
        places = (
            _members([plain(words)], area) if package else _named(words, area, is_layer=is_layer)
        )
        if re.search(r"(?i)(?: (?:crate|package|project)|^[a-z]+)s$", phrase) and not package:
            places = _with_members_of_sort(plain(words), places, area)
        if not (places or libraries) and is_imported and re.fullmatch(r"[A-Z][a-z]+", phrase):
            libraries = _in_each_language(phrase)
        if places or libraries:
            return Thing(phrase, tuple(places), libraries)
    return Thing(phrase)


def _libraries(words: str, area: Area) -> tuple[tuple[str, str], ...]:
    """A name with a capital, such as "ProseMirror", is that of a whole group of packages."""
    if named := [(e, name) for e in LANGUAGES for name in family(words, e, area.repository)]:
        return tuple(named)
    package = _package(words, area)
    group = Layout.of(area).libraries_by_word.get(words.lower(), []) if not words.islower() else []
    return tuple(group) or (_in_each_language(package) if package else ())


def _with_members_of_sort(word: str, places: list[str], area: Area) -> list[str]:
    """As "plugins" are `plugin-csv` and `plugin-pdf`, and "API crates" are all in `crates/api`."""
    layout = Layout.of(area)
    folders = [
        e.folder for e in layout.members if word in map(plain, re.split(r"[/._-]", e.folder))
    ]
    if len(folders) < 2:
        return places
    sort = re.compile(rf"(?i)^(.*?(?<![a-z]){re.escape(word)}s?)(?:([._-])|/|$)")
    starts = (sort.match(each) for each in _nearest(folders, area))
    globs = [escape(e[1]) + (f"{e[2]}*" if e[2] else "") + "/**" for e in starts if e]
    covered = set(layout.files(globs))
    return [*dict.fromkeys(globs), *(e for e in places if not covered >= set(layout.files([e])))]


def _package(words: str, area: Area) -> str | None:
    name = words.lower() if area.repository.declares(words.lower()) else None
    name = name or area.repository.packages.get(re.sub(r"[\W_]|js$", "", words.lower()))
    if not name or any(each.name.lower() == name for each in Layout.of(area).members):
        return None
    return words if words.lower() == name else name


def _in_each_language(module: str) -> tuple[tuple[str, str], ...]:
    return tuple((each, name) for each in LANGUAGES if (name := spelt_for(module, each)))


def _named(words: str, area: Area, *, is_layer: bool = False, is_exact: bool = False) -> list[str]:
    """A role such as "controllers" is played in many places. "Core" is the topmost of that name."""
    layout, word = Layout.of(area), plain(words)
    is_role = is_layer or (words.lower().endswith("s") and not words.lower().endswith(word))
    synonyms = next((each for each in _SYNONYMS if word in each), ())
    names = [word, *(() if is_exact or (word == "application" and not is_layer) else synonyms)]
    if members := _members(names, area, words.lower() if is_exact else ""):
        return members
    files = [glob for name in names for glob in layout.names_by_word.get(name, ())]
    files = [each for each in files if each != "**/lib.rs"]
    folders = [folder for name in names for folder in layout.folders_by_word.get(name, ())]
    if is_exact:
        files = [each for each in files if each in (f"**/{words}.py", f"**/{words}.rs")]
        folders = [each for each in folders if each.lower().endswith(words.lower())]
    folders = _nearest(folders, area, or_any=not in_area(files, area))
    if folders and not is_role:
        top = min(each.count("/") for each in folders)
        return _as_globs([each for each in folders if each.count("/") == top], layout)
    globs = _as_globs(folders, layout)
    inside = set(layout.files(globs))
    for glob in dict.fromkeys(files):
        matched = set(layout.files([glob]))
        # One `errorHandler.ts` makes no layer of handlers.
        if matched - inside and (glob[3] != "*" or (is_role and len(matched) > 1)):
            globs.append(glob)
    first, _, rest = words.partition(" ")
    if globs or not rest or re.fullmatch(SORT, rest):
        return globs
    if _PLAIN_KIND.fullmatch(first) and (globs := _named(rest, area, is_layer=is_layer)):
        return globs
    return _named(first, area, is_layer=True) if _CONTENTS.fullmatch(plain(rest)) else []


def _members(words: Sequence[str], area: Area, ending: str = "") -> list[str]:
    """A folder of the same name around a project holds all the projects of that part."""
    layout = Layout.of(area)
    members = (each for word in words for each in layout.members_by_word.get(word, ()))
    ends = (ending, ending.replace("_", "-"))
    folders = [
        e.folder for e in members if any(n.lower().endswith(ends) for n in (e.name, e.folder))
    ]
    named = (each for word in words for each in layout.folders_by_word.get(word, ()))
    around = [e for e in named if not ending and any(f.startswith(f"{e}/") for f in folders)]
    return _as_globs(_nearest([*around, *folders], area), layout)


def _nearest(paths: Sequence[str], area: Area, *, or_any: bool = True) -> list[str]:
    """Those in the document's own folder, if there are any."""
    root = f"{area.root}/".lstrip("/")
    inside = [each for each in paths if f"{each}/".startswith(root)]
    return inside or (list(paths) if or_any else [])


def _located(path: str, area: Area) -> list[str]:
    """A module's name leaves out its file's ending."""
    layout = Layout.of(area)
    endings = ("", *sorted(endings_of((*LANGUAGES, "javascript"))))
    found = [each for ending in endings for each in area.locate(path + ending)]
    is_code = [each for each in found if each in layout.folders or each in layout.code]
    return is_code or found


def _inside_member(path: str, layout: Layout) -> list[str]:
    """As in `@shop/ui/forms`, `shop_core::db` or `Shop.Api.Controllers`."""
    for member in sorted(layout.members, key=lambda each: -len(each.name)):
        name = re.escape(member.name).replace("\\-", "[-_]")
        if rest := re.fullmatch(rf"{name}(?:/|\.|::)(.+)", path):
            inner = re.sub(r"\.|::", "/", rest[1])
            tried = (f"{member.folder}/{src}{inner}" for src in ("", "src/"))
            paths = (each + ending for each in tried for ending in ("", ".rs", ".ts"))
            return [each for each in paths if each in layout.folders or each in layout.code][:1]
    return []


def _wildcard_places(path: str, area: Area) -> list[str]:
    whole, root = Layout.of(area).whole, escape(area.root)
    starts = (posixpath.join(root, path), path, f"**/{path}") if "/" in path else (f"**/{path}",)
    globs = (each + tail for each in starts for tail in ("/**", ""))
    return next(([each] for each in globs if whole.matching(f"/{each}")), [])


def _as_globs(paths: Sequence[str], layout: Layout) -> list[str]:
    outermost = [p for p in dict.fromkeys(paths) if not any(p.startswith(f"{o}/") for o in paths)]
    globs = [glob for each in outermost for glob in _globs_for(each, layout)]
    if len(globs) > _MOST_PLACES:
        globs = [re.sub(r".*/(?=[^/]+/\*\*$)|.*/(?!\*\*$)", "**/", each) for each in globs]
    return list(dict.fromkeys(globs))


def _globs_for(path: str, layout: Layout) -> list[str]:
    if path not in layout.repository.folders:
        return [escape(path)]
    # Rust keeps a module's own code in `a.rs`, beside its folder `a`.
    beside = [f"{escape(path)}.rs"] if f"{path}.rs" in layout.code else []
    return [f"{escape(path)}/**", *beside]


def place_globs(phrase: str, area: Area) -> list[str]:
    """The same as `places_in`, as the area's document would write them."""
    return in_area(places_in(phrase, area), area)
