"""Drafts for rules about which of a repository's parts may import what."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Draft, Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, code_in
from actual_rules.enforcing.offline.structure.directions import direction_checks
from actual_rules.enforcing.offline.structure.import_checks import MANIFESTS, declaring
from actual_rules.enforcing.offline.structure.layers import layer_checks
from actual_rules.enforcing.offline.structure.passage import Found, Passage
from actual_rules.enforcing.offline.structure.siblings import sibling_checks
from actual_rules.enforcing.proof import fault_in

_BASIS = "the parts of the repository that it names"
_ONLY_NAMES = re.compile(r"(?:import|from|depend|on|use|directly|or|and|the|`[^`]+`|[ ,])+")


class Boundary(NamedTuple):
    draft: Draft
    words: str  # Those that need no other draft.
    clauses: Sequence[Clause]  # Those that it wholly decides.


def boundaries_in(target: Target, area: Area, clauses: Sequence[Clause]) -> Iterator[Boundary]:
    passage = Passage(target, area)
    found: list[Found] = []
    for number in range(len(passage.sentences)):
        found += sibling_checks(passage, number) or direction_checks(passage, number)
    found += layer_checks(passage)
    names = {name for each in found if each.confidence == "sure" for name in each.words.split()}
    decided = [
        each
        for each in clauses
        if _ONLY_NAMES.fullmatch(each.text) and names.issuperset(code_in(each.text))
    ]
    for each in sorted(found, key=lambda each: "key" in each.entry.get("forbid", ())):
        # In "never use B except in A", that is the place which the check spares already.
        limits = passage.limits(each.entry, () if each.is_confined else clauses)
        limits = limits.doubted(each.confidence)
        if not fault_in(target, entry := limits.applied_to(each.entry)):
            draft = Draft(target, entry, "offline", _BASIS, limits.confidence, places=each.places)
            yield Boundary(draft, each.words, decided)


def manifest_entries(module: str, area: Area, languages: Sequence[str]) -> Iterator[Entry]:
    """Checks that no manifest declares a package."""
    for language, (file, _, _) in MANIFESTS.items():
        if language in languages and area.matching(file):
            yield {"forbid": declaring([module], language), "paths": [file]}


def languages_declaring(packages: Sequence[str], area: Area) -> set[str]:
    """The languages whose manifests declare one of some packages."""
    manifests = area.repository.manifests
    return {
        language
        for language, (file, _, _) in MANIFESTS.items()
        for path in area.matching(file)
        if path in manifests and not set(manifests[path].dependencies).isdisjoint(packages)
    }
