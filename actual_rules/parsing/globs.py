"""Globs as authors write them, to `Glob` records. docs/rules.md gives the dialect."""

import re
from functools import lru_cache

from actual_rules.model.errors import ParseError
from actual_rules.model.languages import ENDINGS
from actual_rules.model.records import Glob, Scope, ScopeKind

MAX_GLOBS = 2_000
MAX_EXPANSIONS = 256
MAX_LENGTH = 1024
MAX_STARS_PER_SEGMENT = 8
MAX_GLOBSTARS = 4

_ESCAPE = re.compile(r"\\(.)")
_SPECIAL = re.compile(r"([*?\[\]\\])")
_WILDCARD = re.compile(r"(?<!\\)(?:[*?]|\[.+?\])")
_WINDOWS_SEPARATOR = re.compile(r"\\(?![\[\](){},! ])")
# A web framework's route, such as `[id]`, `[[...slug]]` or `[id].tsx`, but not `[a-z]`.
_ROUTE = re.compile(r"(?!\[(?:\w-\w)+\])\[\[?(?:\.\.\.)?[A-Za-z_][\w=-]*\]\]?(?=$|\.)")
_TOKEN = re.compile(r"\\(?P<escaped>.)|\[(?P<negated>[!^])?+(?P<members>\]?+[^\]]*+)\]|.")


def compile_globs(written: str, root: str = "", line: int = 1) -> list[Glob]:
    """One glob for each brace alternative. A leading `!` is the caller's to interpret."""
    pattern = written.strip().removeprefix("!").strip()
    try:
        alternatives = _normal_forms(pattern)
    except ValueError as error:
        raise ParseError("bad_glob", line, f"glob `{written[:80]}`: {error}") from None
    anchor = tuple(escape(root).split("/")) if root else ()
    return [_glob((*anchor, *segments), written, line) for segments in alternatives]


def scope_from(
    root: str,
    includes: tuple[Glob, ...],
    excludes: tuple[Glob, ...],
    languages: tuple[str, ...] = (),
    line: int = 1,
) -> Scope:
    """Excludes alone are taken from all that lies under the root, as if written at `line`."""
    if excludes and not includes:
        includes = tuple(compile_globs("**", root, line))
    endings = tuple(dict.fromkeys(ending for name in languages for ending in ENDINGS[name]))
    kind: ScopeKind = "declared" if includes else "inferred"
    if not excludes and not languages and any(glob.text == "**" for glob in includes):
        kind = "repository"
    return Scope(kind, root, includes, excludes, languages, endings)


def check_glob_count(count: int, line: int) -> None:
    if count > MAX_GLOBS:
        raise ParseError("bad_glob", line, f"a scope may have at most {MAX_GLOBS:,} globs")


def split_patterns(text: str) -> list[str]:
    """Split a comma-separated list of globs, but not at the commas inside braces."""
    parts, depth = [""], 0
    for character in text:
        depth += (character == "{") - (character == "}")
        if character == "," and depth <= 0:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts if part.strip()]


def escape(literal: str) -> str:
    return _SPECIAL.sub(r"\\\1", literal)


def literal(path: str) -> str:
    """A glob, as an author would write it, for one file or folder."""
    return path.translate({ord(character): f"\\{character}" for character in "[]{},!"})


def unescape(segment: str) -> str:
    return _ESCAPE.sub(r"\1", segment) if "\\" in segment else segment


def has_wildcard(segment: str) -> bool:
    return _WILDCARD.search(segment) is not None


@lru_cache(maxsize=4096)
def _normal_forms(pattern: str) -> tuple[tuple[str, ...], ...]:
    if not pattern:
        raise ValueError("it is empty")
    if len(pattern) > MAX_LENGTH:
        raise ValueError(f"it is longer than {MAX_LENGTH:,} characters")
    if not pattern.isprintable():
        raise ValueError("it holds a line break or an invisible character")
    expanded = expand_braces(_WINDOWS_SEPARATOR.sub("/", pattern))
    return tuple(dict.fromkeys(map(_normal_form, expanded)))


