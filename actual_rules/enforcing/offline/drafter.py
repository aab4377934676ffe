"""The drafter that needs no model: it tries each way of reading a rule, and joins the results."""

import re
from string import punctuation

from actual_rules.enforcing.area import Area, Repository
from actual_rules.enforcing.drafts import UNSURE, Confidence, Draft, Entry, Target, lowest
from actual_rules.enforcing.offline import catalogue
from actual_rules.enforcing.offline.bans import Ban, ban_in
from actual_rules.enforcing.offline.boundaries import boundaries_in
from actual_rules.enforcing.offline.clauses import Clause, clauses_of, code_in, masked
from actual_rules.enforcing.offline.code_terms import CALL
from actual_rules.enforcing.offline.contexts import Context, combinations_in, context_of
from actual_rules.enforcing.offline.examples import terms_in_bad_examples
from actual_rules.enforcing.offline.files import file_drafts
from actual_rules.enforcing.offline.implied import implied_drafts
from actual_rules.enforcing.offline.implied_bans import faulted_in, loose_ban_in, wrapped_in
from actual_rules.enforcing.offline.limits import QUALIFIER, Limits, limits_of
from actual_rules.enforcing.offline.linters import Linters
from actual_rules.enforcing.offline.named_things import options_for
from actual_rules.enforcing.offline.naming import naming_entries
from actual_rules.enforcing.offline.requirements import requirement_drafts
from actual_rules.enforcing.offline.strings import string_entries
from actual_rules.enforcing.offline.wrappers import wrapped_libraries
from actual_rules.enforcing.proof import fault_in

_MOST_CHECKS_PER_RULE = 14
_DESCRIBES = re.compile(r"(?:^|: |If |When )`[^`]+` (?:is|are) |^If you (?:must|have to|need to) ")
_BLAMES = re.compile(r"`[^`]+` is (?:wrong|unsafe|broken)\b")
_PLAIN_WORD = re.compile(r"\.?[A-Z]?[a-z ]+|[^a-z_ ]+")
_OFFERS_ALTERNATIVE = re.compile(
    r"(?:.*: )?(?:always |instead,? )*(?:use|prefer|call|import|go through|handle|fix)\b",
    re.IGNORECASE,
)


