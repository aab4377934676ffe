"""Loading a pack: fetching it, validating its documents and caching its content."""

from contextlib import suppress
from typing import NamedTuple

from actual_rules.adoption.packs.fetching import fetch
from actual_rules.adoption.packs.lock import LockedPack, PackSource
from actual_rules.adoption.packs.pack import MANIFEST, Pack, bundled_names, bundled_pack
from actual_rules.checks.validation import check_problems
from actual_rules.importing.writing.copies import unlinked
from actual_rules.linting.hidden_text import hidden_characters
from actual_rules.model.errors import ActualError, ParseError, UsageError
from actual_rules.parsing.document import parse_document
from actual_rules.system.cache import keep, recall
from actual_rules.system.files import decode

BUNDLED = "bundled:"
_REFUSED = ("bad_check", "hidden_text")
_NOT_A_DOCUMENT = ("empty", "missing_rules_section")


class LoadedPack(NamedTuple):
    pack: Pack
    commit: str | None
    skipped: tuple[str, ...] = ()  # Markdown files that hold no rules, such as a README.


def load_pack(source: PackSource, root: str) -> LoadedPack:
    """One faulty document refuses the whole pack, so that no repository gets half of it."""
    if source.source.startswith(BUNDLED):
        if (name := source.source.removeprefix(BUNDLED)) not in bundled_names():
            raise UsageError(f"no pack `{name}` is bundled", "`actual packs list` names them.")
        loaded = LoadedPack(bundled_pack(name), None)
    else:
        loaded = _fetched(source, root)
    keep(f"pack\0{loaded.pack.digest}", loaded.pack.files)
    return loaded


def cached_pack(locked: LockedPack) -> Pack | None:
    """The pinned content, if this machine has fetched it. Nothing is contacted."""
    files = recall(f"pack\0{locked.digest}")
    return Pack.of(files) if files else None


def pinned_pack(locked: LockedPack, root: str) -> Pack | None:
    """The pinned content, from the cache or else from its commit."""
    if not cached_pack(locked) and locked.commit:
        with suppress(ActualError):
            load_pack(locked.model_copy(update={"ref": locked.commit}), root)
    return cached_pack(locked)


def _fetched(source: PackSource, root: str) -> LoadedPack:
    fetched = fetch(source, root)
    files, skipped = {}, []
    for name, data in fetched.files.items():
        try:
            files[name] = decode(data) if name == MANIFEST else _document_text(name, data)
        except ParseError as error:
            if error.kind not in _NOT_A_DOCUMENT:
                raise error.in_file(f"the pack's {name}") from None
            skipped.append(name)
    if not files.keys() - {MANIFEST}:
        fix = "Put them at its top, in `rules/` or in `.actual/rules/`, or name a --folder."
        raise ActualError(f"{source.source} holds no rule document", fix)
    return LoadedPack(Pack.of(files), fetched.commit, tuple(skipped))


def _document_text(name: str, data: bytes) -> str:
    document, text = parse_document(data, name), decode(data)
    if document.amends:
        raise ParseError("missing_rules_section", 1, "it amends a file of the pack's repository")
    hidden = hidden_characters(document, text)
    for problem in (*document.warnings, *check_problems(document), *hidden):
        if problem.kind in _REFUSED:
            raise ParseError(problem.kind, problem.line, problem.detail, problem.fix)
    # The file that it was imported from lies in the pack's repository, not in this one.
    return unlinked(text) if document.source_path else text
