"""Plans the change to one context file: what it holds now, against what it should."""

from typing import Literal, NamedTuple

from actual_rules.extraction.places import is_readable
from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.managed import SIGNATURE
from actual_rules.parsing.front_matter import without_front_matter
from actual_rules.parsing.managed import find_sections
from actual_rules.renderers.formatters import says_the_same
from actual_rules.renderers.merge import bytes_of, newline_of, text_of, with_block, without_block
from actual_rules.renderers.outputs import Output
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.repository import RULES_FOLDER, relative_to

FileState = Literal["current", "stale", "missing", "unmanaged", "unreadable"]


class ContextFile(NamedTuple):
    path: str
    state: FileState
    change: Change | None = None
    notices: tuple[str, ...] = ()
    fault: ActualError | None = None
    is_ignored: bool = False  # By git, so that a fresh clone lacks it.


def plan_file(tree: WorkTree, output: Output) -> ContextFile | None:
    """An output with no block removes ours. The result is `None` if there is no such file."""
    try:
        before = tree.read(output.path)
        if before is None and not output.block:
            return None
        file = _plan(output, before)
        if file.change:
            _require_prose(tree, output.path)
        return file
    except ParseError as error:
        fault = error.in_file(output.path)
    except ActualError as error:
        fault = error
    except OSError as error:
        fault = ActualError(f"{output.path}: {error.strerror}")
    return ContextFile(output.path, "unreadable", fault=fault)


def _require_prose(tree: WorkTree, path: str) -> None:
    """Through a link, a cloned repository could have `.env` printed or a script added to."""
    real = relative_to(tree.resolve(path), tree.root) or ""
    if not is_readable(real) or f"/{RULES_FOLDER}/" in f"/{real}":
        fix = "Point the link at a Markdown file outside the rules folder."
        raise ActualError(f"{path} leads to {real}, which is not a context file", fix)


def _plan(output: Output, before: bytes | None) -> ContextFile:
    path, fresh = output.path, bytes_of(f"{output.opening}\n{output.block}\n")
    if before is None:
        return ContextFile(path, "missing", Change(path, None, fresh))
    if before == fresh:
        return ContextFile(path, "current")
    text = text_of(before)
    if not output.block and SIGNATURE not in text:
        return ContextFile(path, "unmanaged")
    if "\0" in text:
        raise ParseError("not_utf8", 1, "the text is not UTF-8", "Save it as UTF-8.")
    notices: list[str] = []
    after: bytes | None
    if output.block:
        merged, notices = with_block(_with_opening(text, output), output.block)
        after = before if text == merged or says_the_same(text, merged) else bytes_of(merged)
    else:
        after = _emptied(text, output)
    state: FileState = "unmanaged"
    if any(section.kind == "ours" for section in find_sections(text)):
        state = "current" if after == before else "stale"
    change = Change(path, before, after) if after != before else None
    return ContextFile(path, state, change, tuple(f"{path}: {notice}" for notice in notices))


def _with_opening(text: str, output: Output) -> str:
    """Without its front matter, a host would load the file for the wrong files or never."""
    opening = output.opening.replace("\n", newline_of(text))
    if output.is_scoped:
        return opening + without_front_matter(text)
    needs_header = opening.startswith("---") and without_front_matter(text) == text
    return opening + text if needs_header else text


def _emptied(text: str, output: Output) -> bytes | None:
    """The file without our block, or `None` when we wrote all of it."""
    rest = without_block(text)
    if rest == text:
        return bytes_of(text)
    own = without_front_matter(rest) if output.is_scoped else rest.lstrip("\ufeff")
    return None if own.split() == output.opening.split() else bytes_of(rest)
