"""The code in a file that is not plain source: a component, a notebook or a shebang script."""

import json
import posixpath
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from actual_rules.model.languages import ENDINGS, LANGUAGE_NAMES, languages_of

COMPONENT_ENDINGS = (".vue", ".svelte", ".astro")
NOTEBOOK_ENDING = ".ipynb"

_INTERPRETERS = {
    **dict.fromkeys(("python", "pypy", "uv"), "python"),
    **dict.fromkeys(("node", "nodejs", "zx"), "javascript"),
    **dict.fromkeys(("deno", "bun", "tsx", "ts-node"), "typescript"),
    **dict.fromkeys(("sh", "bash", "zsh", "dash", "ksh"), "shell"),
    **{name: name for name in ("ruby", "php", "lua", "elixir", "kotlin", "swift", "scala")},
}
# An attribute's value may hold `>`, as Vue's `generic="T extends Map<K, V>"` does.
_COMMENT_OR_SCRIPT = re.compile(
    r"""<!--.*?(?:-->|\Z)|<script(?=[\s>])((?:"[^"]*+"|'[^']*+'|[^<>"'])*+)(?<!/)>"""
    r"(.*?)(?:</script\s*>|\Z)",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""(?<!\S)(lang|type)\s*=\s*["']?([\w/+-]+)""")
_CODE_TYPE = re.compile(r"module|.*(java|type|ecma)script")
_FRONT_MATTER = re.compile(r"\s*---[^\S\n]*\n(.*?)^---", re.DOTALL | re.MULTILINE)
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_MAGIC = re.compile(r"^([ \t]*)(?:[\w, ]+=[ \t]*)?[%!][A-Za-z%./].*")
_PYTHON_CELL_MAGICS = ("%%time", "%%capture", "%%prun")


class FileCode(NamedTuple):
    """A file's code. Its lines are the file's own, unless `file_lines` says where each is."""

    language: str
    text: str
    file_lines: tuple[int, ...] = ()

    def file_line(self, line: int) -> int:
        """The line of the file that holds a line of `text`. Both count from 1."""
        return self.file_lines[min(line, len(self.file_lines)) - 1] if self.file_lines else line


def script_of(path: str, text: str) -> FileCode | None:
    """The code of any file: the whole text of a source file, or what another file embeds.

    Raises `ValueError` for a notebook that cannot be read.
    """
    lowered = path.lower()
    if lowered.endswith(COMPONENT_ENDINGS):
        return _component_script(text, is_astro=lowered.endswith(".astro"))
    if lowered.endswith(NOTEBOOK_ENDING):
        return _notebook_script(text) if text.strip() else None
    if languages := languages_of(path):
        return FileCode("tsx" if "tsx" in languages else _commonest(languages), text)
    language = _interpreter_language(text) if _has_no_ending(path) else None
    return FileCode(language, text) if language else None


def may_hold(path: str, language: str) -> bool:
    """Whether a file can have code of a language, as far as its name tells."""
    lowered = f"/{path}".lower()
    if lowered.endswith(COMPONENT_ENDINGS) and language in ("javascript", "typescript"):
        return True
    if lowered.endswith(NOTEBOOK_ENDING):
        return language == "python"
    return lowered.endswith(ENDINGS[language]) or (
        _has_no_ending(path) and language in _INTERPRETERS.values()
    )


def _commonest(languages: list[str]) -> str:
    """A `.h` file is read as C++, whose grammar also takes C."""
    return "cpp" if "cpp" in languages else languages[0]


def _has_no_ending(path: str) -> bool:
    return "." not in path.rpartition("/")[2].lstrip(".")


def _interpreter_language(text: str) -> str | None:
    if not text.startswith("#!"):
        return None
    words = text[2:200].partition("\n")[0].split()
    programs = (posixpath.basename(word).rstrip("0123456789.") for word in words)
    return next((_INTERPRETERS[name] for name in programs if name in _INTERPRETERS), None)


def _component_script(text: str, is_astro: bool) -> FileCode:
    """The script blocks, each on its own lines, with the markup between them left out."""
    front = _FRONT_MATTER.match(text) if is_astro else None
    spans = [front.span(1)] if front else []
    languages = {"ts"} if is_astro else set()
    for block in _COMMENT_OR_SCRIPT.finditer(text, front.end() if front else 0):
        attributes = dict(_ATTRIBUTE.findall(block[1] or ""))
        if block[2] and _CODE_TYPE.fullmatch(attributes.get("type", "module")):
            spans.append(block.span(2))
            languages.add(attributes.get("lang", "js").lower())
    pieces, position = [], 0
    for start, end in spans:
        pieces += ["\n" * text.count("\n", position, start) or ";", text[start:end]]
        position = end
    is_typed = not languages.isdisjoint(("ts", "typescript"))
    language = "tsx" if "tsx" in languages else "typescript" if is_typed else "javascript"
    return FileCode(language, "".join(pieces))


def _notebook_script(text: str) -> FileCode | None:
    try:
        language = _kernel_language(json.loads(text).get("metadata", {}))
        notebook = json.loads(_with_line_numbers(text))
        lines = [line for cell in notebook.get("cells", ()) for line in _code_lines(cell)]
    except (ValueError, AttributeError, TypeError, RecursionError):
        raise ValueError("it is not a valid notebook") from None
    if language != "python":
        return None
    # JSON can spell half of a surrogate pair, which no parser takes.
    code = "\n".join(code for _, code in lines).encode(errors="replace").decode()
    return FileCode(language, code, tuple(at for at, _ in lines))


def _with_line_numbers(text: str) -> str:
    """JSON in which each string value starts with its line's number, which `json` cannot give."""

    def numbered(number: int, line: str) -> str:
        def mark(found: re.Match[str]) -> str:
            is_key = line[found.end() : found.end() + 4].lstrip().startswith(":")
            return found[0] if is_key else f'"{number}:{found[0][1:]}'

        return _JSON_STRING.sub(mark, line)

    return "\n".join(numbered(*each) for each in enumerate(text.split("\n"), 1))


def _kernel_language(metadata: dict[str, Any]) -> str | None:
    name = metadata.get("kernelspec", {}).get("language")
    name = name or metadata.get("language_info", {}).get("name") or "python"
    return LANGUAGE_NAMES.get(name.lower().rstrip("23"))


def _code_lines(cell: dict[str, Any]) -> Iterator[tuple[int, str]]:
    """Each line of a code cell with its line in the file. IPython's magics are not Python."""
    if not cell.get("cell_type", "").endswith(":code"):
        return
    source = cell.get("source", [])
    strings = [each.partition(":") for each in ([source] if isinstance(source, str) else source)]
    lines = [(int(number), line) for number, _, code in strings for line in code.splitlines()]
    first = lines[0][1] if lines else ""
    if not first.startswith("%%") or first.startswith(_PYTHON_CELL_MAGICS):
        yield from ((number, _MAGIC.sub(r"\1pass", line)) for number, line in lines)
