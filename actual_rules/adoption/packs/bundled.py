"""Choosing the bundled decisions that a repository follows, and the projects to scope them to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from actual_rules.adoption.analysis.projects import Project, files_by_project
from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.candidates import Candidate, Omitted, draft_of
from actual_rules.adoption.compliance import followed_part, is_followed
from actual_rules.adoption.packs import matching
from actual_rules.adoption.packs.pack import StackCondition, bundled_names, bundled_pack, stem_of
from actual_rules.adoption.scoping import scoped_to
from actual_rules.adoption.trial import Violations, try_checks
from actual_rules.checks.check_set import scoped_checks
from actual_rules.model.text import counted
from actual_rules.parsing.document import parse_document

# A rule that only a corner of a monorepo keeps is not the team's rule.
_MIN_SHARE_FOLLOWING = 0.25
# A stray build script does not make a Python repository.
_MIN_SHARE_OF_REPOSITORY = 0.02


class _Decision(NamedTuple):
    """A bundled decision and the projects whose stack it is about."""

    candidate: Candidate
    conditions: Sequence[StackCondition]
    projects: list[Project]

    @property
    def importers(self) -> int:
        return sum(matching.importing_files(self.conditions, each) for each in self.projects)

    def size_in(self, project: Project) -> int:
        return matching.importing_files(self.conditions, project) or project.size


class _DecisionTrial(NamedTuple):
    match: _Decision
    scoped: Candidate
    faults: list[Violations]  # Of each check.
    mentions: list[str]

    @property
    def relevant(self) -> int:
        """How many files mention the decision's subject, or 0 if it names none."""
        return len(self.mentions) or self.match.importers

    @property
    def failing(self) -> set[str]:
        return {path for each in self.faults for path in each.lines}

    def followed(self) -> Candidate | None:
        """The decision with only the rules that the repository follows, if its first is one."""
        relevant = self.relevant
        candidate = followed_part(self.scoped, self.faults, relevant)
        if not candidate or candidate.draft.rules[0] != self.scoped.draft.rules[0]:
            return None
        kept = {rule.id for rule in candidate.draft.rules}
        pairs = zip(self.scoped.draft.checks, self.faults, strict=True)
        excepted = {path for check, each in pairs if check["rule"] in kept for path in each.lines}
        files = counted(max(each.files for each in self.faults), "file")
        on_subject = f" ({relevant} on this subject)" if relevant else ""
        but = f" Excepted, as they break it: {', '.join(sorted(excepted))}." if excepted else ""
        return candidate._replace(evidence=f"Holds today over {files}{on_subject}.{but}")


class PackFitter:
    def __init__(
        self, workspace: Workspace, projects: Sequence[Project], chosen: Sequence[Project]
    ) -> None:
        self._workspace = workspace
        self._projects = projects
        self._chosen = chosen
        self._size = sum(each.size for each in chosen)
        # In a large repository, one or two source files do not make a subject worth a rule.
        self._enough = min(1 + self._size // 100, 4)

    def fit(self) -> tuple[list[Candidate], list[Omitted]]:
        """The candidates, those of the repository's main stack first, and those not followed."""
        fitted, omitted = [], []
        for trial in self._tried(self._matches()):
            if candidate := trial.followed() or self._in_part(trial):
                fitted.append(candidate)
            elif failing := trial.failing:
                among = f"{len(failing)} files, such as " if len(failing) > 1 else ""
                reason = f"not followed in {among}{min(failing)}"
                omitted.append(Omitted(trial.scoped.key, trial.scoped.draft.title, reason))
        return fitted, omitted

    def _tried(self, matches: Iterable[_Decision]) -> Iterator[_DecisionTrial]:
        """Run the checks of each decision whose subject comes up in its scope."""
        pending = []
        for match in matches:
            if scoped := self._scoped(match):
                document = scoped.document()
                probes = scoped_checks([document])
                mention = matching.mention_probe(match.conditions, document.scope)
                pending.append((match, scoped, probes, [mention] if mention else []))
        wanted = [probe for *_, probes, subject in pending for probe in (*probes, *subject)]
        results = iter(try_checks(self._workspace, wanted))
        for match, scoped, probes, subject in pending:
            faults = [next(results) for _ in probes]
            mentions = [path for _ in subject for path in next(results).lines]
            trial = _DecisionTrial(match, scoped, faults, mentions)
            # A decision about settings needs only one file.
            enough = self._enough if scoped.draft.languages else 1
            is_rare = (subject and not mentions) or 0 < trial.relevant < enough
            if not is_rare and any(each.files for each in faults):
                yield trial

    def _matches(self) -> Iterator[_Decision]:
        packs = {name: bundled_pack(name) for name in bundled_names()}
        shares = {name: self._share(pack.manifest.when) for name, pack in packs.items()}
        for name in sorted(packs, key=lambda name: -shares[name]):
            for file, text in packs[name].documents.items():
                conditions = packs[name].conditions(file)
                projects = matching.matching(conditions, self._chosen)
                is_wanted = projects or not matching.is_about_projects(conditions)
                if is_wanted and shares[name] >= _MIN_SHARE_OF_REPOSITORY:
                    draft = draft_of(parse_document(text.encode(), file))
                    modules = tuple(module for each in conditions for module in each.imports)
                    candidate = Candidate(
                        draft.adr_id or "", "pack", name, stem_of(file), draft, "", modules
                    )
                    yield _Decision(candidate, conditions, projects)

    def _share(self, when: StackCondition) -> float:
        """How much of the chosen code a pack is about."""
        if not matching.is_about_projects([when]):
            is_whole = len(self._chosen) == len(self._projects)
            has_files = is_whole and matching.has_files([when], self._workspace.index)
            return _MIN_SHARE_OF_REPOSITORY if has_files else 0
        own = (
            count
            for project in matching.matching([when], self._chosen)
            for language, count in project.languages.items()
            if language in when.languages or not when.languages
        )
        return sum(own) / (self._size or 1)

    def _scoped(self, match: _Decision) -> Candidate | None:
        if not matching.is_about_projects(match.conditions):
            return match.candidate
        draft = match.candidate.draft
        if draft.languages:
            alike = [
                p for p in self._projects if not p.languages.keys().isdisjoint(draft.languages)
            ]
        else:
            alike = matching.matching(match.conditions, self._projects)
        others = [each for each in alike if each not in match.projects]
        scoped = scoped_to(draft, match.projects, others, self._workspace.index)
        return scoped and match.candidate._replace(draft=scoped)

    def _in_part(self, trial: _DecisionTrial) -> Candidate | None:
        """The decision for those projects of a monorepo that follow it."""
        folders, match = [project.path for project in self._projects], trial.match
        failing, mentions = (files_by_project(p, folders) for p in (trial.failing, trial.mentions))
        sizes = Counter(
            {
                each.path: len(mentions[each.path]) if trial.mentions else match.size_in(each)
                for each in match.projects
            }
        )
        keeping = [p for p in match.projects if is_followed(len(failing[p.path]), sizes[p.path])]
        share = sum(sizes[project.path] for project in keeping) / (sizes.total() or 1)
        parts = [match._replace(projects=keeping)] if _MIN_SHARE_FOLLOWING <= share < 1 else []
        return next((each.followed() for each in self._tried(parts)), None)
