"""Other tools' globs, to ours, such that they match the same files."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from actual_rules.model.errors import ParseError
from actual_rules.model.records import Glob
from actual_rules.parsing.globs import check_glob_count, compile_globs, escape, has_wildcard

# One pattern and all of its file's, to any number of ours.
Dialect = Callable[[str, Sequence[str]], list[str]]

_EXTGLOB = re.compile(r"[?*+!]\([^()]*\)(?!/)")


def translate_all(
    patterns: Sequence[str], dialect: Dialect, line: int
) -> tuple[list[str], list[ParseError]]:
    """Our patterns, and a fault for each that has none. Raises one that would widen the scope."""
    check_glob_count(len(patterns), line)
    paths, faults = [], []
    for pattern in patterns:
        try:
            paths += _translated(pattern, patterns, dialect)
        except ParseError as error:
            faults.append(ParseError(error.kind, line, error.message))
            if pattern.startswith("!"):
                raise faults[-1] from None
    if faults and all(path.startswith("!") for path in paths):
        raise faults[0]
    return paths, faults


def _translated(pattern: str, others: Sequence[str], dialect: Dialect) -> list[str]:
    negation, bare = ("!", pattern[1:]) if pattern.startswith("!") else ("", pattern)
    if _EXTGLOB.search(pattern):
        raise ParseError("bad_glob", 1, f"glob `{pattern}`: extended globs have no equivalent")
    bare = re.sub(r"@\(([^()]*)\)", lambda found: f"{{{found[1].replace('|', ',')}}}", bare)
    bare = re.sub(r"\[([\[\]])\]", r"\\\1", bare)
    compile_globs(bare)
    if negation and bare.endswith("/") and any(_lies_in(other, pattern) for other in others):
        return []
    return [negation + each for each in dialect(bare, others)]


def anchored(pattern: str, _others: Sequence[str]) -> list[str]:
    """Copilot's globs, and the reference CLI's, are read as ours are."""
    return [pattern]


def cursor(pattern: str, others: Sequence[str]) -> list[str]:
    """A pattern with no slash is a file's name, at any depth."""
    is_name = "/" not in pattern and not has_wildcard(pattern) and f"{pattern}/**" not in others
    return [f"**/{pattern}" if is_name else pattern]


def claude(pattern: str, others: Sequence[str]) -> list[str]:
    """Claude Code drops a final `/**`, then matches as gitignore does."""
    if "{" in pattern and "/" in pattern[pattern.index("{") : pattern.rfind("}")]:
        import bracex

        alternatives = bracex.expand(pattern, keep_escapes=True)
        return [ours for each in alternatives for ours in claude(each, others)]
    only_files = f"!{pattern}/" in others
    stem = pattern.removesuffix("/**")
    if "/" not in stem.rstrip("/") and not stem.startswith("**"):
        pattern, stem = f"**/{pattern}", f"**/{stem}"
    if only_files:
        return [pattern]
    # A matched folder takes all that is below it.
    if stem.endswith(("/*", "/**")):
        return [f"{stem.rstrip('*').removesuffix('**/')}**"]
    return [stem, f"{stem}/**"] if stem.endswith("*") and stem != "**" else [pattern]


def other_spellings(pattern: str, root: str, files: Sequence[str]) -> list[str]:
    """For a tool that ignores letter case: the pattern as the repository's own files spell it.

    `files` are sorted without regard to case.
    """
    negation = "!" if pattern.startswith("!") else ""
    found = (
        negation + (spelling.removeprefix(f"{escape(root)}/") if root else spelling)
        for glob in compile_globs(pattern, root)
        for spelling in _spellings(glob, files)
    )
    return list(dict.fromkeys(found))


def _spellings(glob: Glob, files: Sequence[str]) -> Iterator[str]:
    needle = glob.needle.lower()
    prefix = glob.prefix.lower()
    start = bisect_left(files, prefix, key=str.lower)
    for file in files[start : bisect_left(files, f"{prefix}\U0010ffff", start, key=str.lower)]:
        if (glob.text + file).islower() or needle not in file.lower():
            continue
        if re.fullmatch(glob.regex, file, re.IGNORECASE) and not glob.matches(file):
            spelling = _as_spelt_in(glob.text, file)
            fits = any(each.matches(file) for each in compile_globs(f"/{spelling}"))
            yield spelling if fits else escape(file)


def _as_spelt_in(pattern: str, file: str) -> str:
    """Each literal run of the pattern takes the letter case that it has in the file."""
    wildcards = re.findall(r"\*\*/|[*?]+", pattern)
    runs = (f"({re.escape(run)})" for run in re.split(r"\*\*/|[*?]+", pattern))
    gaps = ["(?:.*/)?" if wildcard == "**/" else ".*" for wildcard in wildcards]
    regex = "".join(run + gap for run, gap in zip(runs, [*gaps, "(?:/|$)"], strict=True))
    found = re.match(regex, file, re.IGNORECASE)
    if not found:
        return pattern
    return "".join(run + gap for run, gap in zip(found.groups(), [*wildcards, ""], strict=True))


def _lies_in(other: str, folder: str) -> bool:
    """In gitignore, `!folder/` only makes way for patterns that name the files in it."""
    return other != folder and f"{other.lstrip('!')}/".startswith(folder[1:])
