"""Gathering candidates from every source, and turning the best few into proposals."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from itertools import chain, zip_longest

from actual_rules.adoption.analysis.projects import Project
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.candidates import Candidate, Omitted
from actual_rules.adoption.conventions.mining import SUGGESTED, mine
from actual_rules.adoption.packs.bundled import PackFitter
from actual_rules.adoption.packs.installing import applies, slugs_for
from actual_rules.adoption.packs.loading import cached_pack
from actual_rules.adoption.packs.lock import read_lock
from actual_rules.adoption.proposals import Proposal
from actual_rules.graph.paths import is_under
from actual_rules.importing.following import entries_for
from actual_rules.importing.plan import plan_import, plan_sources
from actual_rules.importing.writing.copies import plan_copy, text_of
from actual_rules.importing.writing.destination import Destination
from actual_rules.importing.writing.writer import write_document
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.parsing.parts import Parts
from actual_rules.system.changes import Change

_PLACES = 10
# A team with this many rules of its own has their checks to review, and needs few more.
_MANY_OWN_RULES = 300
_PLACES_BESIDE_MANY = 3
_STATUS = ("metadata", "actual", "status")


class Gatherer:
    """Collects `omitted` and `notices` as it goes."""

    def __init__(self, rules: RuleSet, workspace: Workspace, rejected: Collection[str]) -> None:
        self._rules = rules
        self._workspace = workspace
        self._rejected = rejected
        self._adopted = {each.adr_id: each for each in rules.documents if each.adr_id}
        self._imports = plan_import(rules)
        self.with_imports = rules.with_changes(self._imports.changes)
        self.keys: set[str] = set()  # Of every candidate, adopted or not.
        self.omitted: list[Omitted] = []
        self.notices = [f"not imported: {problem}" for problem in self._imports.failures]

    def imports(self, folders: Sequence[str]) -> Iterator[Proposal]:
        """The sources not yet followed that lie in, or concern, one of `folders`."""
        new = {each.source: each for each in self._imports.report[::-1] if each.outcome == "create"}
        for source, entry in sorted(new.items()):
            key, document = f"import/{source}", entry.document
            if document and concerns(document, folders) and self._is_open(key, document.title):
                evidence = "It is read in place, and not altered."
                yield Proposal(
                    key, "import", source, evidence, Change(source, None, None), document
                )

    def following(self, accepted: Collection[str]) -> list[Change]:
        """The change to the config that follows the accepted sources."""
        new = {each.source for each in self._imports.report if each.outcome == "create"}
        if new.issubset(accepted):
            return list(self._imports.changes)
        entries = entries_for(self._rules, accepted)
        return list(plan_sources(self._rules, sorted(accepted), entries).changes)

    def team_documents(self) -> Iterator[Proposal]:
        """Those of the installed packs' documents whose conditions have come to hold."""
        for pack_name, locked in read_lock(self._workspace.tree).items():
            if not (pack := cached_pack(locked)):
                if locked.unused:
                    self.notices.append(
                        f"`actual packs update` sees if more of {pack_name} applies"
                    )
                continue
            for name in (each for each in locked.unused if each in pack.documents):
                key = f"team/{pack_name}/{name}"
                if applies(pack, name, lambda: self._workspace) and self._is_open(key, name):
                    path = self._destination.claim(slugs_for(pack_name, name))
                    copy = plan_copy(self._rules, path, pack.files[name])
                    yield Proposal(key, "team-pack", pack_name, "Its conditions now hold.", *copy)

    def candidates(
        self,
        projects: Sequence[Project],
        chosen: Sequence[Project],
        bank_url: str | None,
        progress: Callable[[str], None],
    ) -> list[Candidate]:
        """The best few that are still open.

        Those already adopted or rejected keep their places, so a second run brings up no others.
        """
        from_bank: list[Candidate] = []
        if bank_url and chosen:
            from actual_rules.adoption.bank import bank_candidates

            progress("Asking the ADR bank")
            from_bank += bank_candidates(
                bank_url, projects, chosen, self._workspace.index, progress
            )
        progress("Mining conventions")
        conventions = mine(self._workspace, projects, chosen)
        progress("Trying the packs' checks")
        fitted, unfollowed = PackFitter(self._workspace, projects, chosen).fit()
        self.omitted += [each for each in unfollowed if each.key not in self._adopted]
        ranked = _taking_turns([*from_bank, *conventions, *fitted])
        self.keys = {each.key for each in ranked}
        own = sum(len(each.rules) for each in self.with_imports.active if each.is_followed)
        places = _PLACES if own < _MANY_OWN_RULES else _PLACES_BESIDE_MANY
        reason = f"only the best {places} decisions are proposed"
        beyond = (each for each in ranked[places:] if each.key not in self._adopted)
        self.omitted += [Omitted(each.key, each.draft.title, reason) for each in beyond]
        return [each for each in ranked[:places] if self._is_new(each)]

    def proposal(self, candidate: Candidate) -> Proposal:
        earlier = self._adopted.get(candidate.key)
        path = earlier.path if earlier else self._destination.claim([candidate.slug])
        drafted = write_document(candidate.draft, posixpath.basename(path).removesuffix(".md"))
        text = text_of(self._workspace.tree, earlier) if earlier else drafted
        about = (candidate.key, candidate.origin, candidate.source, candidate.evidence)
        change, document = plan_copy(self._rules, path, text)
        if candidate.draft.status != SUGGESTED:
            return Proposal(*about, change, document)
        parts = Parts(text)
        parts.set_value(_STATUS, "accepted")
        return Proposal(
            *about,
            *plan_copy(self._rules, path, parts.text()),
            suggestion=change._replace(after=change.before or change.after),
            withdrawal=change._replace(after=None) if earlier and text == drafted else None,
        )

    @cached_property
    def _destination(self) -> Destination:
        return Destination(self.with_imports)

    def _is_open(self, key: str, title: str) -> bool:
        if key in self._rejected:
            self.omitted.append(Omitted(key, title, "rejected earlier"))
        return key not in self._rejected

    def _is_new(self, candidate: Candidate) -> bool:
        earlier = self._adopted.get(candidate.key)
        if earlier and not (candidate.origin == "convention" and earlier.status == SUGGESTED):
            self._note_gap(candidate, earlier)
            return False
        if not earlier and (holder := self._holder_of(candidate)):
            self.omitted.append(Omitted(candidate.key, candidate.draft.title, holder))
            return False
        return self._is_open(candidate.key, candidate.draft.title)

    def _note_gap(self, candidate: Candidate, earlier: Document) -> None:
        """An adopted document is the team's, so its scope is never widened for them."""
        covered = self._workspace.index.covered
        if earlier.active and (gap := covered(candidate.document().scope) - covered(earlier.scope)):
            reason = f"{earlier.path} holds it, but its scope leaves out {min(gap)}"
            self.omitted.append(Omitted(candidate.key, candidate.draft.title, reason))

    def _holder_of(self, candidate: Candidate) -> str | None:
        """Names a document that stands for this candidate, though it lacks its id."""
        for error in self._rules.errors:
            if posixpath.basename(error.path) == f"{candidate.slug}.md":
                return f"{error.path} does not load"
        wanted = candidate.document()
        patterns = {(check.kind, check.pattern) for check in wanted.checks}
        for own in self._rules.documents:
            has_checks = patterns and patterns <= {(each.kind, each.pattern) for each in own.checks}
            is_alike = has_checks and is_under(wanted.scope.root, own.scope.root)
            is_rewritten = own.slug == candidate.slug and not own.adr_id
            if own.title == wanted.title or is_alike or is_rewritten:
                return f"{own.path} holds it already"
        return None


def concerns(document: Document, folders: Sequence[str]) -> bool:
    """Whether its scope may reach into one of the folders. With none named, all does."""
    places = [glob.prefix for glob in document.scope.includes] or [document.scope.root]
    return not folders or any(
        is_under(place, folder) or is_under(folder, place) for place in places for folder in folders
    )


def _taking_turns(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Each source's best, then each source's second, so that no one source fills the list."""
    by_source = defaultdict(list)
    for candidate in candidates:
        by_source[candidate.source].append(candidate)
    return list(filter(None, chain.from_iterable(zip_longest(*by_source.values()))))
