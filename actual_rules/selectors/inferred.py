"""Scores the decisions with inferred scope against files."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from actual_rules.index.folder import RulesFolder
from actual_rules.index.ruleset import RuleSet
from actual_rules.selectors.file_signals import file_signals
from actual_rules.selectors.lexical.word_index import WordIndex
from actual_rules.selectors.matches import Finding, Match
from actual_rules.selectors.signals import as_score


def findings_for(
    rules: RuleSet,
    files: Sequence[str],
    floor: float,
    text_of: Callable[[str], str],
    weights: Mapping[str, float],
) -> list[Finding]:
    """A finding has the score and evidence of its best file. No file affects another's score."""
    files_by_folders: dict[tuple[RulesFolder, ...], list[str]] = {}
    for file in files:
        files_by_folders.setdefault(tuple(rules.folders_for([file])), []).append(file)
    best: dict[str, Finding] = {}
    governed: dict[str, list[str]] = {}
    for folders, its_files in files_by_folders.items():
        index = WordIndex(rules, folders, inferred_only=True)
        for file in its_files:
            text = text_of(file)
            signals = file_signals(index, file, text)
            for number in signals.favoured(weights):
                score = as_score(signals.log_odds(number, weights))
                if score < floor or not (document := index.document(number)).scope.admits(file):
                    continue
                governed.setdefault(document.path, []).append(file)
                if document.path not in best or score > best[document.path].match.score:
                    unit, subject = index.units[number], f"{file}\n{text}"
                    explain = partial(signals.evidence, number, weights)
                    match = Match(document, score)
                    best[document.path] = Finding(match, unit.paths, unit.rules, subject, explain)
    findings = (
        finding._replace(match=finding.match._replace(files=tuple(governed[path])))
        for path, finding in best.items()
    )
    return sorted(findings, key=lambda finding: (-finding.match.score, finding.paths))
