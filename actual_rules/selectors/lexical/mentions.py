"""The files and languages that a document points to without declaring them."""

import re
from functools import lru_cache

from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.selectors.file_kinds import family_of, family_of_language

_PATH = re.compile(r"(?<![\w.*@:/-])[\w.*@-]*/[\w./*@-]*")
_DEEP_FOLDER = re.compile(r"`[\w-]+(?:/[\w-]+){2,}`")
_FILE_NAME = re.compile(r"(?<![\w.*/-])[\w-]+(?:\.[\w-]+)*\.[a-z]{1,5}(?![\w/(])")
_ENDING = re.compile(r"\*[\w.*-]{0,40}?\.([a-z]+)(?![\w.])")
_PROPER_NAME = re.compile(r"`([A-Za-z][\w-]+)`|(?<=[a-z,] )([A-Z]+[a-z][\w-]*)(?![\w/]|\.\w)")
_EXCEPTION = re.compile(
    r"\b(?:except|excluding|excludes?|outside|other than|(?:but )?not (?:in|under|for|to))\b"
    r".*?(?=;|\)|\.(?:\s|$)|$)",
    re.IGNORECASE,
)
_LEFT_OUT = re.compile(
    r"(?:\s-\w{0,4}v\w{0,4}\s+|--exclude(?:-dir)?[= ]|(?:-not|!)\s+-i?\w+\s+)\S+"
)
_TOOLS = {
    **dict.fromkeys(("npm", "npx", "pnpm", "yarn", "react", "jest", "vitest"), "javascript"),
    **dict.fromkeys(("pytest", "mypy", "ruff", "django"), "python"),
    **dict.fromkeys(("gradle", "gradlew", "mvn"), "java"),
    **dict.fromkeys(("rspec", "rails"), "ruby"),
    "cargo": "rust",
    "dotnet": "csharp",
}


def without_exceptions(lead: str) -> str:
    """A scope sentence, less the clauses that say where it does not apply."""
    return _EXCEPTION.sub(" ", lead)


def without_filters(commands: str) -> str:
    """Shell commands, less what they filter out, and without backslash escapes."""
    return re.sub(r"\\[a-z]?", "", _LEFT_OUT.sub(" ", commands))


@lru_cache(maxsize=256)
def paths_in(text: str) -> frozenset[str]:
    """Tokens with a slash, without the `./` and the final wildcards that add nothing."""
    bare = (token.removeprefix("./").rstrip(".") for token in _PATH.findall(text))
    paths = ("/".join(_without_final_stars(path.strip("/").split("/"))) for path in bare)
    return frozenset(path for path in paths if path.strip("*/."))


def names_a_folder(text: str) -> bool:
    """Whether a text has what can only be a folder: `a/`, `a/*.py`, `a/b/c`, but not `get/set`."""
    tokens = (token.rstrip(".") for token in _PATH.findall(text) if token.strip("*/."))
    is_marked = any(token.endswith(("/", "*")) or "/*" in token for token in tokens)
    return is_marked or bool(_DEEP_FOLDER.search(text))


def proper_names_in(text: str) -> set[str]:
    """The words that a sentence sets as code or capitalises: libraries, products and classes.

    A bare acronym, such as API, is more often a common noun.
    """
    return {code or capitalised for code, capitalised in _PROPER_NAME.findall(text)}


def file_names_in(text: str) -> set[str]:
    return set(_FILE_NAME.findall(text))


@lru_cache(maxsize=256)
def kinds_in(text: str) -> frozenset[str]:
    """The language families that a text names, and the endings (`.md`) of its file patterns."""
    endings = {f".{ending}" for ending in _ENDING.findall(text)}
    named = set(re.findall(r"[a-z]{3,}", text.lower()))
    families = {
        family_of_language(LANGUAGE_NAMES.get(word, "")) or _TOOLS.get(word) for word in named
    }
    families.update(map(family_of, endings | paths_in(text)))
    return frozenset(filter(None, families)) | endings


def _without_final_stars(segments: list[str]) -> list[str]:
    while segments and not segments[-1].strip("*"):
        segments.pop()
    return segments
