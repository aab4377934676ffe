"""A scope in the two kinds of glob that agents match with."""

import json
import re
from collections.abc import Iterable, Iterator

from actual_rules.model.languages import languages_of
from actual_rules.model.records import Glob, Scope
from actual_rules.parsing.globs import has_wildcard, unescape

_MOST_NARROWED = 32
_EXTENSION = re.compile(r"\.[\w+-]+$")
# Agents split on commas and expand braces, with no way to escape either; `?` matches them too.
_UNQUOTABLE = re.compile(r"[,{}]")
_UNQUOTABLE_BARE = re.compile(r"""[,{}"'#:]|^[! ]| $""")


def plain_globs(scope: Scope, *, bare: bool = False) -> list[str]:
    """For matchers in which `*` stays in a folder and brackets, not backslashes, escape.

    They have no excludes. `bare` globs are safe to write without quotes.
    """
    patterns = (
        "**/*" if pattern == "**" else re.sub(r"\\(.)", r"[\1]", pattern)
        for pattern in included_files(scope)
    )
    return [(_UNQUOTABLE_BARE if bare else _UNQUOTABLE).sub("?", pattern) for pattern in patterns]


def gitignore_globs(scope: Scope) -> list[str]:
    """For matchers that work as gitignore does, after dropping a final `/**`."""
    return [_UNQUOTABLE.sub("?", pattern) for pattern in _gitignore_patterns(scope)]


def quoted(text: str) -> str:
    """A YAML string."""
    return json.dumps(text, ensure_ascii=False)


def yaml_list(globs: Iterable[str]) -> str:
    """The lines that follow a front matter key."""
    return "".join(f"  - {quoted(glob)}\n" for glob in globs)


def included_files(scope: Scope) -> list[str]:
    """The includes as patterns that match files only, narrowed to the scope's languages.

    Many folders times many endings is more than anyone would review, so those stay as they are.
    """
    patterns = _file_patterns(scope.includes)
    if scope.endings:
        narrowed = [new for old in patterns for end in scope.endings for new in _ending(old, end)]
        patterns = narrowed if len(set(narrowed)) <= _MOST_NARROWED else patterns
    return list(dict.fromkeys(patterns))


def _file_patterns(globs: Iterable[Glob]) -> list[str]:
    patterns = []
    for glob in globs:
        patterns.append(glob.text)
        name = glob.text.rpartition("/")[2]
        # A bare name may be a file or a folder, and the result must not depend on which exists.
        if not has_wildcard(name) and (not languages_of(name) or name.endswith(".js")):
            patterns.append(f"{glob.text}/**")
    return patterns


def _ending(pattern: str, ending: str) -> Iterator[str]:
    """What is left of a pattern when only files with one ending count."""
    folder, slash, name = pattern.rpartition("/")
    if ending.startswith("/"):
        whole = ending[1:].capitalize()
        if name in ("**", "*", whole):
            yield f"{pattern}/{whole}" if name == "**" else f"{folder}{slash}{whole}"
    elif name == "**":
        yield f"{pattern}/*{ending}"
    elif name.lower().endswith(ending):
        yield pattern
    elif name.endswith("*"):
        yield pattern + ending
        for cut in range(1, len(ending) + 1):
            if name[:-1].endswith(ending[:cut]):
                yield pattern[:-1] + ending[cut:]
    elif has_wildcard(name) and not _EXTENSION.search(name):
        yield pattern


def _gitignore_patterns(scope: Scope) -> list[str]:
    """In gitignore a matched folder takes all below it, and nothing there can be excluded."""
    includes = included_files(scope)
    shallow = [pattern for pattern in includes if _may_match_folders(pattern)]
    patterns = [new for old in shallow for new in (_anchored(old), f"!{_anchored(old)}/")]
    rest = [pattern for pattern in includes if pattern not in shallow]
    if not scope.excludes:
        # Where `a` stands for the file and the folder alike, `a/**` adds nothing.
        rest = [old for old in rest if not old.endswith("/**") or old[:-3] not in rest]
        return patterns + [_anchored("**/*" if old == "**" else old) for old in rest]
    patterns += map(_each_file, rest)
    if any(not _EXTENSION.search(pattern) for pattern in rest):
        folders = (folder for glob in scope.excludes for folder in _folders_around(glob))
        patterns += (f"!{_anchored(folder)}/" for folder in folders if _taken(folder, scope))
    patterns += (f"!{_each_file(pattern)}" for pattern in _file_patterns(scope.excludes))
    return list(dict.fromkeys(reversed(patterns)))[::-1]


def _may_match_folders(pattern: str) -> bool:
    name = pattern.rpartition("/")[2]
    return name != "**" and has_wildcard(name) and not _EXTENSION.search(name)


def _folders_around(exclude: Glob) -> list[str]:
    segments = exclude.text.removesuffix("/**").split("/")
    depth = len(segments) - (not exclude.text.endswith("/**") and has_wildcard(segments[-1]))
    return ["/".join(segments[: end + 1]) for end in range(depth)]


def _taken(folder: str, scope: Scope) -> bool:
    """Whether an include may have matched the folder itself."""
    return has_wildcard(folder) or any(glob.matches(unescape(folder)) for glob in scope.includes)


def _each_file(pattern: str) -> str:
    return _anchored(f"{pattern}/*" if pattern.endswith("**") else pattern)


def _anchored(pattern: str) -> str:
    """Also before `**`: Copilot reads these files too, and would repeat those that it matches."""
    return f"/{pattern}"
