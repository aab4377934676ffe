"""Planning the changes that bring a repository to one version of a pack."""

import os
import posixpath
import tempfile
from collections.abc import Callable
from functools import cache, cached_property
from typing import Literal

from actual_rules.adoption.analysis.projects import analyse
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.packs import matching
from actual_rules.adoption.packs.loading import LoadedPack, pinned_pack
from actual_rules.adoption.packs.lock import InstalledDocument, LockedPack, PackSource, read_lock
from actual_rules.adoption.packs.pack import Pack, digest_of, stem_of
from actual_rules.adoption.trial import try_checks
from actual_rules.extraction.result import slugify
from actual_rules.importing.writing.copies import plan_copy
from actual_rules.importing.writing.destination import Destination
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError
from actual_rules.parsing.document import parse_document
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.files import decode
from actual_rules.system.git import GitError, git
from actual_rules.system.unfinished import left_unfinished

DocumentState = Literal["installed", "edited", "deleted"]


def state_of(tree: WorkTree, installed: InstalledDocument) -> DocumentState:
    """A link counts as an edit, so nothing is ever written or removed through one."""
    if os.path.islink(os.path.join(tree.root, installed.path)):
        return "edited"
    if (data := tree.read(installed.path)) is None:
        return "deleted"
    text = decode(data.decode(errors="replace").encode())
    return "installed" if digest_of(text) == installed.digest else "edited"


def installed_as(path: str, text: str) -> InstalledDocument:
    return InstalledDocument(file=posixpath.basename(path), digest=digest_of(text))


def slugs_for(pack_name: str, name: str) -> list[str]:
    return [slugify(stem_of(name)), slugify(f"{pack_name}-{stem_of(name)}")]


def applies(pack: Pack, name: str, workspace: Callable[[], Workspace]) -> bool:
    """Whether a document's conditions hold. The repository is analysed only if it has some."""
    conditions = pack.conditions(name)
    names_files = any(each.files for each in conditions)
    if names_files and not matching.has_files(conditions, workspace().index):
        return False
    probe = matching.mention_probe(
        conditions, parse_document(pack.files[name].encode(), name).scope
    )
    if probe and not try_checks(workspace(), [probe])[0].lines:
        return False
    return not matching.is_about_projects(conditions) or bool(
        matching.matching(conditions, analyse(workspace()).projects)
    )


class PackInstaller:
    """Collects `changes`. `conflicts` are a pack's changes that local edits kept out."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._workspace = cache(lambda: Workspace(rules.root, rules.files))
        self.tree = WorkTree(rules.root)
        self.lock = read_lock(self.tree)
        self.changes: list[Change] = []
        self.conflicts: list[Change] = []
        self.notices: list[str] = []

    def install(self, pack_name: str, source: PackSource, loaded: LoadedPack) -> None:
        """Add a pack, or move one that is in the lock to this version."""
        old, texts = self.lock.get(pack_name), loaded.pack.documents
        known = old.documents if old else {}
        base = cache(lambda: pinned_pack(old, self._rules.root) if old else None)
        documents, unused = {}, []
        for name, text in texts.items():
            if name in known:
                documents[name] = installed_as(known[name].path, text)
                self._update(name, known[name], text, base)
            elif not applies(loaded.pack, name, self._workspace):
                unused.append(name)
            elif path := self._add(pack_name, name, text):
                documents[name] = installed_as(path, text)
        for name in sorted(known.keys() - texts.keys()):
            self._drop(known[name])
        self.notices += [f"{name} holds no rules, so it is left out" for name in loaded.skipped]
        self.notices += [f"{name} does not apply to this repository" for name in unused]
        self.lock[pack_name] = LockedPack(
            **source.model_dump(include=set(PackSource.model_fields)),
            commit=loaded.commit,
            digest=loaded.pack.digest,
            documents=documents,
            unused=unused,
        )

    def remove(self, pack_name: str) -> None:
        for installed in self.lock.pop(pack_name).documents.values():
            self._drop(installed)

    @cached_property
    def _destination(self) -> Destination:
        return Destination(self._rules)

    @cached_property
    def _interrupted(self) -> dict[bytes | None, str]:
        """By content, the documents that a run wrote before it could record them in the lock."""
        locked = {each.path for pack in self.lock.values() for each in pack.documents.values()}
        paths = set(left_unfinished("packs", self.tree.root)) - locked
        return {self.tree.read(path): path for path in paths}

    def _add(self, pack_name: str, name: str, text: str) -> str | None:
        """The document's path, unless the repository has this decision already."""
        document = parse_document(text.encode(), name)
        if path := self._interrupted.pop(text.encode(), None):
            return path
        for own in self._rules.documents:
            is_same = (own.title, own.adr_id) == (document.title, document.adr_id)
            if is_same and (own.adr_id or own.rules == document.rules):
                self.notices.append(f"{name} is left out, because {own.path} holds that decision")
                return None
        path = self._destination.claim(slugs_for(pack_name, name))
        if os.path.lexists(os.path.join(self.tree.root, path)):
            return self._add(pack_name, name, text)
        self._write(path, text)
        return path

    def _update(
        self, name: str, installed: InstalledDocument, text: str, base: Callable[[], Pack | None]
    ) -> None:
        if digest_of(text) == installed.digest:
            return
        state, path = state_of(self.tree, installed), installed.path
        if state == "installed":
            self._write(path, text)
        elif state == "deleted":
            self.notices.append(f"{path} was deleted here, so its changes are left out")
        else:
            pinned = base()
            self._merge(path, pinned.files.get(name) if pinned else None, text)

    def _merge(self, path: str, base: str | None, text: str) -> None:
        is_link = os.path.islink(os.path.join(self.tree.root, path))
        local = "" if is_link else decode(self.tree.read(path) or b"")
        if local == text:
            return
        if base and local and (joined := _merged(local, base, text)):
            self._write(path, joined)
            self.notices.append(f"{path} keeps its local edits, merged with the pack's changes")
        else:
            self.conflicts.append(Change(path, (base or local).encode(), text.encode()))

    def _drop(self, installed: InstalledDocument) -> None:
        if state_of(self.tree, installed) == "edited":
            self.notices.append(f"{installed.path} has local edits, so it stays as your own")
        else:
            self.changes.append(self.tree.plan(installed.path, None))

    def _write(self, path: str, text: str) -> None:
        self.changes.append(plan_copy(self._rules, path, text).change)


def _merged(local: str, base: str, new: str) -> str | None:
    """A three-way merge, or `None` if the edits conflict or the result is not a valid document."""
    with tempfile.TemporaryDirectory(prefix="actual-merge-") as folder:
        for name, text in {"local": local, "base": base, "new": new}.items():
            with open(os.path.join(folder, name), "wb") as file:
                file.write(text.encode())
        try:
            data = git(folder, "merge-file", "--stdout", "local", "base", "new")
            document = parse_document(data, "merged.md")
        except (GitError, ParseError):
            return None
    has_duplicate_ids = len({rule.id for rule in document.rules}) < len(document.rules)
    has_bad_check = any(warning.kind == "bad_check" for warning in document.warnings)
    return None if has_duplicate_ids or has_bad_check else data.decode()
