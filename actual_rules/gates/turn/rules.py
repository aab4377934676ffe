"""The rules as they stood when a turn began, which are the ones that the turn answers to."""

import hashlib
import marshal
import os
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from actual_rules.gates.applicable import ApplicableDocument, applicable_to
from actual_rules.index.folder import RulesFolder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.packing import pack, unpack_document
from actual_rules.model.records import Document
from actual_rules.system.files import write_private


class RuleEdits(NamedTuple):
    """The rule files that changed in a turn, and what those that governed said before."""

    paths: tuple[str, ...]
    earlier: Mapping[str, Document]

    def without(self, paths: Collection[str]) -> "RuleEdits | None":
        earlier = {path: each for path, each in self.earlier.items() if path not in paths}
        kept = tuple(path for path in self.paths if path not in paths)
        return RuleEdits(kept, earlier) if kept else None

    def for_plan(self, selected: Sequence[Document], limit: int) -> list[Document]:
        kept = {each.path: self.earlier.get(each.path, each) for each in selected}
        return [*kept.values(), *[d for d in self.earlier.values() if d.path not in kept][:limit]]

    def for_files(
        self, documents: Sequence[ApplicableDocument], files: Sequence[str], limit: int
    ) -> list[ApplicableDocument]:
        """The selector cannot score what is gone, so an inferred scope is taken at its widest."""
        kept = [
            applicable for applicable in documents if applicable.document.path not in self.earlier
        ]
        for position, document in enumerate(self.earlier.values()):
            scope = document.scope
            governs = scope.covers if scope.includes else scope.admits
            selected = list(filter(governs, files)) if scope.includes or position < limit else []
            kept.append(applicable_to(document, files, selected))
        return kept


def keep_rules(rules: RuleSet, repo: str) -> dict[str, str]:
    """Copy each folder's documents into `store`, once per version, and say which is where."""
    kept = {}
    for folder in rules.folders:
        kept[folder.package] = name = _name_of(folder)
        if os.path.exists(file := os.path.join(repo, name)):
            os.utime(file)
        else:
            write_private(file, marshal.dumps([pack(each) for each in folder.documents()]))
    return kept


def edits_since(rules: RuleSet, kept: Mapping[str, str], repo: str) -> RuleEdits | None:
    paths: list[str] = []
    earlier: dict[str, Document] = {}
    now = {f.package: f for f in rules.folders_for(f"{package}/." for package in kept if package)}
    for package, name in kept.items():
        folder = now.get(package)
        if (folder and _name_of(folder) == name) or (old := _read(repo, name)) is None:
            continue
        digests = {each.path: each.digest for each in folder.documents()} if folder else {}
        changed = [each for each in old if digests.pop(each.path, None) != each.digest]
        paths += [*digests, *(each.path for each in changed)]
        earlier |= {each.path: each for each in changed if each.active and not each.is_reference}
    return RuleEdits(tuple(sorted(paths)), earlier) if paths else None


def _name_of(folder: RulesFolder) -> str:
    """A release that stores other fields looks for other names."""
    identity = "\0".join([*Document._fields, folder.package, folder.digest])
    return f"rules-{hashlib.sha256(os.fsencode(identity)).hexdigest()}"


def _read(repo: str, name: str) -> list[Document] | None:
    try:
        with open(os.path.join(repo, name), "rb") as file:
            return [unpack_document(packed) for packed in marshal.loads(file.read())]
    except (OSError, ValueError, EOFError, TypeError):
        return None
