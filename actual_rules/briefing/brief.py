"""What to tell an agent about one file. Hooks call this on every read, so it imports little."""

import os
from collections.abc import Collection
from functools import cache
from typing import Literal, NamedTuple

from actual_rules.briefing.choice import RulePicker
from actual_rules.briefing.layout import BriefedRule, BriefSection, BriefText
from actual_rules.briefing.statements import fingerprint
from actual_rules.index.ruleset import RuleSet, StrPath, errors_of
from actual_rules.model.records import Decision, Problem, group_decisions
from actual_rules.selectors.by_file import documents_covering, inferred, opening_of
from actual_rules.system.repository import RULES_FOLDER

Silence = Literal["ungoverned", "already-briefed", "outside-root", "no-rules", "nothing-to-show"]
_IMPORT_KINDS = ("import", "layers", "independent", "entry", "cycle")


class BriefLimits(NamedTuple):
    decisions: int = 2
    rules_per_decision: int = 8
    max_chars: int = 4000
    min_score: float | None = None


class Brief(NamedTuple):
    """Either `text`, or the `silence` that says why there is none."""

    file: str | None  # Repository-relative.
    text: str = ""
    silence: Silence | None = None
    sections: tuple[BriefSection, ...] = ()  # The decisions in the text.
    governing: tuple[str, ...] = ()  # The key of every decision that governs the file.
    total_rules: int = 0  # The distinct rules that govern the file, known or not.
    errors: tuple[Problem, ...] = ()
    imports: str = ""  # The line of the text that says what the file may import.

    @property
    def shown(self) -> list[BriefedRule]:
        """The rules in the text."""
        return [briefed for section in self.sections for briefed in section.shown]

    @property
    def fingerprints(self) -> list[str]:
        """What to add to `known` once the text has been delivered."""
        rules = [fingerprint(briefed.rule) for briefed in self.shown]
        return [*rules, self.imports] if self.imports else rules


def brief(
    rules: RuleSet,
    file: StrPath,
    limits: BriefLimits = BriefLimits(),  # noqa: B008 - a tuple
    *,
    known: Collection[str] = (),
    content: str | None = None,
) -> Brief:
    """The rules for a file, which need not exist. `content` stands in for its text.

    `known` is what the agent has seen already: any mix of fingerprints, rule keys and the paths
    of whole documents.
    """
    rules, path = rules.place(file)
    if path is None:
        return Brief(None, silence="outside-root")
    folders = rules.folders_for([path])
    errors = tuple(errors_of(folders))
    if not any(folder.count("active") for folder in folders):
        return Brief(path, silence="no-rules" if errors else "ungoverned", errors=errors)
    decisions, runners_up = _decisions(rules, path, limits, content)
    picker = RulePicker(known, path, cache(lambda: f"{path}\n{opening_of(rules, path, content)}"))
    most = limits.rules_per_decision
    distinct = {each.key: picker.deduplicate(each.documents, most) for each in decisions}
    total = len(set().union(*distinct.values())) + sum(runners_up.values())
    found = Brief(path, governing=(*distinct, *runners_up), total_rules=total, errors=errors)
    sections, left_out = _sections(decisions, distinct, picker, limits)
    imports = _imports_line(decisions, path, has_new_rules=bool(sections))
    imports = "" if imports in known else imports
    if not (sections or imports):
        return found._replace(silence="already-briefed" if total else "ungoverned")
    count = len(sections) + left_out + len(runners_up) if sections else 0
    page = BriefText(path, count, _own_rules_dir(rules), imports)
    text, shown = page.fit(sections, limits.max_chars)
    if not text:
        return found._replace(silence="nothing-to-show")
    return found._replace(text=text, sections=shown, imports=imports if imports in text else "")


def _imports_line(decisions: list[Decision], path: str, *, has_new_rules: bool) -> str:
    """One rule about layers says something new in each layer, so that alone is worth a brief."""
    documents = [document for decision in decisions for document in decision.documents]
    kinds = {check.kind for document in documents for check in document.checks}
    if kinds.isdisjoint(_IMPORT_KINDS if has_new_rules else ("layers",)):
        return ""
    from actual_rules.briefing.imports import imports_line

    return imports_line(documents, path)


def _decisions(
    rules: RuleSet, path: str, limits: BriefLimits, content: str | None
) -> tuple[list[Decision], dict[str, int]]:
    """The decisions to show, the most specific first, and the rule counts of the others.

    Only the best matches among inferred scopes are shown, however often a file is read.
    """
    documents = documents_covering(rules, path)
    guesses = inferred(rules, [path], limits.min_score, lambda _: content)
    guesses = [guess for guess in guesses if not guess.match.document.is_reference]
    for guess in guesses[: limits.decisions]:
        documents += filter(None, map(rules.document, guess.paths))
    # A scope of "every Python file" says less about this one than a guess from its name does.
    documents.sort(key=lambda document: any(glob.text == "**" for glob in document.scope.includes))
    decisions = group_decisions([each for each in documents if not each.is_reference])
    runners_up = {guess.match.document.decision_key: guess.rules for guess in guesses}
    for decision in decisions:
        runners_up.pop(decision.key, None)
    return decisions, runners_up


def _sections(
    decisions: list[Decision],
    distinct: dict[str, dict[str, BriefedRule]],
    picker: RulePicker,
    limits: BriefLimits,
) -> tuple[list[BriefSection], int]:
    """The unseen rules of the first decisions, and how many more decisions have any."""

    def only_advises(decision: Decision) -> bool:
        return not any(
            briefed.rule.binding for briefed in picker.unseen(distinct[decision.key]).values()
        )

    sections: list[BriefSection] = []
    left_out = 0
    for decision in sorted(decisions, key=only_advises):
        if len(sections) >= limits.decisions:
            left_out += bool(picker.unseen(distinct[decision.key]))
            continue
        chosen, total = picker.choose(distinct[decision.key], limits.rules_per_decision)
        if chosen:
            sections.append(BriefSection(decision.key, decision.title, tuple(chosen), total))
    return sections, left_out


def _own_rules_dir(rules: RuleSet) -> str | None:
    is_usual = rules.rules_dir in (None, os.path.normpath(f"{rules.root}/{RULES_FOLDER}"))
    return None if is_usual else rules.rules_dir
