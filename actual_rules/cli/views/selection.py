"""A selection, as JSON and as text."""

from typing import NamedTuple

from actual_rules.cli import output
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.model.text import counted
from actual_rules.selectors.decisions import DecisionMatch
from actual_rules.selectors.hints.reading import unused_hints
from actual_rules.selectors.matches import Cover, DocumentMatch, sentence_for
from actual_rules.selectors.ranking.stage import Ranking
from actual_rules.selectors.selection import Selection

_INDENT = " " * 7
_STAGE2_KEYS = {
    "not-needed": ("candidates",),
    "unavailable": ("reason",),
    "failed": ("reason",),
    "applied": ("candidates", "governs", "related", "unrelated", "unjudged"),
}


class SelectionView(NamedTuple):
    rules: RuleSet
    plan: str
    selection: Selection
    limit: int
    by_adr: bool
    explain: bool

    def as_data(self, runner: str | None) -> dict[str, object]:
        selection = self.selection
        data: dict[str, object] = {
            "plan": self.plan,
            "paths": selection.files,
            "indexed_documents": selection.indexed_documents,
            "limit": self.limit,
            "min_score": selection.min_score,
            "omitted": selection.omitted,
        }
        if self.by_adr:
            data["decisions"] = [_decision(decision) for decision in selection.decisions]
        else:
            data["selected"] = [_selected(match) for match in selection.matches]
            data["stage2"] = _stage2(selection.ranking)
        if self.explain:
            data["explain"] = self._explanation()
        return data | _present(runner=runner)

    def show(self) -> None:
        selection = self.selection
        if self.by_adr:
            for decision in selection.decisions:
                self._show(decision.title, decision.matches[0])
                for match in decision.matches:
                    output.line(_INDENT, (match.document.slug, "dim"))
        else:
            for match in selection.matches:
                self._show(match.document.slug, match)
        output.line((self._tally(), "dim"))
        for problem in unused_hints(self.rules):
            output.warning(str(problem))
        ranking = selection.ranking
        if ranking.status == "failed" or (ranking.reason and selection.omitted):
            output.note(f"not ranked by a model: {ranking.reason}")

    def _show(self, name: str, match: DocumentMatch) -> None:
        verdict = f"  {match.verdict}" if match.verdict else ""
        output.line((f"{match.score:5.2f}  ", "cyan"), (name, "bold"), (verdict, "green"))
        if not self.by_adr:
            output.line(_INDENT, match.document.title)
        output.line(_INDENT, (match.reason, "dim"))
        for each in match.evidence if self.explain else ():
            points = (f"{each.points:+5.2f} ", "green" if each.points > 0 else "red")
            output.line(_INDENT, points, f"{each.signal:<11}{sentence_for(each)}")

    def _tally(self) -> str:
        selection = self.selection
        if not selection.indexed_documents:
            return "No rule documents apply here. `actual adr-bot` proposes some."
        indexed = counted(selection.indexed_documents, "document")
        if not selection.matches:
            hint = " `--min-score 0` shows the nearest." if selection.min_score > 0 else ""
            return f"No rules apply, of {indexed}.{hint}"
        count = len(selection.decisions if self.by_adr else selection.matches)
        more = (
            f"; `--limit {count + selection.omitted}` shows the rest" if selection.omitted else ""
        )
        found = counted(count, "decision") if self.by_adr else counted(count, "match", "matches")
        return f"{found} among {indexed}{more}"

    def _explanation(self) -> dict[str, object]:
        from actual_rules.selectors.inspection import filename_scan
        from actual_rules.selectors.lexical.word_index import WordIndex

        index = WordIndex(self.rules, self.rules.folders, inferred_only=False)
        scanned = filename_scan(self.rules, self.plan, self.selection.files)[: self.limit]
        return {
            "ubiquitous_terms": index.summary()[1],
            "evidence": [_match(match) for match in self.selection.matches],
            "filename_scan": [
                {"slug": each.slug, "matched_terms": terms} for each, terms in scanned
            ],
        }


def _present(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _identity(document: Document) -> dict[str, object]:
    optional = _present(
        adr_id=document.adr_id,
        candidate_group_id=document.candidate_group_id,
        root=document.shown_root,
    )
    return {
        "slug": document.slug,
        "relative_path": document.file,
        "title": document.title,
    } | optional


def _selected(match: DocumentMatch) -> dict[str, object]:
    return {
        **_identity(match.document),
        "score": round(match.score, 3),
        "stage": "ranked" if match.verdict else "prefilter",
        **_present(verdict=match.verdict),
        "reason": match.reason,
    }


def _match(match: DocumentMatch) -> dict[str, object]:
    contributions = [
        {
            "field": each.signal,
            "coverage": round(min(each.strength, 1.0), 3),
            "weighted": round(each.points, 3),
            "matched": each.matched,
            "reason": sentence_for(each),
        }
        for each in match.evidence
    ]
    return {
        **_identity(match.document),
        "adr": match.document.decision_title,
        "score": round(match.score, 3),
        "reason": match.reason,
        "contributions": contributions,
        "matched_globs": [_cover(match.cover)] if match.cover else [],
    }


def _cover(cover: Cover) -> dict[str, object]:
    segments = cover.glob.prefix.count("/") + bool(cover.glob.prefix)
    return {"glob": cover.glob.text, "query_path": cover.file, "segments": segments, "exact": True}


def _stage2(ranking: Ranking) -> dict[str, object]:
    keys = ("status", *_STAGE2_KEYS.get(ranking.status, ()))
    return {key: getattr(ranking, key) for key in keys}


def _decision(decision: DecisionMatch) -> dict[str, object]:
    return {
        "key": decision.key,
        **_present(candidate_group_id=decision.matches[0].document.candidate_group_id),
        "title": decision.title,
        "score": round(decision.score, 3),
        "documents": [_match(match) for match in decision.matches],
    }