class OfflineDrafter:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._linters = Linters(repository)

    def __call__(self, target: Target) -> list[Draft]:
        area = self._repository.area(target.document.scope)
        reading = _Reading(target, area)
        candidates = [e for e in catalogue.candidates(reading.clauses) if e.fits(area)]
        for found in catalogue.recognise(target.rule.statement, reading.clauses, candidates):
            reading.add_common(found, self._linters)
        reading.add_boundaries()
        reading.add_bans(self._linters)
        reading.add_implied_bans()
        reading.add_wrapped_libraries()
        reading.add_strings()
        reading.add_naming()
        reading.add_requirements()
        reading.add_files()
        reading.add_examples()
        reading.add_implied()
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
        self._implied = [*faulted_in(self.clauses), *wrapped_in(self.clauses)]
        implied = [term for _, ban in self._implied for term in ban.terms]
        self._asked = [
            code
            for each in self.clauses
            if each.role != "ban" and not _DESCRIBES.search(each.text)
            for code in code_in(each.text)
            if not any(code in other.subject for other in self.clauses)
            and target.rule.statement.count(code) > implied.count(code)
        ]

    def add_common(self, found: catalogue.Recognised, linters: Linters) -> None:
        drafts = list(catalogue.drafts_for(self._target, self._area, self.clauses, found))
        linter = linters.enforcing(found.common.linters, self._area)
        if not linter and linters.turn_off(found.common.linters):
            # The team has decided against this, or against checking it everywhere.
            drafts = [
                each._replace(confidence=lowest(each.confidence, "likely")) for each in drafts
            ]
        self._drafts += drafts
        is_plain = self._limits(found.clause, found.rest).confidence == "sure"
        if linter and is_plain:
            self._add_linter(linter)
        if drafts or (linter and is_plain):
            self._recognised.append(found.words)
            others = found.clause.text.replace("`", "").replace(found.words, "")
            if not re.search(r",| or | and ", others.rpartition(": ")[2]):
                self._covered.add(found.clause)

    def add_boundaries(self) -> None:
        for found in boundaries_in(self._target, self._area, self.clauses):
            self._drafts.append(found.draft)
            self._recognised.append(found.words)
            self._covered.update(found.clauses)

    def add_files(self) -> None:
        self._drafts += file_drafts(self._target, self._area, self.clauses, tuple(self._drafts))

    def add_bans(self, linters: Linters) -> None:
        for clause in (each for each in self.clauses if each.role == "ban"):
            is_drafted = self._add_combinations(clause) or self._add_ban(clause, linters)
            if not is_drafted and self._target.rule.about == "code":
                self._add_terms(loose_ban_in(clause), clause, "its words against")

    def _add_combinations(self, clause: Clause) -> bool:
        ban, basis = Ban([], "use", "", "", "likely", False), "what it keeps apart from"
        hosts = combinations_in(clause.text)
        drafted = [self._add_term(term, ban, clause, basis, held) for term, held in hosts]
        return any(drafted)

    def _add_ban(self, clause: Clause, linters: Linters) -> bool:
        ban = ban_in(clause, self._area.repository.packages)
        drafted = self._add_terms(ban, clause, "its ban on")
        if ban and ban.is_whole and drafted and all(drafted):
            self._covered.add(clause)
            listing = {linters.banning(term, self._area) for term in ban.terms}
            if len(listing) == 1 and None not in listing:
                self._add_linter(listing.pop())
        return any(drafted) or clause in self._covered

    def add_implied_bans(self) -> None:
        for clause, ban in self._implied if self._asked or self._is_blamed() else ():
            self._add_terms(ban, clause, "its words against")

    def _is_blamed(self) -> bool:
        """A rule that only finds fault with some code needs no alternative to be a ban."""
        return any(_BLAMES.match(each.text) for each in self.clauses[:1])

    def _add_linter(self, linter: str | None) -> None:
        if not any("elsewhere" in each.entry for each in self._drafts):
            self._add({"elsewhere": linter}, "the linter's config", "sure")

    def add_wrapped_libraries(self) -> None:
        for clause in () if self._drafts else self.clauses:
            for entry in wrapped_libraries(self._area, clause):
                self._add(entry, "the library that its helper wraps", "guess")

    def add_strings(self) -> None:
        for clause, entry, rest in string_entries(self._area, self.clauses):
            limits = self._limits(clause, rest).doubted("likely")
            self._add(limits.applied_to(entry), "the text that it rules out", limits.confidence)

    def add_naming(self) -> None:
        for entry in naming_entries(self._target, self._area, self.clauses):
            limits = self._limits(self.clauses[0])
            entry = limits.applied_to(entry) | {"partial": True}
            if not any(_finds_the_same(each, entry) for each in self._drafts):
                self._add(entry, "its naming convention", limits.confidence)

    def add_requirements(self) -> None:
        earlier = tuple(self._drafts)
        self._drafts += requirement_drafts(self._target, self._area, self.clauses, earlier)

    def add_examples(self) -> None:
        if self.clauses and not self._drafts:
            ban = Ban(
                terms_in_bad_examples(self._target.rule, self._area), "use", "", "", "guess", False
            )
            self._add_terms(ban, self.clauses[0], "its bad example's")

    def add_implied(self) -> None:
        self._drafts += implied_drafts(self._target, self._area, self.clauses, self._drafts)

    def drafts(self) -> list[Draft]:
        unique = {repr(each.entry): each for each in self._drafts if _has_effect(each)}
        drafts = list(unique.values())[:_MOST_CHECKS_PER_RULE]
        is_whole = len(drafts) == len(unique) and self._is_whole()
        prose = " ".join(masked(each.text) for each in self.clauses if each.role == "ask")
        alternatives = (*self._asked, *re.findall(r"\b\w{4,}\b", prose))
        return [
            each._replace(
                entry=each.entry
                if is_whole and each.confidence not in UNSURE
                else each.entry | {"partial": True},
                alternatives=() if each.places else alternatives,
            )
            for each in drafts
        ]

    def _limits(self, clause: Clause, rest: str = "") -> Limits:
        return limits_of(self._target, self._area, self.clauses, clause, rest)

    def _add(self, entry: Entry, basis: str, confidence: Confidence) -> None:
        self._drafts.append(Draft(self._target, entry, "offline", basis, confidence))

    def _add_terms(self, ban: Ban | None, clause: Clause, basis: str) -> list[bool]:
        if not ban:
            return []
        contexts = ((term, context_of(term, ban, self._area)) for term in ban.terms)
        return [self._add_term(term, ban, clause, basis, context) for term, context in contexts]

    def _add_term(
        self, term: str, ban: Ban, clause: Clause, basis: str, context: Context | None
    ) -> bool:
        core = re.compile(rf"(?<!\w){re.escape(term.strip(punctuation))}(?!\w)")
        if any(core.search(words) or (words and words in term) for words in self._recognised):
            return True
        name = re.findall(r"\w+", re.split(r"(?<=\w)[(<\[]", term)[0])[-1:]
        common = " ".join(str(e.entry.get("forbid")) for e in self._drafts if e.is_common_rule)
        if (name and len(name[0]) > 3 and name[0] in re.findall(r"\w+", common)) or (
            " " in term and term in common
        ):
            return True
        before = len(self._drafts)
        limits = self._limits(clause, "" if context and context.words else ban.rest).doubted(
            ban.confidence
        )
        # Such a ban is never borne out by the code, so a plain word is too little to go on.
        is_vague = limits.confidence == "guess" or (limits.confidence in UNSURE and not ban.verb)
        is_plain = _PLAIN_WORD.fullmatch(term) and not self._area.repository.declares(term)
        if is_vague and is_plain and not context:
            return False
        area = self._area.within(limits.paths)
        for entries, confidence in options_for(term, ban, self._target, area, self._asked):
            placed = (context.applied_to(each) if context else each for each in entries)
            limited = (limits.applied_to(each) for each in placed if each)
            sound = (each for each in limited if not fault_in(self._target, each))
            entry = next(filter(None, map(self._sparing_what_is_asked, sound)), None)
            if entry and not (_is_command(entry) and _is_for_one_task(clause)):
                self._add(entry, f"{basis} `{term}`", limits.doubted(confidence).confidence)
        return len(self._drafts) > before

    def _sparing_what_is_asked(self, entry: Entry) -> Entry | None:
        """What a rule asks for is its good example. A check that fails it has misread the rule."""
        if _is_command(entry):
            allowed = _commands_asked_for(entry["forbid"]["command"], self._target)
            entry = entry | {"allow": allowed} if allowed else entry
        examples = [entry | {"good": code} for code in self._asked] if "bad" in entry else []
        if "import" in entry.get("forbid", ()):
            return entry  # A module's name is no code, and what is asked is under `allow`.
        if any(fault_in(self._target, each) for each in examples):
            return None
        shown = (
            each for each in examples if CALL.fullmatch(each["good"]) and not _is_command(each)
        )
        return next(shown, entry)

    def _is_whole(self) -> bool:
        """A clause that only says what to use instead needs no check of its own."""
        left = [c for c in self.clauses if c.role in ("ask", "ban") and not c.is_example]
        left = [each for each in left if each not in self._covered]
        return len(left) <= 2 and all(
            c.role == "ask" and _OFFERS_ALTERNATIVE.match(c.text) for c in left
        )