def expand_braces(pattern: str) -> list[str]:
    """Raises `ValueError`."""
    if "{" not in pattern:
        return [pattern]
    import bracex

    bare = _ESCAPE.sub("", pattern)
    if bare.count("{") != bare.count("}"):
        raise ValueError("a brace is not closed")
    # The shell takes `{ts}` and the space in `{ts, tsx}` literally; no author means that.
    pattern = re.sub(r"(?<![\\{])\{([^{},.]+)\}(?!\})", r"\1", re.sub(r", +", ",", pattern))
    try:
        return list(bracex.expand(pattern, keep_escapes=True, limit=MAX_EXPANSIONS))
    except (bracex.ExpansionLimitException, RecursionError):
        raise ValueError(f"its braces give more than {MAX_EXPANSIONS} patterns") from None


def _normal_form(pattern: str) -> tuple[str, ...]:
    segments: list[str] = []
    for written in pattern.split("/"):
        for segment in _normal_segments(written):
            if segment != "**" or segments[-1:] != ["**"]:
                segments.append(segment)
    if not segments:
        return ("**",)
    if "/" not in pattern.rstrip("/") and segments[0] != "**" and has_wildcard(segments[0]):
        segments.insert(0, "**")
    if pattern.endswith("/") and segments[-1] != "**":
        segments.append("**")
    if segments[-2:] == ["**", "*"]:
        segments.pop()
    if segments.count("**") > MAX_GLOBSTARS:
        raise ValueError(f"it has more than {MAX_GLOBSTARS} `**`")
    return tuple(segments)


def _normal_segments(written: str) -> list[str]:
    if written in ("", "."):
        return []
    if written == "..":
        raise ValueError("`..` would leave the scope's root")
    if written.startswith("**"):
        rest = written.lstrip("*")
        return ["**", *_normal_segments(f"*{rest}")] if rest else ["**"]
    if route := _ROUTE.match(written):
        written = escape(route[0]) + written[route.end() :]
    segment = re.sub(r"\*+", "*", re.sub(r"\\([^\[\]])", r"\1", written))
    if segment.count("*") > MAX_STARS_PER_SEGMENT:
        raise ValueError(f"a segment has more than {MAX_STARS_PER_SEGMENT} `*`")
    if not has_wildcard(segment):
        return [escape(unescape(segment))]
    _segment_regex(segment)
    return [segment]


def _glob(segments: tuple[str, ...], written: str, line: int) -> Glob:
    literal = next((n for n, part in enumerate(segments) if has_wildcard(part)), len(segments))
    prefix = unescape("/".join(segments[:literal]))
    *folders, last = segments
    regex = "".join("(?:[^/]+/)*" if s == "**" else f"{_segment_regex(s)}/" for s in folders)
    if last == "**":
        regex += "(?s:.+)"
    else:
        # A name with no wildcard may be a folder, and then covers what is under it.
        regex += _segment_regex(last) + ("" if has_wildcard(last) else "(?s:/.+)?")
    runs = (run.strip("/") for run in _WILDCARD.split("/".join(segments[literal:])))
    needle = max((run for run in runs if "\\" not in run and "]" not in run), key=len, default="")
    return Glob("/".join(segments), regex, prefix, needle or prefix, written, line)


@lru_cache(maxsize=4096)
def _segment_regex(segment: str) -> str:
    if not has_wildcard(segment):
        return re.escape(unescape(segment))
    pieces = [""]  # What stands between the stars.
    for token in _TOKEN.finditer(segment):
        if token[0] == "*":
            pieces.append("")
        else:
            pieces[-1] += _character_regex(token)
    # Atomic groups keep matching linear, however many stars there are.
    first, *rest = pieces
    middle = "".join(f"(?>[^/]*?{piece})" for piece in rest[:-1])
    return first + middle + (f"(?>[^/]*{rest[-1]}(?![^/]))" if rest else "")


def _character_regex(token: re.Match[str]) -> str:
    if token["members"] is None:
        return "[^/]" if token[0] == "?" else re.escape(token["escaped"] or token[0])
    members = ""
    for low, high in re.findall(r"(.)(?:-(.))?", token["members"]):
        if high and high < low:
            raise ValueError(f"`{token.string}` is not a valid character range")
        members += re.escape(low) + (f"-{re.escape(high)}" if high else "")
    return f"(?!/)[{'^' if token['negated'] else ''}{members}]"
