"""A header's root, paths and languages, to the scope that they declare."""

from collections.abc import Iterator

from actual_rules.model.errors import ParseError
from actual_rules.model.languages import ENDINGS, LANGUAGE_NAMES
from actual_rules.model.records import Glob, Scope
from actual_rules.parsing.data.yaml_text import Location, YamlText
from actual_rules.parsing.globs import check_glob_count, compile_globs, scope_from, split_patterns
from actual_rules.parsing.header import ParsedHeader
from actual_rules.parsing.spelling import nearest

_AT = ("metadata", "scope")


def parse_scope(parsed: ParsedHeader, package: str) -> Scope:
    """The scope of a document in `package`'s rules folder. Warnings are added to `parsed`."""
    declared, yaml = parsed.header.metadata.scope, parsed.yaml
    root_line = yaml.line_of(*_AT, "root")
    root = _root(declared.root or ".", package, root_line)
    includes, excludes = parse_globs(declared.paths, root, yaml, (*_AT, "paths"))
    if not includes and declared.root:
        includes = tuple(compile_globs("**", root, root_line))
    return scope_from(root, includes, excludes, _languages(parsed), root_line)


def parse_globs(
    entries: list[str], root: str, yaml: YamlText, location: Location
) -> tuple[tuple[Glob, ...], tuple[Glob, ...]]:
    """The includes and the excludes of a list of globs at `location`."""
    includes: list[Glob] = []
    excludes: list[Glob] = []
    for pattern, line in _entries(entries, yaml, location):
        (excludes if pattern.startswith("!") else includes).extend(
            compile_globs(pattern, root, line)
        )
        check_glob_count(len(includes) + len(excludes), line)
    return tuple(includes), tuple(excludes)


def _entries(entries: list[str], yaml: YamlText, location: Location) -> Iterator[tuple[str, int]]:
    """Each entry with its line. A lone string, unlike a list's item, may hold several."""
    is_list = (*location, 0) in yaml.lines
    for position, entry in enumerate(entries):
        for part in [entry.strip()] if is_list else split_patterns(entry):
            yield part, yaml.line_of(*location, position)


def _root(written: str, package: str, line: int) -> str:
    segments = [part for part in written.replace("\\", "/").split("/") if part not in ("", ".")]
    root = "/".join(segments)
    if ".." in segments or not root.isprintable():
        raise ParseError("bad_root", line, f"root `{written}` is not a folder in the repository")
    if "*" in root:
        fix = "Name one folder as the root, and put wildcards in `paths`."
        raise ParseError("bad_root", line, f"root `{written}` holds a wildcard", fix)
    # A package's documents may spell their root from the package or from the repository's top.
    if not package or f"{root}/".startswith(f"{package}/"):
        return root
    return f"{package}/{root}".rstrip("/")


def _languages(parsed: ParsedHeader) -> tuple[str, ...]:
    written = parsed.header.metadata.scope.languages
    known = []
    for name, line in _entries(written, parsed.yaml, (*_AT, "languages")):
        if language := LANGUAGE_NAMES.get(name.lower()):
            known.append(language)
        elif meant := nearest(name.lower(), ENDINGS, likeness=0.8):
            message = f"unknown language `{name}`; did you mean `{meant}`?"
            raise ParseError("misspelt_language", line, message)
        else:
            # Filtering by the others alone would hide the document from this language's files.
            message = f"unknown language `{name}`, so `languages` does not narrow the scope"
            fix = "Name the files in `paths` instead, such as `*.ext`."
            parsed.warnings.append(ParseError("unknown_language", line, message, fix))
            return ()
    return tuple(sorted(set(known)))
