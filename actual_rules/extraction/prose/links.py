"""A link as plain words that keep its target, so that a rule means the same in any other file."""

import posixpath
import re
from urllib.parse import unquote

_DEFINITION = re.compile(r"^ {0,3}\[([^\[\]\n]+)\]:[ \t]*(\S+)[^\n]*$", re.MULTILINE)
_REFERENCE = re.compile(r"(`[^`\n]*`)|\[([^\[\]\n]+)\](?:\[([^\[\]\n]*)\])?(?!\()")


def with_inline_links(text: str) -> str:
    """Each `[words][name]` as `[words](target)`. Every line keeps its number."""
    targets = {name.lower(): target for name, target in _DEFINITION.findall(text)}
    if not targets:
        return text

    def inline(found: re.Match[str]) -> str:
        target = None if found[1] else targets.get((found[3] or found[2]).lower())
        return f"[{found[2]}]({target})" if target else found[0]

    return _REFERENCE.sub(inline, _DEFINITION.sub("", text))


def worded_link(source: str, root: str, words: str, target: str) -> str:
    """A file is named from the repository's top. Cursor's `mdc:` links start at `root`."""
    target = target.strip("<>")
    if re.match(r"(?!mdc:)[a-z][a-z+.-]*:|//", target):
        return target if words == target else f"{words} ({target})"
    name = unquote(target.partition("#")[0])
    if not name:
        return words
    folder = root if name.startswith("mdc:") else posixpath.dirname(source)
    path = posixpath.normpath(posixpath.join(folder, name.removeprefix("mdc:"))).lstrip("/")
    is_its_name = f"/{path}".endswith("/" + words.strip("`").removeprefix("./").strip("/"))
    return f"`{path}`" if is_its_name and re.search(r"[./]", words) else f"{words} (`{path}`)"
