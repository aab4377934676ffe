"""`packs list`, `add`, `update` and `remove`. Only `add` and `update` ever contact a source."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from actual_rules.adoption.packs.fetching import is_url
from actual_rules.adoption.packs.installing import DocumentState, PackInstaller, state_of
from actual_rules.adoption.packs.loading import BUNDLED, load_pack
from actual_rules.adoption.packs.lock import LockedPack, PackSource, plan_lock, read_lock
from actual_rules.adoption.packs.pack import bundled_names
from actual_rules.extraction.result import slugify
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import UsageError
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.unfinished import left_unfinished, noted_until_done


class PackChanges(NamedTuple):
    packs: dict[str, LockedPack]  # Those concerned: as they are now, or were before removal.
    changes: list[Change]  # To rule documents.
    conflicts: list[Change]  # A pack's changes that local edits kept out.
    notices: list[str]


class ListedPack(NamedTuple):
    name: str
    locked: LockedPack
    states: dict[str, DocumentState]  # By path.


def list_packs(rules: RuleSet) -> list[ListedPack]:
    tree = WorkTree(rules.root)
    return [
        ListedPack(
            name, locked, {each.path: state_of(tree, each) for each in locked.documents.values()}
        )
        for name, locked in read_lock(tree).items()
    ]


def add_pack(
    rules: RuleSet, source: PackSource, name: str | None = None, *, dry_run: bool = False
) -> PackChanges:
    """Install those of a pack's documents whose conditions hold."""
    installer = PackInstaller(rules)
    source = source.model_copy(update={"source": _as_stored(source.source, rules.root)})
    loaded = load_pack(source, rules.root)
    last_part = re.split(r"[/\\:]", (source.folder or source.source).rstrip("/\\"))[-1]
    name = slugify(name or loaded.pack.manifest.name or last_part.removesuffix(".git"))
    if name in installer.lock:
        fix = f"Run `actual packs update {name}`, or give this one another --name."
        raise UsageError(f"a pack named `{name}` is installed already", fix)
    installer.install(name, source, loaded)
    return _finish(installer, {name: installer.lock[name]}, dry_run)


def update_packs(
    rules: RuleSet, names: Sequence[str] = (), ref: str | None = None, *, dry_run: bool = False
) -> PackChanges:
    """Move packs to their sources' newest content. If one cannot be loaded, nothing changes."""
    installer = PackInstaller(rules)
    chosen = _named(installer, names or list(installer.lock))
    if ref and len(chosen) != 1:
        raise UsageError("--ref is for one pack, so name it")
    for name, locked in chosen.items():
        source = locked.model_copy(update={"ref": ref or locked.ref})
        installer.install(name, source, load_pack(source, rules.root))
    return _finish(installer, _named(installer, list(chosen)), dry_run)


def remove_pack(rules: RuleSet, name: str, *, dry_run: bool = False) -> PackChanges:
    installer = PackInstaller(rules)
    removed = _named(installer, [name])
    installer.remove(name)
    return _finish(installer, removed, dry_run)


def _as_stored(source: str, root: str) -> str:
    """A relative folder is stored from the repository's top, so it works for every checkout."""
    if source in bundled_names() and not os.path.isdir(source):
        return BUNDLED + source
    if source.startswith(BUNDLED) or is_url(source) or os.path.isabs(source):
        return source
    relative = os.path.relpath(os.path.realpath(source), root).replace(os.sep, "/")
    return relative if relative.startswith("../") else f"./{relative}"


def _named(installer: PackInstaller, names: Sequence[str]) -> dict[str, LockedPack]:
    for name in names:
        if name not in installer.lock:
            raise UsageError(f"no pack named `{name}` is installed", "See `actual packs list`.")
    return {name: installer.lock[name] for name in names}


def _finish(installer: PackInstaller, packs: dict[str, LockedPack], dry_run: bool) -> PackChanges:
    changes = [change for change in installer.changes if change.action != "keep"]
    if not dry_run:
        root = installer.tree.root
        created = [change.path for change in changes if change.action == "create"]
        with noted_until_done("packs", root, [*left_unfinished("packs", root), *created]):
            installer.tree.apply([*changes, *plan_lock(installer.tree, installer.lock)])
    return PackChanges(packs, changes, installer.conflicts, installer.notices)
