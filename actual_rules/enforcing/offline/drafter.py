"""The drafter that needs no model: it tries each way of reading a rule, and joins the results."""

import re
from functools import cache

from actual_rules.enforcing.area import Area, Repository
from actual_rules.enforcing.drafts import Confidence, Draft, Entry, Target
from actual_rules.enforcing.offline import bans, catalogue
from actual_rules.enforcing.offline.boundaries import boundary_entries
from actual_rules.enforcing.offline.clauses import Clause, clauses_of, code_in, masked
from actual_rules.enforcing.offline.limits import limits_of
from actual_rules.enforcing.offline.linters import Linters
from actual_rules.enforcing.offline.naming import naming_entries
from actual_rules.enforcing.proof import fault_in

_MOST_CHECKS_PER_RULE = 14


class OfflineDrafter:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._linters = Linters(repository)
        self._relevant_to = cache(catalogue.relevant_to)

    def __call__(self, target: Target) -> list[Draft]:
        area = self._repository.area(target.document.scope)
        if target.rule.level == "MAY":
            return []
        reading = _Reading(target, area)
        common = catalogue.recognise(
            target.rule.statement, reading.clauses, self._relevant_to(area)
        )
        for found in common:
            reading.add_common(found, self._linters.enforcing(found.common.linters, area))
        reading.add_boundaries()
        reading.add_bans()
        reading.add_naming()
        return reading.drafts()


class _Reading:
    """One rule's drafts, and which of its clauses they account for."""

    def __init__(self, target: Target, area: Area) -> None:
        self.clauses = clauses_of(target.rule)
        self._target = target
        self._area = area
        self._drafts: list[Draft] = []
        self._covered: set[Clause] = set()  # Wholly decided by a draft.
        self._recognised: list[str] = []  # Words that need no draft of their own.
        asked = [each for each in self.clauses if each.role != "ban"]
        self._asked_code = [code for each in asked for code in code_in(each.text)]
        words = (
            w
            for each in asked
            if each.role == "ask"
            for w in re.findall(r"\b\w{4,}\b", masked(each.text))
        )
        self._alternatives = (*self._asked_code, *words)

    def add_common(self, found: catalogue.Recognised, linter: str | None) -> None:
        drafts = list(catalogue.drafts_for(self._target, self._area, self.clauses, found))
        if linter and all(each.confidence == "sure" for each in drafts):
            drafts.append(
                Draft(self._target, {"elsewhere": linter}, "offline", "the linter's config")
            )
        if drafts:
            self._drafts += drafts
            self._recognised.append(found.words)
            if not re.search(r",| or | and ", masked(found.clause.text).replace(found.words, "")):
                self._covered.add(found.clause)

    def add_boundaries(self) -> None:
        for clause, entry, confidence in boundary_entries(self._area, self.clauses):
            limits = limits_of(self._target, self._area, self.clauses, clause, "").doubted(
                confidence
            )
            entry = limits._replace(paths=()).applied_to(entry)
            self._add(entry, "the folders that it names", limits.confidence)
            self._recognised.append(clause.text.replace("`", ""))
            self._covered.add(clause)

    def add_bans(self) -> None:
        for clause in self.clauses:
            if clause.role == "ban" and (ban := bans.ban_in(clause)):
                drafted = [self._add_ban(term, ban, clause) for term in ban.terms]
                if ban.is_whole and all(drafted):
                    self._covered.add(clause)

    def add_naming(self) -> None:
        for entry in naming_entries(self._target, self._area, self.clauses):
            limits = limits_of(self._target, self._area, self.clauses, self.clauses[0], "")
            self._add(
                limits.applied_to(entry) | {"partial": True},
                "its naming convention",
                limits.confidence,
            )

    def drafts(self) -> list[Draft]:
        unique = {repr(each.entry): each for each in self._drafts if _has_effect(each)}
        drafts = list(unique.values())[:_MOST_CHECKS_PER_RULE]
        is_whole = len(drafts) == len(unique) and self._is_whole()
        return [
            each._replace(
                entry=each.entry
                if is_whole and each.confidence != "guess"
                else each.entry | {"partial": True},
                alternatives=self._alternatives,
            )
            for each in drafts
        ]

    def _add(self, entry: Entry, basis: str, confidence: Confidence) -> None:
        self._drafts.append(Draft(self._target, entry, "offline", basis, confidence))

    def _add_ban(self, term: str, ban: bans.Ban, clause: Clause) -> bool:
        core = re.sub(r"^\W+|\W+$", "", term)
        if any(core in words or (words and words in term) for words in self._recognised):
            return True
        limits = limits_of(self._target, self._area, self.clauses, clause, ban.rest)
        added = False
        for entries, confidence in bans.entries_for(
            term, ban, self._target, self._area, self._asked_code
        ):
            limited = (limits.applied_to(each) for each in entries)
            entry = next((each for each in limited if not fault_in(self._target, each)), None)
            if entry and (entry := self._sparing_what_is_asked(entry)):
                self._add(entry, f"its ban on `{term}`", limits.doubted(confidence).confidence)
                added = True
        return added

    def _sparing_what_is_asked(self, entry: Entry) -> Entry | None:
        """What a rule asks for is its good example. A check that fails it has misread the rule."""
        if "bad" not in entry:
            return entry
        examples = [entry | {"good": code} for code in self._asked_code]
        if any(fault_in(self._target, each) for each in examples):
            return None
        return examples[0] if examples else entry

    def _is_whole(self) -> bool:
        """One clause that only says what to use instead needs no check of its own."""
        open_ = [
            c
            for c in self.clauses
            if c.role in ("ask", "ban") and c not in self._covered and not c.is_example
        ]
        return len(open_) <= 1 and all(_is_alternative(each) for each in open_)


def _is_alternative(clause: Clause) -> bool:
    offers = re.match(
        r"(?i)(?:[^:]*: )?(?:always |instead,? )*(?:use|prefer|call|import|go through)\b",
        clause.text,
    )
    return clause.role == "ask" and offers is not None


def _has_effect(draft: Draft) -> bool:
    """A command is refused or it is not, so a check of one cannot advise."""
    can_refuse = draft.confidence == "sure" and draft.target.rule.binding
    return can_refuse or "command" not in draft.entry.get("forbid", {})