def _has_effect(draft: Draft) -> bool:
    """A command is refused or it is not, so a check of one cannot advise."""
    can_refuse = draft.confidence == "sure" and draft.target.rule.binding
    return can_refuse or not _is_command(draft.entry)


def _finds_the_same(draft: Draft, entry: Entry) -> bool:
    language, bad = entry["forbid"].get("language"), entry.get("bad")
    is_alike = bad and draft.entry.get("forbid", {}).get("language") == language
    return bool(is_alike) and not fault_in(draft.target, draft.entry | {"bad": bad})


def _is_command(entry: Entry) -> bool:
    return "command" in entry.get("forbid", {})


def _commands_asked_for(banned: str, target: Target) -> list[str]:
    """The longer forms of a banned command that its document tells the reader to run."""
    rules = (each for each in target.document.rules if f"`{banned} " in each.statement)
    asked = (c.text for rule in rules for c in clauses_of(rule) if c.role != "ban")
    commands = (code for text in asked for code in code_in(text) if code.startswith(f"{banned} "))
    return sorted({re.split(r" (?:-- |[<\[|&]|\.\.\.)", each)[0] for each in commands} - {banned})


def _is_for_one_task(clause: Clause) -> bool:
    """As in "Run the evals with `a`, not `b`", or in an aside to one step of a procedure."""
    if clause.is_contrast:
        return QUALIFIER.search(masked(clause.before.rpartition(": ")[2])) is not None
    return clause.is_aside
